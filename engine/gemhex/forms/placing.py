"""The `place` lines of forms.txt: things at fixed spots of the play screen."""

from collections.abc import Mapping

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.lines import listed, whole_number
from gemhex.forms.form import Form, Kind, Widget
from gemhex.forms.vocabulary import Vocabulary
from gemhex.graphics.boards import boards
from gemhex.graphics.displays import Screen
from gemhex.graphics.fonts import PALM_STANDARD, Metrics
from gemhex.graphics.sheets import Sheet
from gemhex.machines.palm.metrics import BOARD_AREA
from gemhex.shell.ids import Choice, Counter, Dialog

MOST_WIDGETS = 64
MOST_DIGITS = 5
LOWEST_CONTROL = 11


class Placer:
    """The programs paint only what changed, so things that change may not overlap."""

    def __init__(
        self, words: Vocabulary, screen: Screen, font: Metrics, sheets: Mapping[str, Sheet]
    ) -> None:
        self.words = words
        self.screen = screen
        self.on_palm = screen is Screen.PALM
        self.font = PALM_STANDARD if self.on_palm else font
        self.sheets = sheets

    def note(self, numbers: list[str]) -> Rect:
        rect = self._on_screen(_rect(numbers))
        if not self.on_palm:
            self._off_the_board(rect)
        elif rect.y < BOARD_AREA.y or rect.bottom > BOARD_AREA.bottom:
            raise InputError(
                f"on the Palm, a note lies between y {BOARD_AREA.y} and {BOARD_AREA.bottom}"
            )
        return rect

    def add(self, form: Form, kind: str, name: str, numbers: list[str], text: str) -> None:
        if kind in ("button", "choice"):
            widget = self._control(kind, name, _rect(numbers), text)
        else:
            widget = (
                self._counter(name, numbers) if kind == "counter" else self._tile(name, numbers)
            )
            if not self.on_palm:  # the ST draws strips of 16 pixels, at whole bytes
                if widget.rect.x % 8:
                    raise InputError(f"on the ST, x must be a multiple of 8, not {widget.rect.x}")
                self._on_screen(widget.rect._replace(width=widget.rect.width + 8))
        self._off_the_board(self._on_screen(widget.rect))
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
        if rect.height < LOWEST_CONTROL:
            raise InputError(f"a {kind} is at least {LOWEST_CONTROL} pixels high")
        if kind == "button":
            self.font.fit(text, rect.width - 4)
            return Widget(Kind.BUTTON, rect, self.words.action(name, Dialog.PLAY), (text,))
        if self.words.named(Choice, name) is not Choice.MODE:
            raise InputError("the only choice for the play screen is the Palm's mode")
        options = tuple(listed(text, 2, 2))
        for option in options:
            self.font.fit(option, rect.width // 2 - 1)
        return Widget(Kind.CHOICE, rect, Choice.MODE, options, count=2)

    def _counter(self, name: str, numbers: list[str]) -> Widget:
        counter, digits = self.words.named(Counter, name), self.sheets["digits"]
        count = whole_number(numbers[2], "the number of digits", 1, MOST_DIGITS)
        rect = _rect(numbers[:2])._replace(width=digits.width * count, height=digits.height)
        return Widget(Kind.COUNTER, rect, counter, count=count)

    def _tile(self, name: str, numbers: list[str]) -> Widget:
        """Single pictures are for dialogs: on the Palm, only the system can draw them."""
        sheet = self.sheets.get(name.lower())
        if not sheet or sheet.count == 1:
            raise InputError(f"there is no row of tiles called {name!r}")
        tile = sheet.first + whole_number(numbers[2], "the tile", 0, sheet.count - 1)
        rect = _rect(numbers[:2])._replace(width=sheet.width, height=sheet.height)
        return Widget(Kind.TILE, rect, tile)

    def _on_screen(self, rect: Rect) -> Rect:
        if rect.right > self.screen.size[0] or rect.bottom > self.screen.size[1]:
            raise InputError("that reaches past the edge of the screen")
        return rect

    def _off_the_board(self, rect: Rect) -> None:
        areas = [board.area for board in boards(self.words.game, self.screen.machine)]
        if any(rect.overlaps(area) for area in [*areas, *[BOARD_AREA] * self.on_palm]):
            raise InputError("that overlaps the board")


def check_clear_of_note(form: Form, note: Rect) -> None:
    for widget in form.widgets:
        if widget.rect.overlaps(note):
            raise InputError(f"the note overlaps the {_described(widget)}")


def _described(widget: Widget) -> str:
    return f"{widget.kind.name.lower()} at {widget.rect.x},{widget.rect.y}"


def _rect(numbers: list[str]) -> Rect:
    return Rect(*[*(whole_number(word, "a position", 0, 320) for word in numbers), 0, 0][:4])
