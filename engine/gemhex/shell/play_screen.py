"""The picture of each game's play screen."""

from collections.abc import Iterator
from functools import lru_cache

from PIL import Image

from gemhex.core.cells import Cell
from gemhex.core.geometry import Rect
from gemhex.forms.form import Kind
from gemhex.forms.notes import NOTE_MARGIN
from gemhex.games.gemhunt.rules import LASER_AT, LASERS, SIDE, GemHunt, Shown, Status
from gemhex.games.hexmines.rules import Hexmines
from gemhex.graphics.boards import Board, gemhunt_board, hexmines_board
from gemhex.graphics.canvas import Canvas
from gemhex.graphics.palette import TEXT
from gemhex.graphics.sheets import DIGIT_BLANK
from gemhex.shell.app import AnyApp
from gemhex.shell.ids import Counter, Dialog, GemTile, Glow, HexTile, Style
from gemhex.shell.skin import Skin

Look = tuple[list[int], str | None]  # tiles from the bottom up, and a label on the first


def board_of(game: GemHunt | Hexmines, machine: str) -> Board:
    if isinstance(game, Hexmines):
        return hexmines_board(machine, game.size)
    return gemhunt_board(machine)


def hex_tile(number: int, mine: bool, opened: bool, flagged: bool, revealed: bool) -> int:
    if flagged:
        return HexTile.WRONG_FLAG if revealed and not mine else HexTile.FLAG
    if not (opened or revealed):
        return HexTile.DARK
    if mine:
        return HexTile.EXPLODED if opened else HexTile.MINE
    return number


def _hex_tiles(game: Hexmines, cell: Cell, overlay: int) -> list[int]:
    opened = cell in game.opened or cell in game.exploded
    tiles = [hex_tile(game.number(cell), cell in game.mines, opened, cell in game.flags, game.over)]
    if overlay:
        return [*tiles, overlay]
    if cell == game.field.start and tiles == [HexTile.DARK]:
        return [*tiles, HexTile.START]
    return tiles


def _square_tiles(game: GemHunt, cell: Cell, overlay: int) -> list[int]:
    beams = [GemTile.BEAM_UP + bit for bit in range(4) if overlay >> bit & 1]
    gem, marked = cell in game.gems, cell in game.marks
    if game.status is Status.PLAYING:
        sign = [GemTile.MARK] if marked else [GemTile.EMPTY] if cell in game.empties else []
        return [GemTile.SQUARE, *beams, *sign]
    if gem:
        return [GemTile.GLASS, *beams, GemTile.FOUND if marked else GemTile.GEM]
    return [GemTile.GLASS, *beams, *([GemTile.WRONG] if marked else [])]


def _laser_tile(cell: Cell, shown: Shown | None) -> int:
    if shown is None:
        return GemTile.GUN_TOP + LASERS.index(LASER_AT[cell]) // SIDE
    return GemTile.PLATE if isinstance(shown, int) else GemTile[shown.upper()]


def _looks(app: AnyApp, board: Board) -> Iterator[tuple[Cell, Look]]:
    game = app.game
    results = game.shown() if isinstance(game, GemHunt) else {}
    for cell in board.cells:
        overlay, label = app.desk.overlay.get(cell, 0), None
        if isinstance(game, Hexmines):
            tiles = _hex_tiles(game, cell, overlay)
        elif cell in LASER_AT:
            shown = results.get(LASER_AT[cell])
            label = str(shown) if isinstance(shown, int) else None
            tiles = [_laser_tile(cell, shown), *(GemTile[str(g.name)] for g in Glow(overlay))]
        else:
            tiles = _square_tiles(game, cell, overlay)
        if cell == app.cursor:
            tiles.append((HexTile if isinstance(game, Hexmines) else GemTile).CURSOR + app.held)
        yield cell, (tiles, label)


class _BoardPicture:
    """The backdrop and a board. Drawing only the cells that changed makes comparing much faster."""

    def __init__(self, skin: Skin, board: Board) -> None:
        self._canvas, self._board = Canvas(skin), board
        self._drawn: dict[Cell, Look] = {}
        if "backdrop" in skin.sheets:
            self._canvas.tile(skin.sheets["backdrop"].first, 0, 0)

    def of(self, app: AnyApp) -> Image.Image:
        for cell, look in _looks(app, self._board):
            if self._drawn.get(cell) != look:
                self._drawn[cell] = look
                self._draw(cell, *look)
        return self._canvas.image

    def _draw(self, cell: Cell, tiles: list[int], label: str | None) -> None:
        canvas, board = self._canvas, self._board
        (x, y), first = board.corner(cell), canvas.skin.sheets[board.sheet].first
        canvas.tile(first + tiles[0], x, y)
        if label:
            ink = canvas.skin.styles[Style.PLATE][TEXT]
            canvas.centred(label, Rect(x, y, board.width, board.width), ink)
        for tile in tiles[1:]:
            canvas.tile(first + tile, x, y)


_board_picture = lru_cache(maxsize=16)(_BoardPicture)


def _spelt(counter: Counter, number: int, digits: int, app: AnyApp) -> str:
    """On the Palm a number stands next to its symbol."""
    text = str(number)[-digits:]
    if counter is Counter.SECONDS:
        return text.zfill(digits)
    beside_symbol = app.on_palm and counter is not Counter.MINUTES
    return text.ljust(digits) if beside_symbol else text.rjust(digits)


def note_rect(skin: Skin, app: AnyApp) -> Rect | None:
    """A machine that has no text for a note does not show it."""
    if app.desk.note not in skin.ui.notes:
        return None
    return skin.ui.note_rects[-1 if app.desk.note_low else 0]


def draw_play_screen(canvas: Canvas, app: AnyApp) -> None:
    """All but its buttons."""
    skin = canvas.skin
    canvas.image.paste(_board_picture(skin, board_of(app.game, skin.screen.machine)).of(app))
    counters, digits = app.counters(), skin.sheets["digits"]
    for widget in skin.ui.forms[Dialog.PLAY].widgets:
        x, y = widget.rect[:2]
        if widget.kind is Kind.TILE:
            canvas.tile(widget.target, x, y)
        elif widget.kind is Kind.COUNTER:
            counter = Counter(widget.target)
            for place, digit in enumerate(_spelt(counter, counters[counter], widget.count, app)):
                tile = DIGIT_BLANK if digit == " " else int(digit)
                canvas.tile(digits.first + tile, x + place * digits.width, y)
    if rect := note_rect(skin, app):
        canvas.box(rect, Style.NOTE)
        x, y = rect.grown(-NOTE_MARGIN)[:2]
        canvas.text(skin.ui.notes[app.desk.note], x, y, skin.styles[Style.NOTE][TEXT])
