"""A laid-out form: the play screen, or a dialog."""

from dataclasses import dataclass, field
from enum import IntEnum, auto

from gemhex.core.codes import LENGTH
from gemhex.core.geometry import Rect
from gemhex.core.scores import NAME_LENGTH
from gemhex.games.gemhunt.registration import KEY_LENGTH, OWNER_LENGTH
from gemhex.shell.ids import Action, Dialog, Entry, Note, Style

ENTRY_LENGTHS = {
    Entry.PLAYER: NAME_LENGTH,
    Entry.CODE: LENGTH + 4,  # with room for separators
    Entry.OWNER: OWNER_LENGTH,
    Entry.KEY: KEY_LENGTH,
}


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
    target: int = 0  # its tile, Value, Counter, Entry, Action or Choice
    texts: tuple[str, ...] = ()  # lines, a label, or options
    style: Style = Style.DIALOG
    count: int = 0  # a counter's digits, a choice's options, or 1 for a right-aligned value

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
    dialog: Dialog
    title: str
    rect: Rect
    widgets: list[Widget] = field(default_factory=list)
    escape: int = Action.CLOSE
    clicks: tuple[int, int] = (Action.NONE, Action.NONE)  # left and right, anywhere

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
    action: int
    text: str
    shortcut: str


@dataclass
class Forms:
    """All that a game's forms.txt describes, for one machine."""

    forms: dict[Dialog, Form] = field(default_factory=dict)
    notes: dict[Note, list[str]] = field(default_factory=dict)  # wrapped
    note_rects: list[Rect] = field(default_factory=list)  # high and low
    menus: dict[str, list[MenuItem]] = field(default_factory=dict)  # Palm
    keys: dict[int, int] = field(default_factory=dict)  # ST: key code to action

    def menu_items(self) -> list[MenuItem]:
        return [item for items in self.menus.values() for item in items]
