"""Hexmines' puzzles, as text and as bytes."""

from collections.abc import Mapping, Sequence, Set
from typing import Any

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.games.hexmines.composing import OPTIONS, Composer, Wish
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grading import Grade, grade
from gemhex.games.hexmines.grid import GRIDS, SIZES, Grid
from gemhex.games.hexmines.masks import MASKS
from gemhex.games.hexmines.rules import Hexmines
from gemhex.shell.book import Puzzles, RowError

Description = tuple[str, Field]  # with the size

MOST_MINES = 99  # the counter has two digits
_DARK, _MINE, _OPEN = ".", "*", "o"
_NUMBERS = "0123456"


def _field(grid: Grid, mines: Set[Cell], opened: Set[Cell]) -> Field:
    """Only those hexes are given that no other one floods."""
    given: set[Cell] = set()
    reached: set[Cell] = set()
    for cell in sorted(opened, key=lambda cell: (grid.number(mines, cell), cell)):
        if cell not in reached:
            given.add(cell)
            reached |= grid.flood(mines, cell)
    return Field(frozenset(mines), given=frozenset(given))


def _size(rows: Sequence[str]) -> str:
    for size, grid in GRIDS.items():
        if grid.rows == len(rows):
            return size
    sizes = ", ".join(f"{grid.rows} of {grid.columns} hexes" for grid in GRIDS.values())
    raise InputError(f"has {len(rows)} rows; a field has one of: {sizes}")


def _signs(grid: Grid, rows: Sequence[str]) -> dict[Cell, str]:
    signs = ["".join(row.lower().split()) for row in rows]
    for number, row in enumerate(signs):
        if odd := [sign for sign in row if sign not in _DARK + _MINE + _OPEN + _NUMBERS]:
            known = f"{_DARK} if dark, {_MINE} for a mine, and {_OPEN} or its number if open"
            raise RowError(number, f"{odd[0]!r} is no hex; write {known}")
        if len(row) != grid.columns:
            raise RowError(number, f"the row has {len(row)} hexes, not {grid.columns}")
    return {cell: signs[cell.row][cell.column] for cell in grid.cells}


class HexminesPuzzles(Puzzles):
    options = OPTIONS
    example = "--size M --depth 12 --deep 1"

    def read(self, rows: Sequence[str]) -> Description:
        size = _size(rows)
        grid = GRIDS[size]
        signs = _signs(grid, rows)
        mines = {cell for cell, sign in signs.items() if sign == _MINE}
        if not 1 <= len(mines) <= MOST_MINES:
            raise InputError(f"has {len(mines)} mines; a field has 1 to {MOST_MINES}")
        for cell, sign in signs.items():
            if sign in _NUMBERS and int(sign) != (number := grid.number(mines, cell)):
                raise RowError(cell.row, f"{cell} shows {sign}, but the mines make it {number}")
        opened = {cell for cell, sign in signs.items() if sign not in (_DARK, _MINE)}
        return size, _field(grid, mines, opened)

    def write(self, description: Description) -> list[str]:
        game = self.begin(description)
        rows = [" " * (row % 2) for row in range(game.grid.rows)]
        for cell in game.grid.cells:
            hidden = _MINE if cell in game.mines else _DARK
            rows[cell.row] += f"{game.number(cell) if cell in game.opened else hidden} "
        return [row.rstrip() for row in rows]

    def grade(self, description: Description) -> Grade:
        size, field = description
        masks = MASKS[size]
        return grade(masks, masks.of(field.mines), masks.of(field.given))

    def compose(self, wish: Mapping[str, Any], seed: int) -> Description:
        composer = Composer(Wish(**wish), seed)
        return composer.size, _field(GRIDS[composer.size], *composer.compose())

    def begin(self, description: Description) -> Hexmines:
        return Hexmines(*description, lives=1)

    def pack(self, description: Description) -> bytes:
        """The size's place in SIZES, then a code for each hex, from the highest bit down."""
        size, field = description
        codes = dict.fromkeys(field.mines, "10") | dict.fromkeys(field.given, "11")
        code = "".join(codes.get(cell, "0") for cell in GRIDS[size].cells)
        packed = [int(code[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(code), 8)]
        return bytes([SIZES.index(size), *packed])


PUZZLES = HexminesPuzzles()
