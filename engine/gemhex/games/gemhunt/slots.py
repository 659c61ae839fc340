"""The grid and its ring of lasers as one row of slots, as the C holds them."""

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.rules import SIDE


def gem_slot(cell: Cell) -> int:
    return (cell.row + 1) * (SIDE + 2) + cell.column + 1
