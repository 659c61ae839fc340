"""The kinds of thing that a game names, and the role that each one plays.

An id is known by its name, in forms.txt and in stored files. The numbers that the C uses are given
out at each build, so the order in which ids are declared means nothing.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from typing import Any, TypeVar

from gemhex.core.traits import Trait

# Roles compare by identity, or two ids with the same role would be one member of their Enum.


@dataclass(frozen=True, eq=False, kw_only=True)
class Role:
    needs: Trait = Trait.NONE  # it exists only on machines with these traits
    without: Trait = Trait.NONE  # and with none of these
    null: bool = False  # it stands for none of its kind: false in Python, 0 in C


@dataclass(frozen=True, eq=False, kw_only=True)
class DialogRole(Role):
    optional: bool = False  # forms.txt may leave it out
    automatic: bool = False  # it makes sense only at the moment when the game shows it
    panel: bool = False  # it announces the end of a game, and is automatic too
    repeats_note: bool = False  # it may hold the value `note`
    narrow: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class ActionRole(Role):
    at_cursor: bool = False  # only a key can have it
    on_panel: bool = False  # only a panel can have it
    within: "DialogId | None" = None  # only this dialog can have it
    gives_way: bool = False  # its button on the play screen goes if a later line needs the room


@dataclass(frozen=True, eq=False, kw_only=True)
class NoteRole(Role):
    aside: bool = False  # it takes the places `top` and `bottom`, if the screen has them
    banner: bool = False  # a word that says what kind of game is on, for as long as it is
    one_line: bool = False  # a dialog shows it as a value, which has no second line


@dataclass(frozen=True, eq=False, kw_only=True)
class ChoiceRole(Role):
    options: int = 2  # files store an option's position, so a new one goes last
    fewest_options: int | None = None  # that a dialog may offer, if it was written for fewer
    default: int = 0
    on_play_screen: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class EntryRole(Role):
    length: int


@dataclass(frozen=True, eq=False, kw_only=True)
class ValueRole(Role):
    whole_line: bool = False  # it leaves no room for a label
    column: bool = False  # it has a text for each row of a table, which places it
    rows: int = 0  # or so many, for a `columns` line


class Padding(Enum):
    """What fills a counter whose number is short."""

    BY_LAYOUT = auto()
    BLANKS_BEFORE = auto()
    BLANKS_AFTER = auto()
    ZEROS = auto()


@dataclass(frozen=True, eq=False, kw_only=True)
class CounterRole(Role):
    padding: Padding = Padding.BY_LAYOUT
    under_note: bool = False  # a note may cover it


class Id(Enum):
    _value_: Role

    @cached_property
    def key(self) -> str:
        """As forms.txt and stored files spell it."""
        return self.name.lower()

    @cache  # reading forms.txt asks for every id at every line
    def exists_with(self, traits: Trait) -> bool:
        return self._value_.needs in traits and not self._value_.without & traits

    def __bool__(self) -> bool:
        return not self._value_.null

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __reduce_ex__(self, protocol: Any) -> Any:
        """By name, since a copy of its role would be another role."""
        return getattr, (type(self), self.name)


class DialogId(Id):
    _value_: DialogRole

    @property
    def role(self) -> DialogRole:
        return self._value_


class ActionId(Id):
    """What a button, key or menu item does. A dialog's button closes the dialog first."""

    _value_: ActionRole

    @property
    def role(self) -> ActionRole:
        return self._value_


class NoteId(Id):
    """A sentence on the play screen, which stays until the next move."""

    _value_: NoteRole

    @property
    def role(self) -> NoteRole:
        return self._value_


class ChoiceId(Id):
    """A setting. It holds the position of the chosen option."""

    _value_: ChoiceRole

    @property
    def role(self) -> ChoiceRole:
        return self._value_


class EntryId(Id):
    """A text field."""

    _value_: EntryRole

    @property
    def role(self) -> EntryRole:
        return self._value_


class ValueId(Id):
    """Text in a dialog that the game fills in."""

    _value_: ValueRole

    @property
    def role(self) -> ValueRole:
        return self._value_


class CounterId(Id):
    """A number on the play screen."""

    _value_: CounterRole

    @property
    def role(self) -> CounterRole:
        return self._value_


class SoundId(Id):
    """An effect, which has a voice in sounds.txt."""


ID_KINDS: dict[str, type[Id]] = {
    "dialog": DialogId,
    "action": ActionId,
    "note": NoteId,
    "choice": ChoiceId,
    "entry": EntryId,
    "value": ValueId,
    "counter": CounterId,
    "sound": SoundId,
}
AnyId = TypeVar("AnyId", bound=Id)


@dataclass(frozen=True)
class Show:
    """Shows a dialog: in place of the open one, or over it."""

    dialog: DialogId
    over: bool = False

    @property
    def key(self) -> str:
        return f"{'over' if self.over else 'show'}:{self.dialog.key}"


Command = ActionId | Show


class Ids:
    """All the ids of one program, and their numbers in its C."""

    def __init__(self, members: Iterable[Id]) -> None:
        ordered = sorted(members, key=lambda member: (bool(member), member.name))
        self._by_kind: dict[type[Id], list[Any]] = {
            kind: [member for member in ordered if isinstance(member, kind)]
            for kind in ID_KINDS.values()
        }
        shows = [Show(dialog, over) for over in (False, True) for dialog in self.of(DialogId)]
        self.commands: list[Command] = [*self.of(ActionId), *shows]
        self._numbers = {
            member: number
            for listed in (*self._by_kind.values(), self.commands)
            for number, member in enumerate(listed)
        }

    def of(self, kind: type[AnyId]) -> list[AnyId]:
        """In the order of their numbers."""
        return self._by_kind[kind]

    def named(self, kind: type[AnyId], key: str) -> AnyId | None:
        return next((member for member in self.of(kind) if member.key == key), None)

    def number(self, member: Id | Show) -> int:
        return self._numbers[member]
