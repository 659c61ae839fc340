"""Sets of hexes as the bits of a number, so that a step is taken on a whole field at once."""

from collections.abc import Iterable, Iterator

from gemhex.core.cells import Cell
from gemhex.games.hexmines.grid import GRIDS, Grid


def bits(mask: int) -> Iterator[int]:
    """Each hex of a mask, in reading order."""
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


class Masks:
    """Rows are slanted and spaced, so that each direction is one shift and nothing wraps."""

    def __init__(self, grid: Grid) -> None:
        self.pitch = pitch = grid.columns + 2
        self.bit = {c: 1 << (c.row + 1) * pitch + c.column - c.row // 2 for c in grid.cells}
        self.all = self.of(grid.cells)
        self.ring = {bit: self.of(grid.around[cell]) for cell, bit in self.bit.items()}

    def of(self, cells: Iterable[Cell]) -> int:
        return sum(self.bit[cell] for cell in set(cells))

    def cells(self, mask: int) -> frozenset[Cell]:
        return frozenset(cell for cell, bit in self.bit.items() if bit & mask)

    def beside(self, mask: int) -> int:
        """What touches the mask, with stray bits outside the field."""
        right, left = mask << 1, mask >> 1
        return right | left | (mask | left) << self.pitch | (mask | right) >> self.pitch

    def beside_two(self, mask: int) -> int:
        """What touches the mask more than once."""
        once, twice = 0, 0
        for shift in (1, self.pitch - 1, self.pitch):
            up, down = mask >> shift, mask << shift
            twice |= up & down | once & (up | down)
            once |= up | down
        return twice

    def flood(self, mines: int, given: int) -> int:
        """The given hexes, and all that opens with them."""
        blank = self.all & ~self.beside(mines)
        while more := self.beside(given & blank) & self.all & ~given:
            given |= more
        return given


MASKS = {size: Masks(grid) for size, grid in GRIDS.items()}
