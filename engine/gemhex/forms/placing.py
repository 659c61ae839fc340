"""The `place` lines of forms.txt: things at fixed spots of the play screen."""

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.ids import ActionId, ChoiceId, CounterId, Padding
from gemhex.core.lines import listed, whole_number
from gemhex.core.shell_ids import Dialog
from gemhex.forms.form import Form, Kind, Widget
from gemhex.forms.style import Stage
from gemhex.forms.vocabulary import Vocabulary
from gemhex.graphics.palette import Style

MOST_WIDGETS = 64
MOST_DIGITS = 5
LOWEST_BOX = 11  # that holds a line of text


class Placer:
    """The programs paint only what changed, so things that change may not overlap."""

    def __init__(self, words: Vocabulary, stage: Stage) -> None:
        self.words, self.layout = words, stage.layout
        self.font, self.sheets, self.boards = stage.plain, stage.sheets, stage.boards

    def note(self, numbers: list[str]) -> Rect:
        rect, area = self._on_screen(_rect(numbers)), self.layout.board_area
        if not self.layout.crowded:
            self._off_the_board(rect)
        elif rect.y < area.y or rect.bottom > area.bottom:
            raise InputError(f"on this machine, a note lies between y {area.y} and {area.bottom}")
        return rect

    def banner(self, numbers: list[str]) -> Rect:
        """It is painted with the backdrop, and so only where that is."""
        rect, area = self._on_screen(_rect(numbers)), self.layout.board_area
        if rect.height < LOWEST_BOX:
            raise InputError(f"a banner is at least {LOWEST_BOX} pixels high")
        if any(rect.overlaps(board) for board in self.boards):
            raise InputError("that overlaps the board")
        if rect.y < area.y or rect.bottom > area.bottom:
            raise InputError(f"on this machine, a banner lies between y {area.y} and {area.bottom}")
        return rect

    def add(self, form: Form, kind: str, name: str, numbers: list[str], text: str) -> None:
        if kind in ("button", "choice"):
            widget = self._control(kind, name, _rect(numbers), text)
        else:
            widget = (
                self._counter(name, numbers) if kind == "counter" else self._tile(name, numbers)
            )
            if widget.rect.x % (step := self.layout.alignment):
                raise InputError(f"here x must be a multiple of {step}, not {widget.rect.x}")
            if step > 1:  # such a machine draws strips of two steps
                width = widget.rect.width
                spill = step if kind == "counter" else -width % (2 * step)
                self._on_screen(widget.rect._replace(width=width + spill))
        self._off_the_board(self._on_screen(widget.rect))
        give_way(form, widget.rect)
        for other in form.widgets:
            if other.kind is widget.kind is not Kind.TILE and other.target == widget.target:
                raise InputError(f"the {kind} {name} is placed twice; `screen` starts afresh")
            counter_on_tile = (other.kind, widget.kind) == (Kind.TILE, Kind.COUNTER)
            if other.rect.overlaps(widget.rect) and not counter_on_tile:
                raise InputError(f"that overlaps the {_described(other)}")
        if len(form.widgets) == MOST_WIDGETS:
            raise InputError(f"the play screen holds at most {MOST_WIDGETS} things")
        form.widgets.append(widget)

    def _control(self, kind: str, name: str, rect: Rect, text: str) -> Widget:
        if rect.height < LOWEST_BOX:
            raise InputError(f"a {kind} is at least {LOWEST_BOX} pixels high")
        if kind == "button":
            self.font.fit(text, rect.width - 4)
            return Widget(Kind.BUTTON, rect, self.words.action(name, Dialog.PLAY), (text,))
        choice = self.words.named(ChoiceId, name)
        if not choice.role.on_play_screen:
            raise InputError(f"the choice {choice.key} belongs in a dialog")
        count = choice.role.options
        options = tuple(listed(text, count, count))
        for option in options:
            self.font.fit(option, rect.width // count - 1)
        return Widget(Kind.CHOICE, rect, choice, options, count=count)

    def _counter(self, name: str, numbers: list[str]) -> Widget:
        counter, digits = self.words.named(CounterId, name), self.sheets["digits"]
        count = whole_number(numbers[2], "the number of digits", 1, MOST_DIGITS)
        rect = _rect(numbers[:2])._replace(width=digits.width * count, height=digits.height)
        padding = counter.role.padding
        if padding is Padding.BY_LAYOUT:
            padding = Padding.BLANKS_AFTER if self.layout.crowded else Padding.BLANKS_BEFORE
        style = Style.NOTE if counter.role.under_note else Style.DIALOG
        return Widget(Kind.COUNTER, rect, counter, style=style, count=count, padding=padding)

    def _tile(self, name: str, numbers: list[str]) -> Widget:
        """Single pictures are for dialogs: on some machines only the system can draw them."""
        sheet = self.sheets.get(name.lower())
        if not sheet or sheet.is_picture:
            raise InputError(f"there is no row of tiles called {name!r}")
        tile = sheet.first + whole_number(numbers[2], "the tile", 0, sheet.count - 1)
        rect = _rect(numbers[:2])._replace(width=sheet.width, height=sheet.height)
        return Widget(Kind.TILE, rect, tile)

    def _on_screen(self, rect: Rect) -> Rect:
        if rect.right > self.layout.size[0] or rect.bottom > self.layout.size[1]:
            raise InputError("that reaches past the edge of the screen")
        return rect

    def _off_the_board(self, rect: Rect) -> None:
        areas = [self.layout.board_area] if self.layout.crowded else self.boards
        if any(rect.overlaps(area) for area in areas):
            raise InputError("that overlaps the board")


def give_way(form: Form, rect: Rect) -> None:
    """A button that a later release added must not break a user's own placing."""
    form.widgets[:] = [
        each
        for each in form.widgets
        if not (
            isinstance(each.target, ActionId)
            and each.target.role.gives_way
            and each.rect.overlaps(rect)
        )
    ]


def check_clear_of_note(form: Form, note: Rect) -> None:
    """All but a counter that is made for it, and the tiles that it lies on."""
    covered = [each.rect for each in form.of_kind(Kind.COUNTER) if each.style is Style.NOTE]
    for widget in form.widgets:
        if widget.rect.overlaps(note) and not any(map(widget.rect.overlaps, covered)):
            raise InputError(f"the note overlaps the {_described(widget)}")


def _described(widget: Widget) -> str:
    return f"{widget.kind.name.lower()} at {widget.rect.x},{widget.rect.y}"


def _rect(numbers: list[str]) -> Rect:
    return Rect(*[*(whole_number(word, "a position", 0, 320) for word in numbers), 0, 0][:4])
