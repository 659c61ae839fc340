"""How a game looks: its boards, its pictures, and the tiles on each cell."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from gemhex.core.cells import Cell
from gemhex.graphics.boards import Board
from gemhex.graphics.displays import WIDE, Layout
from gemhex.graphics.sheets import Sheet


class CellPicture(NamedTuple):
    tiles: list[int]  # from the bottom up
    label: str | None = None  # written on the first


class View:
    # The order in a board's picture, which users' own pictures follow. CURSOR and HELD are needed.
    tiles: type[IntEnum]
    opaque_tiles: int  # so many come first, and each fills its whole cell

    first_tiles: int | None = (
        None  # a user's picture may end after so many, and gets the rest from ours
    )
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
