"""Where each cell is on a screen, and which cell each pixel belongs to."""

from dataclasses import dataclass
from functools import cache, cached_property

from gemhex.core.cells import Cell
from gemhex.core.geometry import Rect
from gemhex.games.gemhunt.rules import CELLS, LASER_AT
from gemhex.games.hexmines.grid import GRIDS
from gemhex.machines.palm.metrics import BOARD_AREA


@dataclass(frozen=True)
class Board:
    """Cells that tile the plane. Column x of a cell starts `tops[x]` rows below its corner."""

    cells: frozenset[Cell]
    left: int  # of the cell in row 0, column 0
    top: int
    pitch: int
    tops: tuple[int, ...]
    stagger: int  # how far every second row is shifted
    sheet: str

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


_ST_TOPS: tuple[int, ...] = (2, 2, 2, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2)
_PALM_HEXES = {"S": (14, 12, "small"), "M": (12, 10, "medium"), "L": (10, 8, "large")}


@cache
def hexmines_board(machine: str, size: str) -> Board:
    grid = GRIDS[size]
    if machine == "atari":
        room, tops, pitch, sheet = Rect(0, 0, 256, 200), _ST_TOPS, 12, "hexes"
    else:
        width, pitch, name = _PALM_HEXES[size]
        tops = tuple((6 * abs(x - width // 2) + width // 2) // width for x in range(width))
        room, sheet = BOARD_AREA, f"hexes-{name}"
    stagger = len(tops) // 2
    left = (room.width - grid.columns * len(tops) - stagger) // 2
    top = room.y + (room.height - grid.rows * pitch - max(tops)) // 2
    if machine == "atari":
        left = (left + 4) // 8 * 8  # the ST draws whole bytes
    return Board(frozenset(grid.cells), left, top, pitch, tops, stagger, sheet)


@cache
def gemhunt_board(machine: str) -> Board:
    side, left, top = (13, 28, 29) if machine == "palm" else (16, 32, 36)
    return Board(frozenset({*CELLS, *LASER_AT}), left, top, side, (0,) * side, 0, "tiles")


def boards(game: str, machine: str) -> list[Board]:
    if game == "hexmines":
        return [hexmines_board(machine, size) for size in GRIDS]
    return [gemhunt_board(machine)] if game == "gemhunt" else []
