"""The characters that a composed puzzle can have."""

from collections.abc import Callable
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.games.hexmines.grid import Grid

_CENTRE_RADIUS = 2


def _nowhere(_grid: Grid, _cell: Cell) -> bool:
    return False


def _on_rim(grid: Grid, cell: Cell) -> bool:
    return cell.row in (0, grid.rows - 1) or cell.column in (0, grid.columns - 1)


def _in_centre(grid: Grid, cell: Cell) -> bool:
    row, column = grid.rows // 2, grid.columns // 2
    down, across = cell.row - row, cell.column - cell.row // 2 - (column - row // 2)
    return max(abs(down), abs(across), abs(down + across)) <= _CENTRE_RADIUS


def _between_corridors(grid: Grid, cell: Cell) -> bool:
    """Every fourth row, with a gap at alternate ends, so that the dark winds down the field."""
    wall, within = divmod(cell.row - 2, 4)
    from_gap = cell.column if wall % 2 else grid.columns - 1 - cell.column
    return within == 0 and from_gap >= 2


def mirrored(grid: Grid, cell: Cell) -> Cell:
    """Shifted rows allow a reflection if their count is odd, and else a half turn."""
    column = cell.column if grid.rows % 2 else grid.columns - 1 - cell.column
    return Cell(grid.rows - 1 - cell.row, column)


class Style(NamedTuple):
    mines: int  # per cent of the hexes outside the shape
    clues: int  # open hexes outside the shape, at most, in per cent of the field
    shape: Callable[[Grid, Cell], bool] = _nowhere  # always open
    symmetric: bool = False
    floods: bool = False  # a blank hex may open more than the shape and the clues
    counted: bool = False  # one deep standstill needs the mine count


STYLES = {
    "scattered": Style(mines=29, clues=18),
    "sparse": Style(mines=17, clues=22, floods=True),
    "dense": Style(mines=40, clues=22),
    "symmetric": Style(mines=29, clues=22, symmetric=True),
    "rim": Style(mines=38, clues=3, shape=_on_rim, floods=True),
    "centre": Style(mines=32, clues=5, shape=_in_centre),
    "corridors": Style(mines=34, clues=0, shape=_between_corridors),
    "few": Style(mines=27, clues=6),
    "count": Style(mines=29, clues=18, counted=True),
}
