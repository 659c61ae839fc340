"""Stacks a dialog's rows from top to bottom, in the style of a machine."""

from dataclasses import replace

from gemhex.core.book_ids import BookValue, PlayAction
from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.ids import ActionId, ChoiceId, Command, DialogId, EntryId, Padding, ValueId
from gemhex.core.scores import PLACES
from gemhex.core.shell_ids import Value
from gemhex.forms.form import Form, Kind, Widget
from gemhex.forms.style import Stage
from gemhex.graphics.palette import Style

SHADOW = 4
_BUTTON_GAP, _COLUMN_GAP, _SMALL_BUTTON_PADDING = 6, 3, 6
_PLACE_WIDTH, _NAME_INDENT, _COLUMN_WIDTH = 10, 15, 40  # in the score table


class DialogLayout:
    def __init__(self, dialog: DialogId, title: str, stage: Stage) -> None:
        self.stage, self.style = stage, stage.style
        self.font, self.heading = stage.plain, stage.bold
        width = self.style.narrow_width if dialog.role.narrow else self.style.width
        self.room = width - 2 * self.style.margin
        self.heading.fit(title, self.room)
        self.form = Form(dialog, title, Rect(0, 0, width, 0))
        self.y = self.style.top if title else self.style.margin
        self.buttons: list[tuple[Command, str]] = []
        self.narrowest_button = self.style.narrowest_button
        self.row_labels: list[str] = []

    def _add(self, widget: Widget) -> None:
        unique = widget.kind in (Kind.FIELD, Kind.BUTTON, Kind.CHOICE)
        if unique and any(w.target == widget.target for w in self.form.of_kind(widget.kind)):
            raise InputError(f"the dialog has the same {widget.kind.name.lower()} twice")
        self.form.widgets.append(widget)

    def _row(self, height: int, indent: int = 0, gap: int | None = None) -> Rect:
        rect = Rect(self.style.margin + indent, self.y, self.room - indent, height)
        self.y += height + (self.style.gap if gap is None else gap)
        return rect

    def _label(self, text: str, x: int, y: int, room: int) -> None:
        rect = Rect(x, y, self.heading.fit(text, room), self.font.line)
        style = Style.HEADER if self.stage.native else Style.DIALOG  # the system sets it in bold
        self._add(Widget(Kind.TEXT, rect, texts=(text,), style=style))

    def _labelled_row(self, label: str, height: int, gap: int | None = None) -> Rect:
        drop = 0 if height == self.font.line else self.style.label_drop
        self._label(label, self.style.margin, self.y + drop, self.style.label_width)
        return self._row(height, self.style.label_width, gap)

    def _need_full_width(self, what: str) -> None:
        if self.form.dialog.role.narrow:
            raise InputError(f"the dialog {self.form.dialog.key} is too narrow for a {what}")

    def text(self, words: str) -> None:
        lines = self.font.wrap(words, self.room)
        self._add(Widget(Kind.TEXT, self._row(len(lines) * self.font.line), texts=tuple(lines)))

    def centred(self, words: str) -> None:
        for line in self.font.wrap(words, self.room):
            row = self._row(self.font.line, (self.room - self.font.width(line)) // 2, gap=0)
            self._add(Widget(Kind.TEXT, row, texts=(line,)))
        self.space()

    def picture(self, tile: int, width: int, height: int) -> None:
        if width > self.room or width % self.style.picture_multiple:
            raise InputError("that picture does not suit a dialog")
        row = self._row(height, (self.room - width) // 2)
        self._add(Widget(Kind.TILE, row._replace(width=width), tile))

    def value(self, value: ValueId, label: str) -> None:
        self._need_full_width("value")
        line = self.font.line
        row = self._labelled_row(label, line, gap=0) if label else self._row(line)
        self._add(Widget(Kind.VALUE, row, value, style=Style.ACCENT, count=1))

    def space(self) -> None:
        self.y += self.style.gap

    def field(self, entry: EntryId, label: str) -> None:
        if self.style.one_field and self.form.of_kind(Kind.FIELD):
            raise InputError("on this machine, a dialog has one field at most")
        self._need_full_width("field")
        self._add(Widget(Kind.FIELD, self._labelled_row(label, self.style.control_height), entry))

    def choice(self, choice: ChoiceId, label: str, options: list[str]) -> None:
        row = self._labelled_row(label, self.style.control_height, self.style.choice_gap)
        each = (row.width + 1) // len(options)
        for option in options:
            self.font.fit(option, each - 3)
        row = row._replace(width=each * len(options) - 1)
        self._add(Widget(Kind.CHOICE, row, choice, tuple(options), count=len(options)))

    def table(self, headings: list[str]) -> None:
        """Place, name, and one or two columns of numbers."""
        self._need_full_width("table")
        left, line, top = self.style.margin, self.font.line, self.y - self.style.table_lift
        each = self.style.narrow_column if len(headings) > 2 else _COLUMN_WIDTH
        numbers = list(zip((Value.SCORES, Value.LEVELS), headings[1:], strict=False))
        name_room = self.room - _NAME_INDENT - each * len(numbers)
        self._label(headings[0], left + _NAME_INDENT, top, name_room)
        columns = [
            (Value.PLACES, left, _PLACE_WIDTH),
            (Value.NAMES, left + _NAME_INDENT, name_room),
        ]
        for index, (value, heading) in enumerate(numbers):
            x = left + self.room - each * (len(numbers) - index)
            self._label(heading, x + each - self.heading.fit(heading, each), top, each)
            columns.append((value, x, each))
        top += line + self.style.table_gap
        for value, x, width in columns:
            padding = Padding.BLANKS_AFTER if value is Value.NAMES else Padding.BLANKS_BEFORE
            self._add(
                Widget(
                    Kind.VALUE,
                    Rect(x, top, width, line * PLACES),
                    value,
                    count=PLACES,
                    padding=padding,
                )
            )
        self.y = top + line * PLACES + 1

    def rows(self, labels: list[str]) -> None:
        self.row_labels = labels

    def columns(self, values: list[ValueId], headings: list[str]) -> None:
        """Of numbers, beside the rows' labels."""
        self._need_full_width("table")
        labels, line, left = self.row_labels, self.font.line, self.style.margin
        if not labels:
            raise InputError("a line `rows` belongs before the columns")
        x = left + max(map(self.font.width, labels))
        spare = left + self.room - x - sum(map(self.font.width, headings))
        if (gap := spare // len(values)) < _COLUMN_GAP:
            raise InputError("the labels and headings are too wide for the dialog")
        top, height = self.y + line + self.style.table_gap, line * len(labels)
        self._add(Widget(Kind.TEXT, Rect(left, top, x - left, height), texts=tuple(labels)))
        for value, heading in zip(values, headings, strict=True):
            width = self.font.width(heading)
            self._add(Widget(Kind.TEXT, Rect(x + gap, self.y, width, line), texts=(heading,)))
            column = Widget(
                Kind.VALUE, Rect(x, top, gap + width, height), value, style=Style.ACCENT
            )
            self._add(replace(column, count=len(labels), padding=Padding.BLANKS_BEFORE))
            x += gap + width
        self.y = top + height + self.style.gap

    def puzzles(self, label: str, words: list[str]) -> None:
        """Two columns of five, each a button and the puzzle's entry."""
        self._need_full_width("table")
        half, height = self.room // 2, self.style.control_height
        width = self.font.width(label) + _SMALL_BUTTON_PADDING
        for word in words:
            self.font.fit(f"100 {word}", half - width - _COLUMN_GAP)
        pitch, rows = height + self.style.gap, len(PlayAction) // 2
        for number, action in enumerate(PlayAction):
            x, y = self.style.margin + number // rows * half, self.y + number % rows * pitch
            self._add(Widget(Kind.BUTTON, Rect(x, y, width, height), action, (label,)))
            left = x + width + _COLUMN_GAP
            entry = Rect(left, y + self.style.label_drop, x + half - left, self.font.line)
            self._add(Widget(Kind.VALUE, entry, BookValue.PUZZLES, count=1, first_row=number))
        self.y += rows * pitch

    def item(self, action: Command, label: str) -> None:
        """A button as wide as the dialog."""
        self.font.fit(label, self.room - 8)
        row = self._row(self.style.control_height, gap=self.style.item_gap)
        self._add(Widget(Kind.BUTTON, row, action, (label,)))

    def button(self, action: Command, label: str) -> None:
        """Joins the row of buttons at the foot."""
        self.buttons.append((action, label))
        if self._buttons_width() > self.room:
            self.narrowest_button = 0
        if (width := self._buttons_width()) > self.room:
            raise InputError(f"the buttons are {width} pixels wide; the limit is {self.room}")

    def _button_width(self, label: str) -> int:
        return max(self.narrowest_button, self.font.width(label) + self.style.button_padding)

    def _buttons_width(self) -> int:
        widths = [self._button_width(label) for _, label in self.buttons]
        return sum(widths) + _BUTTON_GAP * (len(widths) - 1)

    def _add_buttons(self) -> None:
        """The system's dialogs have them on the left, and ours in the middle."""
        self.y += 2
        row = self._row(self.style.control_height)
        x = row.x + (1 if self.stage.native else (self.room - self._buttons_width()) // 2)
        for action, label in self.buttons:
            rect = row._replace(x=x, width=self._button_width(label))
            self._add(Widget(Kind.BUTTON, rect, action, (label,)))
            x = rect.right + _BUTTON_GAP

    def finish(self) -> Form:
        form, tallest = self.form, self.style.tallest
        if self.buttons:
            self._add_buttons()
        actions = [button.target for button in form.of_kind(Kind.BUTTON)]
        if not any(isinstance(action, ActionId) and action for action in actions):
            raise InputError("a dialog needs a button that closes it")
        height = self.y + self.style.foot
        if height > tallest:
            raise InputError(f"the dialog is {height} pixels high, and the limit is {tallest}")
        if self.stage.native:
            if height > tallest - 10:
                height = tallest  # rather than leave a sliver of the title bar
            form.rect = form.rect._replace(height=height)
            border = (self.stage.layout.size[0] - form.rect.width) // 2
            self._move(border, border + tallest - height)
        else:
            width = form.rect.width
            self._frame(width, height)
            self._move(self.stage.dialog_middle - width // 2, (tallest - height) // 2)
        return form

    def _frame(self, width: int, height: int) -> None:
        form = self.form
        frame = [
            Widget(Kind.BOX, Rect(0, 0, width, height)),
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
