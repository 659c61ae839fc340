"""Questions to a picture of the screen."""

from collections.abc import Iterable
from functools import cached_property

from PIL import Image

from gemhex.core.cells import Cell
from gemhex.core.geometry import Rect
from gemhex.core.inputs import Pointer
from gemhex.core.traits import Trait
from gemhex.graphics.art import POINTER_SIZE
from gemhex.graphics.boards import Board
from gemhex.graphics.canvas import Canvas
from gemhex.graphics.tiles import INVERT
from gemhex.shell.native import WALL
from gemhex.shell.skin import Skin
from gemhex_tools.promises.state import State


def note_rect(skin: Skin, state: State) -> Rect | None:
    return skin.ui.note_rect(state.note, bool(state["note_low"]))


class Picture:
    def __init__(
        self, skin: Skin, state: State, image: Image.Image, pointer: Pointer | None
    ) -> None:
        self._skin, self._state, self._image = skin, state, image
        width, height = skin.screen.size
        x, y = (pointer.x, pointer.y) if pointer else (width // 2, height // 2)
        self._pointers = (
            [] if skin.screen.has(Trait.PEN) else [Rect(x, y, POINTER_SIZE, POINTER_SIZE)]
        )

    @cached_property
    def _board(self) -> tuple[Board, dict[int, Cell]]:
        """The smallest that has a cell for every slot in use, and those cells."""
        game, slots = self._skin.descriptor, self._state.raw("game.cell")
        used = sum(not cell & WALL for cell in slots)
        board = next(b for b in game.view.boards(self._skin.display.layout) if len(b.cells) >= used)
        return board, {game.native.slot(cell): cell for cell in board.cells}

    def rect_of(self, slot: int) -> Rect:
        board, cells = self._board
        return Rect(*board.corner(cells[slot]), board.width, board.height)

    def is_behind_pointer(self, rect: Rect) -> bool:
        return any(rect.overlaps(pointer) for pointer in self._pointers)

    def shows(self, tile: int, slot: int) -> bool | None:
        """Whether a tile of the board lies on top there. One that inverts cannot be told."""
        number = self._skin.sheets[self._board[0].sheet].first + tile
        if INVERT in self._skin.tiles[number].pixels.tobytes():
            return None
        canvas = Canvas(self._skin)
        canvas.image.frombytes(self._image.tobytes())
        canvas.tile(number, *self.rect_of(slot)[:2])
        return canvas.image.tobytes() == self._image.tobytes()

    def is_blank(self, area: Rect, besides: Iterable[Rect]) -> bool:
        """Whether all of it has one colour."""
        scale, mask = self._skin.display.scale, Image.new("L", self._image.size)
        mask.paste(255, area.box(scale))
        for rect in (*besides, *self._pointers):
            mask.paste(0, rect.box(scale))
        return sum(map(bool, self._image.histogram(mask))) <= 1
