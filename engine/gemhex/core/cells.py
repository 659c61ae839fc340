"""Cells and their names: column letter and row number from the top left."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from gemhex.core.errors import InputError

_NAMED = range(-1, 1000)  # from just outside a board


class Cell(NamedTuple):
    """Counted from 0. The row comes first, so that cells sort in reading order."""

    row: int
    column: int

    def __str__(self) -> str:
        if self.row not in _NAMED or self.column not in _NAMED:
            raise InputError(f"{self!r} is no cell: a row and a column are small whole numbers")
        return f"{chr(ord('a') + int(self.column))}{int(self.row) + 1}"


def parse_cell(name: str, columns: int, rows: int) -> Cell:
    match = re.fullmatch(r"([a-z])([0-9]{1,3})", name.lower())
    if not match:
        raise InputError(f"{name!r} is not a cell; write a column letter and a row, like d3")
    cell = Cell(int(match[2]) - 1, ord(match[1]) - ord("a"))
    if not (0 <= cell.row < rows and cell.column < columns):
        raise InputError(f"{name} is outside the board, a1 to {Cell(rows - 1, columns - 1)}")
    return cell


def check_on_board(cell: Cell, board: Collection[Cell]) -> Cell:
    """As a true Cell, since a plain pair or one of floats compares equal to it."""
    with suppress(TypeError):  # what cannot be hashed is on no board
        if cell in board:
            return Cell(*map(int, cell))
    raise InputError(f"{cell!r} is outside the board, {min(board)!r} to {max(board)!r}")


def names(cells: Iterable[Cell]) -> list[str]:
    return [str(cell) for cell in sorted(cells)]
