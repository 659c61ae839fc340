"""A game in words: its part of play scripts, and of `gemhex solve`."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.core.ids import ActionId, Command, DialogId, NoteId
from gemhex.core.inputs import Gesture

Facts = dict[str, Any]


@dataclass(frozen=True)
class Verb:
    """A move of a script. One that is a gesture names a cell."""

    does: Gesture | Command
    after_the_end: bool = False  # it is no mistake once the game has ended
    parse_place: Callable[[str], Cell] | None = None  # if that is not named like a cell
    applies: Callable[[Any, Cell], bool] | None = None  # if elsewhere the gesture is another move


def in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items()) or "-"
    if isinstance(value, list):
        return " ".join(value) or "-"
    return "-" if value is None else str(value)


class Commands:
    options: Sequence[str]  # the settings that a script's first line may give
    verbs: Mapping[str, Verb]

    confirmations: Mapping[DialogId, ActionId] = {}  # how to answer a move's question

    @abstractmethod
    def settings(self, given: Mapping[str, str]) -> Any: ...

    @abstractmethod
    def columns_and_rows(self, settings: Any) -> tuple[int, int]: ...

    @abstractmethod
    def laid_out(self, settings: Any, cells: frozenset[Cell]) -> Any:
        """The game that `at=` describes."""

    def largest_settings(self) -> Any:
        """With `puzzle=`, whose board is known only once the book is read."""
        return self.settings({})

    def settings_for(self, cells: frozenset[Cell], given: Mapping[str, str]) -> Any:
        """With `at=`."""
        return self.settings(given)

    def describe(self, summary: Facts) -> str:
        return "\n".join(f"{key}: {in_words(value)}" for key, value in summary.items())

    def solve(self, game: Any, notes: Mapping[NoteId, list[str]]) -> tuple[Facts, str]:
        """What follows from all that the player can see, as facts and as text."""
        raise InputError("this game has no solver")
