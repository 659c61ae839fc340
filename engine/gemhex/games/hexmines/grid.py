"""Field sizes, settings, and which hexes touch."""

from collections.abc import Set
from dataclasses import dataclass

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError


class Grid:
    """Hexes stand on a point. Every second row is shifted right by half a hex."""

    def __init__(self, columns: int, rows: int, mines: tuple[int, int, int]) -> None:
        self.columns = columns
        self.rows = rows
        self.mines = dict(zip(DENSITIES, mines, strict=True))
        self.cells = tuple(Cell(row, column) for row in range(rows) for column in range(columns))
        self.around = {cell: frozenset(self._touching(cell)) for cell in self.cells}

    def _touching(self, cell: Cell) -> list[Cell]:
        row, column = cell
        lean = 1 if row % 2 else -1
        near = [Cell(row, column - 1), Cell(row, column + 1)]
        near += [Cell(r, c) for r in (row - 1, row + 1) for c in (column, column + lean)]
        return [n for n in near if 0 <= n.row < self.rows and 0 <= n.column < self.columns]

    def number(self, mines: Set[Cell], cell: Cell) -> int:
        return len(self.around[cell] & mines)

    def flood(self, mines: Set[Cell], cell: Cell) -> set[Cell]:
        """A safe hex, and all that opens with it."""
        reached, edge = {cell}, [cell]
        while edge:
            ring = self.around[edge.pop()]
            if ring.isdisjoint(mines):
                edge += ring - reached
                reached |= ring
        return reached


DENSITIES = ("L", "M", "H")
GRIDS = {
    "S": Grid(9, 9, (10, 15, 20)),
    "M": Grid(12, 12, (17, 26, 36)),
    "L": Grid(15, 16, (29, 43, 60)),
}
SIZES = tuple(GRIDS)
ZONES = (0, 1, 2)
LIVES = (1, 2, 3)


@dataclass(frozen=True)
class HexminesSettings:
    size: str = "M"
    density: str = "M"
    zones: int = 1
    lives: int = 2
    fair: bool = True
    tricky: bool = False  # overrules density, zones and fair

    def __post_init__(self) -> None:
        allowed = {"size": SIZES, "density": DENSITIES, "zones": ZONES, "lives": LIVES}
        for name, values in (allowed | {"fair": (False, True), "tricky": (False, True)}).items():
            if getattr(self, name) not in values:
                choices = ", ".join(map(str, values))
                raise InputError(f"{name} is one of {choices}, not {getattr(self, name)}")
            # 2.0 compares equal to 2, and True to 1.
            object.__setattr__(self, name, values[values.index(getattr(self, name))])
        if self.tricky:
            for name, value in (("density", "H"), ("zones", 0), ("fair", True)):
                object.__setattr__(self, name, value)
