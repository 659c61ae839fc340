"""The picture of the play screen."""

from functools import lru_cache
from typing import Any

from PIL import Image

from gemhex.core.cells import Cell
from gemhex.core.geometry import Rect
from gemhex.core.ids import Padding
from gemhex.core.shell_ids import Dialog
from gemhex.forms.form import Kind, Widget
from gemhex.forms.notes import NOTE_MARGIN, banner_layout
from gemhex.graphics.boards import Board
from gemhex.graphics.canvas import Canvas
from gemhex.graphics.palette import TEXT, Style
from gemhex.graphics.sheets import DIGIT_BLANK
from gemhex.shell.app import App
from gemhex.shell.skin import Skin
from gemhex.shell.values import note_lines
from gemhex.shell.view import CellPicture


def _cursor_tile(app: App[Any], cell: Cell) -> int:
    view = app.descriptor.view
    if not app.held:
        return view.tiles["CURSOR"]
    return view.tiles["HELD"] if app.hold_marks(cell) else view.other_held_tile(app, cell)


class _BoardPicture:
    """The backdrop and a board. Drawing only the cells that changed makes comparing much faster."""

    def __init__(self, skin: Skin, board: Board) -> None:
        self._canvas, self._board = Canvas(skin), board
        self._drawn: dict[Cell, CellPicture] = {}
        if "backdrop" in skin.sheets:
            self._canvas.tile(skin.sheets["backdrop"].first, 0, 0)
        else:
            self._canvas.fill(skin.display.layout.board_area, skin.backdrop)

    def of(self, app: App[Any]) -> Image.Image:
        view = app.descriptor.view
        for cell, picture in view.cells(app):
            if cell == app.cursor:
                picture = picture._replace(tiles=[*picture.tiles, _cursor_tile(app, cell)])
            if self._drawn.get(cell) != picture:
                self._drawn[cell] = picture
                picture.draw(self._canvas, self._board, *self._board.corner(cell))
        return self._canvas.image


_board_picture = lru_cache(maxsize=16)(_BoardPicture)


def _spelt(counter: Widget, number: int) -> str:
    text = str(number)[-counter.count :]
    if counter.padding is Padding.BLANKS_AFTER:
        return text.ljust(counter.count)
    return text.rjust(counter.count, "0" if counter.padding is Padding.ZEROS else " ")


def note_rect(skin: Skin, app: App[Any]) -> Rect | None:
    return skin.ui.note_rect(app.note, app.note_low)


def _draw_banner(canvas: Canvas, skin: Skin, app: App[Any]) -> None:
    (note, number), room = app.banner(), skin.ui.banner_rect
    if room and note in skin.ui.notes:
        text = skin.ui.notes[note][0] + (f" {number}" if number else "")
        box, lines = banner_layout(text, room, skin.font.line)
        canvas.box(box, Style.HEADER)
        for line, rect in lines:
            canvas.centred(line, rect, skin.styles[Style.HEADER][TEXT])


def draw_play_screen(skin: Skin, app: App[Any]) -> Canvas:
    """All but its buttons."""
    canvas, board = Canvas(skin), app.descriptor.view.board(skin.display.layout, app.game)
    canvas.image.paste(_board_picture(skin, board).of(app))
    _draw_banner(canvas, skin, app)
    counters, digits = app.counters(), skin.sheets["digits"]
    for widget in skin.ui.forms[Dialog.PLAY].widgets:
        x, y = widget.rect[:2]
        if widget.kind is Kind.TILE:
            canvas.tile(widget.target, x, y)
        elif widget.kind is Kind.COUNTER:
            for place, digit in enumerate(_spelt(widget, counters[widget.target])):
                tile = DIGIT_BLANK if digit == " " else int(digit)
                canvas.tile(digits.first + tile, x + place * digits.width, y)
    if rect := note_rect(skin, app):
        canvas.box(rect, Style.NOTE)
        x, y = rect.grown(-NOTE_MARGIN)[:2]
        canvas.text(note_lines(app, skin.ui), x, y, skin.styles[Style.NOTE][TEXT])
    return canvas
