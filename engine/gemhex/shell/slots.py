"""How the C numbers cells: in one array with a wall around the board, so that it needs no bounds.

Hex rows start 17 and 16 slots apart in turn, which puts every hex's neighbours at the same offsets.
"""

from enum import IntEnum

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.rules import SIDE

WALL = 0x80
SLOT_COUNTS = {"gemhunt": (SIDE + 2) ** 2, "hexmines": 300}


class HexBit(IntEnum):
    NUMBER = 0x07
    MINE = 0x08
    OPEN = 0x10
    FLAG = 0x20
    START = 0x40


class GemBit(IntEnum):
    GEM = 0x01
    MARK = 0x02
    EMPTY = 0x04
    LASER = 0x40
    RESULT = 0x3F  # of a laser: 0, its label, or one of these two
    STOP = 33
    REFLECTION = 34


def hex_slot(cell: Cell) -> int:
    return 17 + 16 * cell.row + (cell.row + 1) // 2 + cell.column


def gem_slot(cell: Cell) -> int:
    return (cell.row + 1) * (SIDE + 2) + cell.column + 1


def slot(game: str, cell: Cell | None) -> int:
    """Slot 0 is always a wall, and stands for no cell."""
    if cell is None:
        return 0
    return hex_slot(cell) if game == "hexmines" else gem_slot(cell)
