"""How Gem Hunt looks."""

from collections.abc import Iterator, Mapping
from enum import IntEnum, auto
from string import digits

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.flow import GemHuntApp
from gemhex.games.gemhunt.ids import BEAMS, Glow
from gemhex.games.gemhunt.rules import CELLS, LASER_AT, LASERS, SIDE, GemHunt, Status
from gemhex.graphics.boards import Board
from gemhex.graphics.displays import COMPACT, WIDE, Layout
from gemhex.graphics.sheets import DIGIT_TILES, Sheet
from gemhex.shell.view import CellPicture, View


class GemTile(IntEnum):
    """The order in tiles.png."""

    SQUARE = 0
    GLASS = auto()
    GUN_TOP = auto()
    GUN_RIGHT = auto()
    GUN_BOTTOM = auto()
    GUN_LEFT = auto()
    STOP = auto()
    REFLECTION = auto()
    PLATE = auto()
    MARK = auto()
    EMPTY = auto()
    GEM = auto()
    FOUND = auto()
    WRONG = auto()
    BEAM_UP = auto()
    BEAM_RIGHT = auto()
    BEAM_DOWN = auto()
    BEAM_LEFT = auto()
    FITS = auto()
    CONTRADICTS = auto()
    POINTED = auto()
    CURSOR = auto()
    HELD = auto()
    FRAME = auto()
    HINT_GEM = auto()
    HINT_EMPTY = auto()


BEAM_GLOWS = {
    Glow.UP: GemTile.BEAM_UP,
    Glow.RIGHT: GemTile.BEAM_RIGHT,
    Glow.DOWN: GemTile.BEAM_DOWN,
    Glow.LEFT: GemTile.BEAM_LEFT,
}
LASER_GLOWS = {
    Glow.PROOF: GemTile.POINTED,
    Glow.FIRE: GemTile.FRAME,
    Glow.FITS: GemTile.FITS,
    Glow.CONTRADICTS: GemTile.CONTRADICTS,
    Glow.POINTED: GemTile.POINTED,
}
_GUNS = (GemTile.GUN_TOP, GemTile.GUN_RIGHT, GemTile.GUN_BOTTOM, GemTile.GUN_LEFT)
_BOARDS = {
    WIDE: [Board.of_squares([*CELLS, *LASER_AT], left=32, top=36, side=16)],
    COMPACT: [Board.of_squares([*CELLS, *LASER_AT], left=28, top=29, side=13)],
}
_SHEETS = {
    WIDE: {"digits": Sheet(8, 12, DIGIT_TILES), "win": Sheet(160, 64)},
    COMPACT: {
        "digits": Sheet(7, 9, DIGIT_TILES),
        "symbols": Sheet(11, 9, 2, transparent=True),
        "win": Sheet(128, 40),
    },
}


def _glows(overlay: int, tiles: Mapping[Glow, int]) -> list[int]:
    return [tiles[glow] for glow in Glow(overlay)] if overlay else []


def _on_square(overlay: int, sign: list[int]) -> list[int]:
    """A hint shows what belongs there, unless the player's mark already does."""
    if overlay <= BEAMS:
        return [*_glows(overlay, BEAM_GLOWS), *sign]
    if overlay == Glow.EMPTY:
        return [GemTile.WRONG] if sign == [GemTile.MARK] else sign or [GemTile.HINT_EMPTY]
    return [*(sign if sign not in ([], [GemTile.EMPTY]) else [GemTile.HINT_GEM]), GemTile.FRAME]


def _sign(game: GemHunt, cell: Cell) -> list[int]:
    """What lies on a square, if anything."""
    gem, marked = cell in game.gems, cell in game.marks
    if game.status is Status.PLAYING:
        return [GemTile.MARK] if marked else [GemTile.EMPTY] if cell in game.empties else []
    if gem:
        return [GemTile.FOUND if marked else GemTile.GEM]
    return [GemTile.WRONG] if marked else []


class GemHuntView(View):
    tiles = GemTile
    opaque_tiles = GemTile.MARK
    first_tiles = GemTile.FRAME
    # A number stands on two lasers, so the last one has none.
    composed = tuple(CellPicture([GemTile.PLATE], str(shot)) for shot in range(1, len(LASERS)))
    widest_labels = tuple(2 * digit for digit in digits)

    def boards(self, layout: Layout) -> list[Board]:
        return _BOARDS[layout]

    def sheets(self, layout: Layout) -> dict[str, Sheet]:
        return _SHEETS[layout]

    def cells(self, app: GemHuntApp) -> Iterator[tuple[Cell, CellPicture]]:
        game, results = app.game, app.game.shown()
        square = GemTile.SQUARE if game.status is Status.PLAYING else GemTile.GLASS
        for cell in CELLS:
            on_top = _on_square(app.overlay.get(cell, 0), _sign(game, cell))
            yield cell, CellPicture([square, *on_top])
        for number, laser in enumerate(LASERS):
            shown, glows = results.get(laser), _glows(app.overlay.get(laser.place, 0), LASER_GLOWS)
            if isinstance(shown, int):
                yield laser.place, CellPicture([GemTile.PLATE, *glows], str(shown))
            else:
                tile = GemTile[shown.upper()] if shown else _GUNS[number // SIDE]
                yield laser.place, CellPicture([tile, *glows])
