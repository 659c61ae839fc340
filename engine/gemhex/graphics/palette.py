"""Reads palette.toml: sixteen colours, and which of them each kind of box is drawn in."""

import re
import tomllib
from enum import IntEnum, auto

from gemhex.core.errors import Faults, InputError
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
    faults, colours = Faults(name), BLACK_AND_WHITE
    if display.colours > 2:
        colours = read_colours("colours", table.get("colours"), range(16, 17), faults)
    styles = read_styles(display.styles, table.get(display.styles), display.colours, faults)
    faults.report()
    return colours, styles


def read_table(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(plain_text(re.sub(r"\r\n?", "\n", text)))
    except ValueError as error:
        raise InputError(str(error)) from None
    except RecursionError:
        raise InputError("its brackets are nested too deeply") from None


def read_colours(key: str, listed: object, counts: range, faults: Faults) -> list[Colour]:
    """A faulty one is left out."""
    if not isinstance(listed, list) or len(listed) not in counts:
        wanted = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else f"exactly {counts[0]}"
        faults.add(f"`{key}` must list {wanted} colours")
    colours = []
    for text in listed if isinstance(listed, list) else ():
        if re.fullmatch("#[0-9a-fA-F]{6}", str(text)):
            red, green, blue = bytes.fromhex(str(text)[1:])
            colours.append((red, green, blue))
        else:
            faults.add(f"{text!r} is not a colour like #eecc00, in `{key}`")
    return colours


def levels(colour: Colour, display: Display) -> tuple[int, ...]:
    """The nearest that the display can show, in its own steps."""
    step = display.channel_step
    return tuple(min(round(channel / step), 255 // step) for channel in colour)


def read_styles(key: str, table: object, colours: int, faults: Faults) -> dict[Style, Inks]:
    """A faulty one is black on white."""
    styles = dict.fromkeys(Style, _BLACK_ON_WHITE)
    if not isinstance(table, dict):
        faults.add(f"the table [{key}] is missing")
        return styles
    for style in (each for each in Style if each is not Style.SHADOW):
        inks = table.get(name := style.name.lower())
        if not isinstance(inks, list) or len(inks) != 5:
            faults.add(f"the style {name} must list five colour numbers, in [{key}]")
        elif not all(type(ink) is int and 0 <= ink < colours for ink in inks):
            faults.add(f"the style {name} may use colours 0 to {colours - 1}, in [{key}]")
        else:
            styles[style] = tuple(inks)
    return styles | {Style.SHADOW: styles[Style.DIALOG][:1] * 5}
