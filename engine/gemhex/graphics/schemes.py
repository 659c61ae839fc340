"""The colours of one display, from our palette.toml and perhaps a user's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from gemhex.core.errors import Faults
from gemhex.core.lines import blaming
from gemhex.graphics.displays import Display
from gemhex.graphics.palette import (
    BLACK_AND_WHITE,
    Colour,
    Inks,
    Style,
    read_colours,
    read_palette,
    read_styles,
    read_table,
)

DARKEST = 15  # of the levels of grey; 0 is white
# What a launcher can show of an icon. White and black come first, as in every palette.
WEB_COLOURS: list[Colour] = list(
    dict.fromkeys(
        [*BLACK_AND_WHITE, *((r, g, b) for r, g, b in product(range(0, 256, 51), repeat=3))]
    )
)


@dataclass(frozen=True)
class Scheme:
    ours: list[Colour]  # that our pictures are drawn in
    theirs: list[Colour]  # that a user's are; ours take them on, colour for colour
    shown: list[Colour]
    styles: dict[Style, Inks]
    backdrop: int = 0


def grey_level(colour: Colour) -> int:
    red, green, blue = colour
    return DARKEST - round((0.299 * red + 0.587 * green + 0.114 * blue) * DARKEST / 255)


def first_alike(palette: Sequence[Colour]) -> list[int]:
    """For each of 256 indexes, the first that looks the same."""
    return [*map(palette.index, palette), *range(len(palette), 256)]


def read_scheme(files: Sequence[tuple[str, str]], display: Display) -> Scheme:
    """`files` are the name and text of ours, and then of the user's."""
    if not display.plainer:
        palettes = [read_palette(name, text, display) for name, text in files]
        colours, styles = palettes[-1]
        return Scheme(palettes[0][0], colours, colours, styles)
    keys = _Keys(display)
    for name, text in files:
        with blaming(name):
            table = read_table(text)
        keys.read(table, faults := Faults(name))
        faults.report()
    shown = keys.colours
    if display.greys_of:
        shown = [(grey, grey, grey) for grey in (255 - 17 * level for level in keys.greys)]
    alike = first_alike(shown)
    styles = {style: tuple(alike[ink] for ink in inks) for style, inks in keys.styles.items()}
    return Scheme(keys.ours, keys.colours, shown, styles, alike[keys.backdrop])


def salvaged_scheme(files: Sequence[tuple[str, str]], display: Display) -> Scheme:
    """Enough to check pictures by, from a user's file whose faults lie beside its colours."""
    ours, (_, text), faults = read_scheme(files[:1], display), files[-1], Faults()
    listed = read_table(text).get(key := f"{display.prefix}colours")
    if display.colours == 2 or (display.plainer and listed is None):
        return ours
    fewest = 2 if display.plainer else display.colours
    colours = read_colours(key, listed, range(fewest, display.colours + 1), faults)
    faults.report()
    return replace(ours, theirs=colours + ours.theirs[len(colours) :])


class _Keys:
    """Those of a display that came after release 1. Whatever a user's file lacks stays ours."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self.ours: list[Colour] = []
        self.colours: list[Colour] = []
        self.greys: list[int] = []
        self.styles: dict[Style, Inks] = {}
        self.backdrop = 0

    def read(self, table: Mapping[str, object], faults: Faults) -> None:
        prefix, styles = self._display.prefix, str(self._display.styles)
        if (key := f"{prefix}colours") in table or not self.ours:
            self._read_colours(key, table.get(key), faults)
        # A faulty list says nothing of how many there will be.
        count = self._display.colours if faults else len(self.colours)
        if (key := f"{prefix}greys") in table:
            self._read_greys(key, table[key], count, faults)
        if styles in table or not self.styles:
            self.styles = read_styles(styles, table.get(styles), count, faults)
        backdrop = table.get(key := f"{prefix}backdrop", self.backdrop)
        if type(backdrop) is int and 0 <= backdrop < count:
            self.backdrop = backdrop
        else:
            faults.add(f"`{key}` is the number of a colour, 0 to {count - 1}")

    def _read_colours(self, key: str, listed: object, faults: Faults) -> None:
        colours = read_colours(key, listed, range(2, self._display.colours + 1), faults)
        first = [str(text).lower() for text in listed[:2]] if isinstance(listed, list) else []
        if len(first) == 2 and first != ["#ffffff", "#000000"]:
            faults.add(f"`{key}` must begin with #ffffff and #000000")
        colours += self.colours[len(colours) :]
        chosen = dict(zip(enumerate(self.colours), self.greys, strict=True))
        self.greys = [chosen.get(each, grey_level(each[1])) for each in enumerate(colours)]
        self.ours, self.colours = self.ours or colours, colours

    def _read_greys(self, key: str, listed: object, count: int, faults: Faults) -> None:
        if (
            isinstance(listed, list)
            and listed[:2] == [0, DARKEST]
            and len(listed) <= count
            and all(type(level) is int and 0 <= level <= DARKEST for level in listed)
        ):
            self.greys[: len(listed)] = listed
        else:
            faults.add(
                f"`{key}` must give each colour a level from 0 to {DARKEST}, "
                f"and begin with 0 and {DARKEST}"
            )
