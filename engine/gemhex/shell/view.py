"""How a game looks: its boards, its pictures, and the tiles on each cell."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from gemhex.core.cells import Cell
from gemhex.core.geometry import Rect
from gemhex.graphics.art import Art
from gemhex.graphics.boards import Board
from gemhex.graphics.canvas import Canvas
from gemhex.graphics.displays import WIDE, Layout
from gemhex.graphics.palette import TEXT, Style
from gemhex.graphics.sheets import Sheet
from gemhex.graphics.tiles import Tile


class CellPicture(NamedTuple):
    tiles: list[int]  # from the bottom up
    label: str | None = None  # written on the first

    def draw(self, canvas: Canvas, board: Board, x: int, y: int) -> None:
        first = canvas.art.sheets[board.sheet].first
        canvas.tile(first + self.tiles[0], x, y)
        if self.label:
            ink = canvas.art.styles[Style.PLATE][TEXT]
            canvas.centred(self.label, Rect(x, y, board.width, board.width), ink)
        for tile in self.tiles[1:]:
            canvas.tile(first + tile, x, y)

    def as_tile(self, art: Art, board: Board) -> Tile:
        """With the shape of its first tile, which is opaque."""
        canvas, base = Canvas(art), art.tiles[art.sheets[board.sheet].first + self.tiles[0]]
        self.draw(canvas, board, 0, 0)
        pixels = base.pixels.copy()
        pixels.paste(canvas.image.crop((0, 0, *pixels.size)), mask=base.solid)
        return Tile.of(pixels)


class View:
    # The order in a board's picture, which users' own pictures follow. CURSOR and HELD are needed.
    tiles: type[IntEnum]
    opaque_tiles: int  # so many come first, and each fills its whole cell

    # A user's picture may end after so many, and gets the rest from ours.
    first_tiles: int | None = None
    # Pictures that many cells show at once. Each becomes one tile, from FIRST_COMPOSED_TILE on.
    composed: Sequence[CellPicture] = ()
    widest_labels: Sequence[str] = ()  # the font must fit these on a cell
    dialog_middle = WIDE.size[0] // 2  # where the game's own dialogs stand in the wide layout

    @abstractmethod
    def boards(self, layout: Layout) -> Sequence[Board]:
        """The largest last."""

    @abstractmethod
    def sheets(self, layout: Layout) -> dict[str, Sheet]:
        """Its pictures, other than its boards' and the shell's. `digits` is needed."""

    @abstractmethod
    def cells(self, app: Any) -> Iterator[tuple[Cell, CellPicture]]:
        """Without the cursor."""

    def other_held_tile(self, app: Any, cell: Cell) -> int:
        """Under a held pen that would not put the mark of HELD there."""
        return self.tiles["CURSOR"]

    def board_number(self, game: Any) -> int:
        return 0

    def board(self, layout: Layout, game: Any) -> Board:
        return self.boards(layout)[self.board_number(game)]
