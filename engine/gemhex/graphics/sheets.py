"""The pictures that each program needs, and their sizes."""

from dataclasses import dataclass

from gemhex.graphics.boards import boards
from gemhex.shell.ids import GemTile, HexTile

DIGIT_BLANK = 10
DIGIT_TILES = DIGIT_BLANK + 1


@dataclass(frozen=True)
class Sheet:
    """One PNG file: a row of equal tiles. Sizes are in layout units."""

    first: int  # the number of its first tile in the program
    count: int
    width: int
    height: int


_ST_PICTURES = {"backdrop": (1, 320, 200), "title": (1, 224, 48)}
_ST_DIGITS = {"digits": (DIGIT_TILES, 8, 12)}
_PALM_PICTURES = {"title": (1, 144, 28), "icon": (1, 32, 22), "icon-small": (1, 15, 9)}
_SHEETS = {
    ("chooser", "atari"): _ST_PICTURES,
    ("gemhunt", "atari"): _ST_DIGITS | _ST_PICTURES | {"win": (1, 160, 64)},
    ("hexmines", "atari"): _ST_DIGITS | _ST_PICTURES | {"boom": (1, 160, 64), "yeah": (1, 160, 64)},
    ("gemhunt", "palm"): {"digits": (DIGIT_TILES, 7, 9), "symbols": (2, 11, 9)}
    | _PALM_PICTURES
    | {"win": (1, 128, 40)},
    ("hexmines", "palm"): {"digits": (DIGIT_TILES, 5, 7), "symbols": (6, 7, 7)}
    | _PALM_PICTURES
    | {"boom": (1, 128, 40), "yeah": (1, 128, 40)},
}


def sheets_of(game: str, machine: str) -> dict[str, Sheet]:
    sizes = {}
    for board in boards(game, machine):
        count = 1 + (max(HexTile) if game == "hexmines" else max(GemTile))
        outline = game == "hexmines" and machine == "palm"  # shared with the neighbours
        sizes[board.sheet] = (count, board.width + outline, board.height + outline)
    sheets, first = {}, 0
    for name, size in (sizes | _SHEETS[game, machine]).items():
        sheets[name] = Sheet(first, *size)
        first += size[0]
    return sheets
