"""Stacks a dialog's rows from top to bottom, in the manner of each machine."""

from dataclasses import replace

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.scores import PLACES
from gemhex.forms.form import Form, Kind, Widget
from gemhex.graphics.fonts import PALM_BOLD, PALM_STANDARD, Metrics
from gemhex.shell.ids import Action, Dialog, Entry, Style, Value

SHADOW = 4


class DialogLayout:
    def __init__(
        self, dialog: Dialog, title: str, on_palm: bool, font: Metrics, middle: int = 160
    ) -> None:
        self.middle = middle  # on the ST
        self.on_palm = on_palm
        self.font = PALM_STANDARD if on_palm else font
        self.heading = PALM_BOLD if on_palm else font
        width = 156 if on_palm else 144 if dialog is Dialog.MENU else 240
        self.margin = 4 if on_palm else 8
        self.room = width - 2 * self.margin
        self.control_height = 12 if on_palm else 14
        self.gap = 3 if on_palm else 4
        self.label_width = 54 if on_palm else 68
        self.heading.fit(title, self.room)
        self.form = Form(dialog, title, Rect(0, 0, width, 0))
        self.y = 14 if on_palm else 20 if title else 8
        self.buttons: list[tuple[int, str]] = []

    def _add(self, widget: Widget) -> None:
        unique = widget.kind in (Kind.FIELD, Kind.BUTTON, Kind.CHOICE)
        if unique and any(w.target == widget.target for w in self.form.of_kind(widget.kind)):
            raise InputError(f"the dialog has the same {widget.kind.name.lower()} twice")
        self.form.widgets.append(widget)

    def _row(self, height: int, indent: int = 0, gap: int | None = None) -> Rect:
        rect = Rect(self.margin + indent, self.y, self.room - indent, height)
        self.y += height + (self.gap if gap is None else gap)
        return rect

    def _label(self, text: str, x: int, y: int, room: int) -> None:
        rect = Rect(x, y, self.heading.fit(text, room), self.font.line)
        self._add(Widget(Kind.TEXT, rect, texts=(text,), style=self._label_style))

    @property
    def _label_style(self) -> Style:
        return Style.HEADER if self.on_palm else Style.DIALOG  # bold, on the Palm

    def _labelled_row(self, label: str, height: int, gap: int | None = None) -> Rect:
        drop = 0 if self.on_palm or height == self.font.line else 3
        self._label(label, self.margin, self.y + drop, self.label_width)
        return self._row(height, self.label_width, gap)

    def _need_full_width(self, what: str) -> None:
        if self.form.dialog is Dialog.MENU:
            raise InputError(f"the dialog menu is too narrow for a {what}")

    def fit_line(self, text: str) -> None:
        self.font.fit(text, self.room)

    def text(self, words: str) -> None:
        lines = self.font.wrap(words, self.room)
        self._add(Widget(Kind.TEXT, self._row(len(lines) * self.font.line), texts=tuple(lines)))

    def centred(self, words: str) -> None:
        for line in self.font.wrap(words, self.room):
            row = self._row(self.font.line, (self.room - self.font.width(line)) // 2, gap=0)
            self._add(Widget(Kind.TEXT, row, texts=(line,)))
        self.y += self.gap

    def picture(self, tile: int, width: int, height: int) -> None:
        if width > self.room or (not self.on_palm and width % 16):
            raise InputError("that picture does not suit a dialog")
        row = self._row(height, (self.room - width) // 2)
        self._add(Widget(Kind.TILE, row._replace(width=width), tile))

    def value(self, value: Value, label: str) -> None:
        self._need_full_width("value")
        line = self.font.line
        row = self._labelled_row(label, line, gap=0) if label else self._row(line)
        self._add(Widget(Kind.VALUE, row, value, style=Style.ACCENT))

    def space(self) -> None:
        self.y += self.gap

    def field(self, entry: Entry, label: str) -> None:
        if not self.on_palm and self.form.of_kind(Kind.FIELD):
            raise InputError("on the ST, a dialog has one field at most")
        self._need_full_width("field")
        self._add(Widget(Kind.FIELD, self._labelled_row(label, self.control_height), entry))

    def choice(self, choice: int, label: str, options: list[str]) -> None:
        row = self._labelled_row(label, self.control_height, self.gap + self.on_palm)
        each = (row.width + 1) // len(options)
        for option in options:
            self.font.fit(option, each - 3)
        row = row._replace(width=each * len(options) - 1)
        self._add(Widget(Kind.CHOICE, row, choice, tuple(options), count=len(options)))

    def table(self, headings: list[str]) -> None:
        """Place, name, and one or two columns of numbers."""
        self._need_full_width("table")
        line, top = self.font.line, self.y - self.on_palm
        each = 30 if self.on_palm and len(headings) > 2 else 40
        right = self.margin + self.room
        numbers = list(zip((Value.SCORES, Value.GEMS), headings[1:], strict=False))
        self._label(headings[0], self.margin + 15, top, self.room - 15 - each * len(numbers))
        columns = [(Value.PLACES, self.margin, 10, 1), (Value.NAMES, self.margin + 15, 0, 0)]
        for index, (value, heading) in enumerate(numbers):
            x = right - each * (len(numbers) - index)
            self._label(heading, x + each - self.heading.fit(heading, each), top, each)
            columns.append((value, x, each, 1))
        top += line + 3 * (not self.on_palm)
        for value, x, width, aligned in columns:
            self._add(Widget(Kind.VALUE, Rect(x, top, width, line * PLACES), value, count=aligned))
        self.y = top + line * PLACES + 1

    def item(self, action: int, label: str) -> None:
        """A button as wide as the dialog."""
        self.font.fit(label, self.room - 8)
        row = self._row(self.control_height, gap=5 if self.on_palm else 2)
        self._add(Widget(Kind.BUTTON, row, action, (label,)))

    def button(self, action: int, label: str) -> None:
        """Joins the row of buttons at the foot."""
        self.buttons.append((action, label))
        if (width := sum(self._button_widths())) > self.room + 6:
            raise InputError(f"the buttons are {width - 6} pixels wide; the limit is {self.room}")

    def _button_widths(self) -> list[int]:
        """Each with the gap that follows it."""
        least, padding = (34, 10) if self.on_palm else (48, 14)
        return [max(least, self.font.width(label) + padding) + 6 for _, label in self.buttons]

    def finish(self) -> Form:
        form = self.form
        if self.buttons:
            widths = self._button_widths()
            self.y += 2
            row = self._row(self.control_height)
            x = row.x + (1 if self.on_palm else (self.room + 6 - sum(widths)) // 2)
            for (action, label), width in zip(self.buttons, widths, strict=True):
                rect = row._replace(x=x, width=width - 6)
                self._add(Widget(Kind.BUTTON, rect, action, (label,)))
                x += width
        if not any(Action.NONE < b.target < Action.SHOW for b in form.of_kind(Kind.BUTTON)):
            raise InputError("a dialog needs a button that closes it")
        height, limit = (self.y + 1, 156) if self.on_palm else (self.y + 4, 196)
        if height > limit:
            raise InputError(f"the dialog is {height} pixels high, and the limit is {limit}")
        if self.on_palm and height > limit - 10:
            height = limit  # rather than leave a sliver of the title bar
        form.rect = form.rect._replace(height=height)
        if self.on_palm:
            self._move(2, 158 - height)
        else:
            self._frame()
            self._move(self.middle - (form.rect.width - SHADOW) // 2, (196 - height) // 2)
        return form

    def _frame(self) -> None:
        form = self.form
        _, _, width, height = form.rect
        frame = [
            Widget(Kind.BOX, form.rect),
            Widget(Kind.BOX, Rect(width, SHADOW, SHADOW, height), style=Style.SHADOW),
            Widget(Kind.BOX, Rect(SHADOW, height, width, SHADOW), style=Style.SHADOW),
        ]
        if form.title:
            title = Rect((width - self.font.width(form.title)) // 2, 4, 0, self.font.line)
            frame.append(Widget(Kind.BOX, Rect(0, 0, width, 15), style=Style.HEADER))
            frame.append(Widget(Kind.TEXT, title, texts=(form.title,), style=Style.HEADER))
        form.widgets[:0] = frame
        form.rect = Rect(0, 0, width + SHADOW, height + SHADOW)

    def _move(self, right: int, down: int) -> None:
        form = self.form
        form.rect = form.rect.moved(right, down)
        form.widgets = [replace(w, rect=w.rect.moved(right, down)) for w in form.widgets]
