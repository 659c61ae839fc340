"""What a game's flow gives the shell, as targets/shell/game.h lists it for the C."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from gemhex.core.cells import Cell
from gemhex.core.ids import (
    ActionId,
    ChoiceId,
    Command,
    CounterId,
    NoteId,
    ValueId,
)
from gemhex.core.inputs import Gesture
from gemhex.core.scores import Score
from gemhex.core.shell_ids import Action, Note
from gemhex.storage.fields import Group, Reader

if TYPE_CHECKING:
    from gemhex.shell.descriptor import Descriptor


class Rules(Protocol):
    """One game, from its deal to its end."""

    @property
    def over(self) -> bool: ...

    def summary(self) -> dict[str, object]: ...


Game = TypeVar("Game", bound=Rules)


class Hooks(Generic[Game]):
    game: Game
    descriptor: "Descriptor"

    # What each game must add.

    @abstractmethod
    def settings(self) -> Any:
        """Those that `choices` stand for."""

    @abstractmethod
    def choices_for(self, settings: Any) -> dict[ChoiceId, int]: ...

    @abstractmethod
    def dealt(self, settings: Any, seed: int) -> Game: ...

    @abstractmethod
    def point(self, gesture: Gesture, cell: Cell | None) -> None:
        """On a cell, or beside the board."""

    @abstractmethod
    def act_on_game(self, action: ActionId) -> None:
        """GIVE_UP, AFTER_PANEL, and the game's own."""

    @abstractmethod
    def step(self, cell: Cell | None, down: int, right: int) -> Cell:
        """Where the keyboard cursor goes; from None, where it first appears."""

    @abstractmethod
    def counters(self) -> dict[CounterId, int]: ...

    @abstractmethod
    def points(self) -> int: ...

    @abstractmethod
    def position_fields(self) -> Group: ...

    @abstractmethod
    def read_position(self, fields: Reader) -> None:
        """Raises InputError for a position that no game can reach."""

    # What each game may add.

    def greet(self, first_time: bool) -> None:
        """At each launch."""

    def setting_changed(self, choice: ChoiceId) -> None:
        """By APPLY, once all are adopted."""

    def note_action(self) -> Command:
        """What a tap or a click on the note does."""
        return Action.NONE

    def hold_marks(self, cell: Cell) -> bool:
        """Whether a held pen would put the mark of the tile HELD there. Only such a hold slides."""
        return True

    def clear_extras(self) -> None:
        """Forgets the game's own part of the position, before it is read."""

    def preference_fields(self) -> Group:
        return {}

    def read_preferences(self, fields: Reader) -> None:
        """A field that is missing takes its default."""

    def laid_puzzle(self, description: Any) -> Game:
        assert self.descriptor.puzzles
        game: Game = self.descriptor.puzzles.begin(description)
        return game

    def progress_fields(self) -> Group:
        """Beside that of the book."""
        return {}

    def read_progress(self, fields: Reader) -> None:
        """A field that is missing takes its default."""

    def overlay_is_possible(self, cell: Cell, mark: int) -> bool:
        return False

    def score_is_possible(self, score: Score) -> bool:
        return True

    def value_text(self, value: ValueId) -> str | list[str] | NoteId | None:
        """For the game's own values, and in place of the shell's. A note gives its first line."""
        return None

    def banner(self) -> tuple[NoteId, int]:
        """The word, and the number that follows it unless that is 0."""
        return Note.NONE, 0

    def drag(self, start: Cell | None, end: Cell | None, first: bool) -> bool:
        """A stroke of the secondary gesture has moved on. Whether the game takes it for its own.

        Until it does, each move is the `first`. Once it has, the stroke's end does nothing.
        """
        return False
