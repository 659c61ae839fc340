"""Where each cell is on a screen, and which cell each pixel belongs to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from gemhex.core.cells import Cell
from gemhex.core.geometry import Rect


@dataclass(frozen=True)
class Board:
    """Cells that tile the plane. Column x of a cell starts `tops[x]` rows below its corner."""

    cells: frozenset[Cell]
    left: int  # of the cell in row 0, column 0
    top: int
    pitch: int
    tops: tuple[int, ...]
    stagger: int  # how far every second row is shifted
    sheet: str  # the picture that holds its tiles
    outlined: bool = False  # a tile is a pixel larger than its cell, and shares a black outline

    @classmethod
    def of_squares(cls, cells: Iterable[Cell], left: int, top: int, side: int) -> "Board":
        return cls(frozenset(cells), left, top, side, (0,) * side, 0, "tiles")

    @property
    def width(self) -> int:
        return len(self.tops)

    @property
    def height(self) -> int:
        return self.pitch + max(self.tops)

    def bottom(self, x: int) -> int:
        """The row at which the cell below takes over."""
        return self.pitch + self.tops[(x + self.stagger) % self.width]

    def corner(self, cell: Cell) -> tuple[int, int]:
        shift = self.stagger * (cell.row % 2)
        return self.left + cell.column * self.width + shift, self.top + cell.row * self.pitch

    def centre(self, cell: Cell) -> tuple[int, int]:
        x, y = self.corner(cell)
        return x + self.width // 2, y + self.bottom(self.width // 2) // 2

    def owner(self, x: int, y: int) -> Cell:
        """On a board without end."""
        row, within_y = divmod(y - self.top, self.pitch)
        column, within_x = divmod(x - self.left - self.stagger * (row % 2), self.width)
        if within_y < self.tops[within_x]:
            row -= 1
            column = (x - self.left - self.stagger * (row % 2)) // self.width
        return Cell(row, column)

    def cell_at(self, x: int, y: int) -> Cell | None:
        cell = self.owner(x, y)
        return cell if cell in self.cells else None

    @cached_property
    def area(self) -> Rect:
        xs, ys = zip(*map(self.corner, self.cells), strict=True)
        width, height = self.width, self.height
        return Rect(min(xs), min(ys), max(xs) - min(xs) + width, max(ys) - min(ys) + height)
