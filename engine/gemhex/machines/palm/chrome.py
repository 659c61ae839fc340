"""A likeness of what Palm OS draws, in our own font. It is for screenshots, never compared."""

from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from gemhex.core.geometry import Rect
from gemhex.core.ids import ChoiceId, EntryId
from gemhex.core.shell_ids import Dialog
from gemhex.forms.form import Form, Kind
from gemhex.graphics.art import Art
from gemhex.graphics.canvas import Canvas
from gemhex.graphics.fonts import GLYPH_HEIGHT
from gemhex.graphics.palette import BLACK, WHITE
from gemhex.machines.palm.lettering import lettering
from gemhex.machines.palm.metrics import (
    DIALOG_FRAME,
    DIALOG_TITLE_HEIGHT,
    LINE_HEIGHT,
    STANDARD,
    TITLE_HEIGHT,
    TITLE_RULE,
    WIDEST_TITLE,
)


@lru_cache(maxsize=1024)
def _line(art: Art, text: str) -> Image.Image:
    return lettering(art.glyphs, text, STANDARD.width(text) * art.display.scale)


def _write(canvas: Canvas, text: str, x: int, y: int) -> None:
    if text:
        mask = _line(canvas.art, canvas.printable(text))
        top = y + LINE_HEIGHT - GLYPH_HEIGHT
        canvas.image.paste(BLACK, (x * canvas.scale, top * canvas.scale), mask)


def draw_form(
    canvas: Canvas,
    form: Form,
    choices: Mapping[ChoiceId, int],
    entries: Mapping[EntryId, str],
    written: list[tuple[int, int, str]],
) -> None:
    if form.dialog is Dialog.PLAY:
        bar = Rect(0, 0, min(canvas.width(form.title) + 8, WIDEST_TITLE.width), TITLE_HEIGHT)
        canvas.fill(TITLE_RULE, BLACK)
    else:
        bar = form.rect._replace(height=DIALOG_TITLE_HEIGHT)
        canvas.fill(form.rect.grown(DIALOG_FRAME), BLACK)
        canvas.fill(form.rect, WHITE)
    canvas.fill(bar, BLACK)
    canvas.centred(form.title, bar, WHITE)
    for widget in form.widgets:
        x, y, width, height = widget.rect
        if widget.kind is Kind.TEXT:
            for row, line in enumerate(widget.texts):
                _write(canvas, line, x, y + LINE_HEIGHT * row)
        elif widget.kind is Kind.TILE:
            canvas.tile(widget.target, x, y)
        elif widget.kind is Kind.FIELD:
            _write(canvas, entries[widget.target], x, y)
            canvas.fill(Rect(x, y + height - 1, width, 1), BLACK)
        for option, part in enumerate(widget.parts()):
            chosen = widget.kind is Kind.CHOICE and choices[widget.target] == option
            canvas.fill(part.grown(1), BLACK)
            canvas.fill(part, BLACK if chosen else WHITE)
            canvas.centred(widget.texts[option], part, WHITE if chosen else BLACK)
    for x, y, text in written:
        _write(canvas, text, form.rect.x + x, form.rect.y + y)
