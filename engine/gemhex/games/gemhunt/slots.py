"""The grid and its ring of lasers as one row of slots, as the C holds them."""

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.rules import SIDE

WIDTH = SIDE + 2
SLOTS = WIDTH**2


def gem_slot(cell: Cell) -> int:
    return (cell.row + 1) * WIDTH + cell.column + 1
