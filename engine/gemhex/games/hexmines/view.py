"""How Hexmines looks."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cache

from gemhex.core.cells import Cell
from gemhex.games.hexmines.flow import HexminesApp
from gemhex.games.hexmines.grid import GRIDS, SIZES, Grid
from gemhex.games.hexmines.hint_ids import Aid
from gemhex.games.hexmines.rules import Hexmines
from gemhex.graphics.boards import Board
from gemhex.graphics.displays import COMPACT, WIDE, Layout
from gemhex.graphics.sheets import DIGIT_TILES, Sheet
from gemhex.shell.view import CellPicture, View


class HexTile(IntEnum):
    """The order in hexes.png, after the seven numbers."""

    DARK = 7
    FLAG = auto()
    EXPLODED = auto()
    MINE = auto()
    WRONG_FLAG = auto()
    START = auto()
    HINT_SAFE = auto()
    HINT_MINE = auto()
    HINT_PROOF = auto()
    HINT_WRONG = auto()
    CURSOR = auto()
    HELD = auto()
    HINT_OTHER = auto()
    HINT_SHARED = auto()
    WAS_DARK = auto()


AID_TILES: dict[int, HexTile] = {
    Aid.SAFE: HexTile.HINT_SAFE,
    Aid.MINE: HexTile.HINT_MINE,
    Aid.PROOF: HexTile.HINT_PROOF,
    Aid.WRONG_FLAG: HexTile.HINT_WRONG,
    Aid.OTHER_PROOF: HexTile.HINT_OTHER,
    Aid.SHARED: HexTile.HINT_SHARED,
}
_WIDE_FIELD = WIDE.board_area._replace(width=256)  # the panel has the rest
_WIDE_TOPS = (2, 2, 2, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2)
_COMPACT_HEXES = {"S": (14, 12, "small"), "M": (12, 10, "medium"), "L": (10, 8, "large")}
_SHEETS = {
    WIDE: {
        "digits": Sheet(8, 12, DIGIT_TILES),
        "boom": Sheet(160, 64),
        "yeah": Sheet(160, 64),
        "plate": Sheet(32, 24, 2, transparent=True),
    },
    COMPACT: {
        "digits": Sheet(5, 7, DIGIT_TILES),
        "symbols": Sheet(7, 7, 6, transparent=True),
        "boom": Sheet(128, 40),
        "yeah": Sheet(128, 40),
    },
}


def _centred(layout: Layout, grid: Grid, tops: tuple[int, ...], pitch: int, sheet: str) -> Board:
    room = _WIDE_FIELD if layout is WIDE else layout.board_area
    stagger, step = len(tops) // 2, layout.alignment
    left = (room.width - grid.columns * len(tops) - stagger) // 2
    top = room.y + (room.height - grid.rows * pitch - max(tops)) // 2
    aligned = (left + step // 2) // step * step
    return Board(frozenset(grid.cells), aligned, top, pitch, tops, stagger, sheet, layout.crowded)


def _compact_board(size: str) -> Board:
    width, pitch, name = _COMPACT_HEXES[size]
    tops = tuple((6 * abs(x - width // 2) + width // 2) // width for x in range(width))
    return _centred(COMPACT, GRIDS[size], tops, pitch, f"hexes-{name}")


@cache
def _boards(layout: Layout) -> list[Board]:
    if layout is COMPACT:
        return [_compact_board(size) for size in SIZES]
    return [_centred(WIDE, GRIDS[size], _WIDE_TOPS, 12, "hexes") for size in SIZES]


def hex_tile(number: int, mine: bool, opened: bool, flagged: bool, revealed: bool) -> int:
    if flagged:
        return HexTile.WRONG_FLAG if revealed and not mine else HexTile.FLAG
    if not (opened or revealed):
        return HexTile.DARK
    if mine:
        return HexTile.EXPLODED if opened else HexTile.MINE
    return number


class HexminesView(View):
    tiles = HexTile
    opaque_tiles = HexTile.START
    first_tiles = HexTile.HINT_OTHER
    composed = tuple(CellPicture([number, HexTile.WAS_DARK]) for number in range(HexTile.DARK))
    dialog_middle = _WIDE_FIELD.centre[0]

    def boards(self, layout: Layout) -> list[Board]:
        return _boards(layout)

    def board_number(self, game: Hexmines) -> int:
        return SIZES.index(game.size)

    def sheets(self, layout: Layout) -> dict[str, Sheet]:
        return _SHEETS[layout]

    def other_held_tile(self, app: HexminesApp, cell: Cell) -> int:
        """A flag that will be lifted is crossed out, and an open hex lights up."""
        if app.game.over or cell in app.game.exploded:
            return HexTile.CURSOR
        return HexTile.HINT_WRONG if cell in app.game.flags else HexTile.HINT_PROOF

    def cells(self, app: HexminesApp) -> Iterator[tuple[Cell, CellPicture]]:
        game, revealed = app.game, app.game.over
        for cell in game.grid.cells:
            mine, opened = cell in game.mines, cell in game.opened or cell in game.exploded
            tiles = [hex_tile(game.number(cell), mine, opened, cell in game.flags, revealed)]
            if revealed and not (mine or opened or cell in game.flags):
                tiles.append(HexTile.WAS_DARK)
            if cell in app.overlay:
                tiles.append(AID_TILES[app.overlay[cell]])
            elif cell == game.field.start and tiles == [HexTile.DARK]:
                tiles.append(HexTile.START)
            yield cell, CellPicture(tiles)
