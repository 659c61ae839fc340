"""A laid-out form: the play screen, or a dialog."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any

from gemhex.core.geometry import Rect
from gemhex.core.ids import Command, DialogId, NoteId, Padding
from gemhex.core.shell_ids import Action
from gemhex.forms.messages import Message
from gemhex.graphics.captions import Caption
from gemhex.graphics.palette import Style


class Kind(IntEnum):
    BOX = 0
    TEXT = auto()
    TILE = auto()
    VALUE = auto()
    COUNTER = auto()
    FIELD = auto()
    BUTTON = auto()
    CHOICE = auto()


@dataclass(frozen=True)
class Widget:
    kind: Kind
    rect: Rect  # on the screen
    target: Any = None  # by its kind: a tile's number, a value, counter, entry, command or choice
    texts: tuple[str, ...] = ()  # lines, a label, or options
    style: Style = Style.DIALOG
    count: int = 0  # a counter's digits, a choice's options, or a column's rows
    first_row: int = 0  # of a column
    padding: Padding = Padding.BLANKS_AFTER  # of a counter or a value

    def option_rect(self, option: int) -> Rect:
        """A choice's options stand side by side, one pixel apart."""
        width = (self.rect.width + 1) // self.count
        return Rect(self.rect.x + option * width, self.rect.y, width - 1, self.rect.height)

    def parts(self) -> list[Rect]:
        if self.kind is Kind.CHOICE:
            return [self.option_rect(option) for option in range(self.count)]
        return [self.rect] if self.kind is Kind.BUTTON else []


@dataclass
class Form:
    dialog: DialogId
    title: str
    rect: Rect
    widgets: list[Widget] = field(default_factory=list)
    escape: Command = Action.CLOSE
    clicks: tuple[Command, Command] = (Action.NONE, Action.NONE)  # left and right, anywhere

    def of_kind(self, *kinds: Kind) -> list[Widget]:
        return [widget for widget in self.widgets if widget.kind in kinds]

    def control_at(self, x: int, y: int) -> tuple[Widget, int] | None:
        for widget in self.widgets:
            for option, part in enumerate(widget.parts()):
                if part.holds(x, y):
                    return widget, option
        return None


@dataclass(frozen=True)
class MenuItem:
    action: Command
    text: str
    shortcut: str


@dataclass
class Forms:
    """All that a game's forms.txt describes, for one machine."""

    forms: dict[DialogId, Form] = field(default_factory=dict)
    notes: dict[NoteId, list[str]] = field(default_factory=dict)  # wrapped
    note_rects: list[Rect] = field(default_factory=list)  # high and low
    aside_rects: list[Rect] = field(default_factory=list)  # top and bottom
    banner_rect: Rect | None = None
    menus: dict[str, list[MenuItem]] = field(default_factory=dict)
    lessons: dict[int, list[str]] = field(default_factory=dict)  # wrapped, by puzzle
    solved_words: list[str] = field(default_factory=list)
    keys: dict[int, Command] = field(default_factory=dict)  # by key code
    captions: dict[str, list[Caption]] = field(default_factory=dict)  # by picture
    messages: dict[Message, str] = field(default_factory=dict)

    def note_rect(self, note: NoteId, low: bool) -> Rect | None:
        """A machine that has no text for a note does not show it."""
        if note not in self.notes:
            return None
        return ((note.role.aside and self.aside_rects) or self.note_rects)[-1 if low else 0]

    def all_notes(self) -> list[list[str]]:
        return [*self.notes.values(), *self.lessons.values()]

    def menu_items(self) -> list[MenuItem]:
        return [item for items in self.menus.values() for item in items]
