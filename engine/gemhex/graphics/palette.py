"""Reads palette.toml: sixteen colours, and which of them each kind of box is drawn in."""

import re
import tomllib
from enum import IntEnum, auto

from gemhex.core.errors import InputError
from gemhex.core.lines import blaming, plain_text
from gemhex.graphics.displays import Display


class Style(IntEnum):
    """The names in palette.toml."""

    DIALOG = 0
    HEADER = auto()
    BUTTON = auto()
    PRESSED = auto()
    FOCUS = auto()
    FIELD = auto()
    NOTE = auto()
    ACCENT = auto()
    PLATE = auto()
    SHADOW = auto()  # not in the file: all of it is a dialog's outline colour


Colour = tuple[int, int, int]
Inks = tuple[int, ...]
OUTLINE, LIGHT, SHADE, FACE, TEXT = range(5)  # the order of inks

WHITE, BLACK = 0, 1
BLACK_AND_WHITE: list[Colour] = [(255, 255, 255), (0, 0, 0)]
_BLACK_ON_WHITE: Inks = (BLACK, WHITE, WHITE, WHITE, BLACK)


def channels(palette: list[Colour]) -> list[int]:
    """As Pillow takes a palette."""
    return [channel for colour in palette for channel in colour]


def read_palette(name: str, text: str, display: Display) -> tuple[list[Colour], dict[Style, Inks]]:
    if not display.styles:
        return BLACK_AND_WHITE, dict.fromkeys(Style, _BLACK_ON_WHITE)
    with blaming(name):
        table = read_table(text)
        colours = BLACK_AND_WHITE if display.colours == 2 else _colours(table.get("colours"))
        return colours, read_styles(table.get(display.styles), display.colours)


def read_table(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(plain_text(re.sub(r"\r\n?", "\n", text)))
    except ValueError as error:
        raise InputError(str(error)) from None
    except RecursionError:
        raise InputError("its brackets are nested too deeply") from None


def _colours(listed: object) -> list[Colour]:
    if not isinstance(listed, list) or len(listed) != 16:
        raise InputError("`colours` must list exactly 16 colours")
    return read_colours(listed)


def read_colours(listed: list[object]) -> list[Colour]:
    colours = []
    for text in listed:
        if not re.fullmatch("#[0-9a-fA-F]{6}", str(text)):
            raise InputError(f"{text!r} is not a colour like #eecc00")
        red, green, blue = bytes.fromhex(str(text)[1:])
        colours.append((red, green, blue))
    return colours


def levels(colour: Colour, display: Display) -> tuple[int, ...]:
    """The nearest that the display can show, in its own steps."""
    step = display.channel_step
    return tuple(min(round(channel / step), 255 // step) for channel in colour)


def read_styles(table: object, colours: int) -> dict[Style, Inks]:
    styles = {}
    for style in (each for each in Style if each is not Style.SHADOW):
        inks = table.get(style.name.lower()) if isinstance(table, dict) else None
        if not isinstance(inks, list) or len(inks) != 5:
            raise InputError(f"the style {style.name.lower()} must list five colour numbers")
        if not all(type(ink) is int and 0 <= ink < colours for ink in inks):
            raise InputError(f"the style {style.name.lower()} may use colours 0 to {colours - 1}")
        styles[style] = tuple(inks)
    return styles | {Style.SHADOW: styles[Style.DIALOG][:1] * 5}
