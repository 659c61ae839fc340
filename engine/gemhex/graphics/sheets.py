"""The pictures that a program needs, and their sizes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gemhex.graphics.displays import COMPACT, WIDE

DIGIT_BLANK = 10
DIGIT_TILES = DIGIT_BLANK + 1


@dataclass(frozen=True)
class Sheet:
    """One PNG file: a row of equal tiles, or a single picture. Sizes are in layout units."""

    width: int
    height: int
    count: int = 1
    transparent: bool = False  # or else it hides all that was there before
    first: int = 0  # the number of its first tile in the program
    icon: bool = False  # a launcher shows it, in its own colours
    composed: int = 0  # so many more tiles follow those of the file, and are made from them

    @property
    def end(self) -> int:
        """The number after that of its last tile."""
        return self.first + self.count + self.composed

    @property
    def is_picture(self) -> bool:
        return self.count == 1


# What every program has.
SHELL_SHEETS = {
    WIDE: {"backdrop": Sheet(320, 200), "title": Sheet(224, 48)},
    COMPACT: {
        "title": Sheet(144, 28),
        "icon": Sheet(32, 22, icon=True),
        "icon-small": Sheet(15, 9, icon=True),
    },
}


def numbered(sheets: Mapping[str, Sheet]) -> dict[str, Sheet]:
    """Rows of tiles come before pictures, which some machines leave to the system to draw."""
    result, first = {}, 0
    for name, sheet in sorted(sheets.items(), key=lambda item: item[1].is_picture):
        result[name] = replace(sheet, first=first)
        first = result[name].end
    return result
