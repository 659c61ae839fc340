"""What one program understands of forms.txt. Anything else would crash it, or do nothing."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from gemhex.core.errors import InputError
from gemhex.core.ids import ID_KINDS, ActionId, AnyId, Command, DialogId, Id, Show, ValueId
from gemhex.core.lines import Place
from gemhex.core.shell_ids import Value
from gemhex.core.traits import Trait


@dataclass(frozen=True)
class Vocabulary:
    program: str
    machine: str
    machines: Mapping[str, Trait]  # every machine's traits, by the name that a line may start with
    ids: Collection[Id]
    score_columns: int  # of numbers; 0 in a program that is no game
    games: Sequence[tuple[ActionId, str]] = ()  # the chooser's buttons
    lessons: Mapping[int, tuple[Place, str]] = field(default_factory=dict)  # by puzzle

    @property
    def traits(self) -> Trait:
        return self.machines[self.machine]

    @property
    def is_game(self) -> bool:
        return self.score_columns > 0

    def members(self, kind: type[AnyId]) -> list[AnyId]:
        return [
            each for each in self.ids if isinstance(each, kind) and each.exists_with(self.traits)
        ]

    def named(self, kind: type[AnyId], name: str) -> AnyId:
        for member in self.members(kind):
            if member.key == name.lower() and _can_be_named(member):
                return member
        noun = next(noun for noun, each in ID_KINDS.items() if each is kind)
        raise InputError(f"{self.program} on {self.machine} has no {noun} called {name!r}")

    def needed_dialogs(self) -> list[DialogId]:
        return [dialog for dialog in self.members(DialogId) if not dialog.role.optional]

    def action(self, name: str, within: DialogId | None) -> Command:
        """Of a button or menu item within a form, or of a key, which has none."""
        verb, _, rest = (part.strip() for part in name.lower().partition(":"))
        if verb in ("show", "over") and self.is_game:
            dialog = self.named(DialogId, rest)
            if dialog.role.automatic or dialog.role.panel:
                raise InputError(f"only the game itself can show the dialog {rest}")
            return Show(dialog, over=verb == "over")
        action = self.named(ActionId, name)
        if action.role.within:
            self._confine(verb, within, lambda dialog: dialog is action.role.within)
        if action.role.on_panel:
            self._confine(verb, within, lambda dialog: dialog.role.panel)
        if action.role.at_cursor and within is not None:
            raise InputError(f"{verb} acts at the cursor, so it is only for a key")
        return action

    def value(self, name: str, label: str, within: DialogId) -> ValueId:
        value = self.named(ValueId, name)
        if value is Value.NOTE:
            self._confine("the value note", within, lambda dialog: dialog.role.repeats_note)
        if value.role.whole_line and label:
            raise InputError(f"the value {value.key} needs the whole line, so it takes no label")
        return value

    def column(self, name: str, rows: int) -> ValueId:
        for value in self.members(ValueId):
            if value.key == name.lower() and value.role.rows:
                if rows > value.role.rows:
                    raise InputError(f"the column {value.key} has {value.role.rows} rows")
                return value
        raise InputError(f"{self.program} has no column called {name!r}")

    def _confine(
        self, what: str, within: DialogId | None, is_home: Callable[[DialogId], bool]
    ) -> None:
        homes = list(filter(is_home, self.members(DialogId)))
        if not homes:
            raise InputError(f"{self.program} has no dialog for {what}")
        if within not in homes:
            raise InputError(f"{what} belongs in the dialog {' or '.join(d.key for d in homes)}")


def _can_be_named(member: Id) -> bool:
    if isinstance(member, ValueId):
        return not (member.role.column or member.role.rows)
    return isinstance(member, ActionId) or bool(member)
