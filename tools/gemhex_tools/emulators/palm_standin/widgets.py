"""A form in memory, and how it and its objects look."""

from dataclasses import dataclass, field

from PIL import Image

from gemhex.core.geometry import Rect
from gemhex.graphics.palette import BLACK, WHITE
from gemhex.machines.palm.metrics import (
    DIALOG_FRAME,
    DIALOG_TITLE_HEIGHT,
    LINE_HEIGHT,
    TITLE_BAR,
    TITLE_PADDING,
    TITLE_RULE,
)
from gemhex_tools.emulators.palm.application import Application
from gemhex_tools.emulators.palm_standin.canvas import Canvas, shown, text_width
from gemhex_tools.emulators.palm_standin.machine import Violation
from gemhex_tools.emulators.palm_standin.windows import Window
from gemhex_tools.formats import palm_ui as ui
from gemhex_tools.formats.palm_bitmap import read_bitmap_for


@dataclass(eq=False)
class Form:
    resource: ui.Form
    window: Window
    widgets: list["Widget"] = field(default_factory=list)
    handler: int = 0
    drawn: bool = False
    behind: Image.Image | None = None
    focus: "Widget | None" = None

    @property
    def area(self) -> Rect:
        return self.resource.bounds.grown(DIALOG_FRAME if self.resource.modal else 0)


@dataclass(eq=False)
class Widget:
    form: Form
    resource: ui.FormObject
    handle: int = 0
    on: bool = False
    text: str | None = None  # a field's, once it has had any
    caret: int = 0
    text_address: int = 0

    @property
    def bounds(self) -> Rect:
        """Where on the screen it answers to the pen."""
        left, top, form_width, _ = self.form.resource.bounds
        match self.resource:
            case ui.Button(bounds=bounds) | ui.PushButton(bounds=bounds) | ui.Field(bounds=bounds):
                return bounds.moved(left, top)
            case ui.Title() if self.form.resource.modal:
                return Rect(left, top + 1, form_width, DIALOG_TITLE_HEIGHT)
            case ui.Title(text):
                return Rect(
                    left, top, text_width(text, bold=True) + TITLE_PADDING, TITLE_BAR.height
                )
        return Rect(left, top, 0, 0)


class Painter:
    def __init__(self, canvas: Canvas, application: Application) -> None:
        self._canvas, self._application = canvas, application

    def form(self, form: Form) -> None:
        self._canvas.fill(form.resource.bounds, WHITE)
        if form.resource.modal:
            self._canvas.frame(form.resource.bounds, DIALOG_FRAME, radius=3)
        for widget in form.widgets:
            self.widget(widget)

    def widget(self, widget: Widget, pressed: bool = False) -> None:
        if not widget.form.drawn:
            return
        canvas, (left, top, _, _) = self._canvas, widget.form.resource.bounds
        x, y, width, height = bounds = widget.bounds
        match widget.resource:
            case ui.Title(text):
                self._title(widget, text)
            case ui.Label() as label:
                for row, line in enumerate(label.text.replace("\r", "\n").split("\n")):
                    y = top + label.y + row * LINE_HEIGHT
                    bold = label.font == 1
                    canvas.text(
                        line, left + label.x, y, bold=bold, clip=widget.form.resource.bounds
                    )
            case ui.Button(text=text) | ui.PushButton(text=text):
                paper = BLACK if pressed or widget.on else WHITE
                canvas.fill(bounds, paper)
                x, y = x + (width - text_width(text) + 1) // 2, y + (height - LINE_HEIGHT) // 2
                canvas.text(text, x, y, ink=1 - paper, clip=bounds)
                canvas.frame(bounds, radius=4 if isinstance(widget.resource, ui.Button) else 0)
            case ui.Field():
                canvas.fill(bounds, WHITE)
                canvas.text(shown(widget.text or ""), x, y, clip=bounds)
                canvas.dotted_line(x, y + LINE_HEIGHT - 1, width)
            case ui.FormBitmap() as bitmap:
                x, y = left + bitmap.x, top + bitmap.y
                canvas.draw(*self._bitmap(bitmap.resource_id), x, y, widget.form.resource.bounds)

    def _title(self, widget: Widget, text: str) -> None:
        x, y, width, _ = widget.bounds
        self._canvas.fill(widget.bounds, BLACK)
        if widget.form.resource.modal:
            self._canvas.fill(Rect(x, y - 1, width, 1), BLACK)
            x += (width - text_width(text, bold=True)) // 2
            self._canvas.text(text, x, y - 1, bold=True, ink=WHITE)
        else:
            self._canvas.fill(TITLE_RULE.moved(x, y), BLACK)
            self._canvas.text(text, x + 3, y + 2, bold=True, ink=WHITE)

    def _bitmap(self, resource_id: int) -> tuple[Image.Image, bytes, int]:
        """With its colours and its scale."""
        if (data := self._application.resources.get(("Tbmp", resource_id))) is None:
            raise Violation(f"there is no bitmap {resource_id}")
        picture, scale = read_bitmap_for(data, self._canvas.depth, self._canvas.scale)
        picture = picture.convert("P")
        return picture, bytes(picture.getpalette() or []), scale
