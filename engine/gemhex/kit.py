"""All that a game from outside Gemhex imports. docs/own-game.md says what each name is for.

A later kit adds to this, and takes nothing away. targets/kit/gemhex.h is its other half.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from gemhex.core.cells import Cell, names
from gemhex.core.errors import InputError
from gemhex.core.ids import (
    ActionId,
    ActionRole,
    ChoiceId,
    ChoiceRole,
    CounterId,
    CounterRole,
    DialogId,
    DialogRole,
    Id,
    SoundId,
)
from gemhex.core.ids import Role as SoundRole
from gemhex.core.inputs import Gesture
from gemhex.core.records import Member
from gemhex.core.rng import Rng
from gemhex.core.scores import Score
from gemhex.core.shell_ids import Action, Dialog, Sound
from gemhex.core.tables import Table
from gemhex.graphics.boards import Board
from gemhex.graphics.displays import COMPACT, WIDE, Layout
from gemhex.graphics.sheets import DIGIT_TILES, Sheet
from gemhex.play.operator import Steps
from gemhex.play.player import Player
from gemhex.shell.app import App
from gemhex.shell.commands import Commands, Verb
from gemhex.shell.hooks import Rules
from gemhex.shell.native import Native
from gemhex.shell.view import CellPicture, View
from gemhex.storage.fields import Group, Reader, require

KIT_VERSION = 1

__all__ = [
    "COMPACT",
    "DIGIT_TILES",
    "KIT_VERSION",
    "WIDE",
    "Action",
    "ActionId",
    "ActionRole",
    "Board",
    "Cell",
    "CellPicture",
    "ChoiceId",
    "ChoiceRole",
    "Commands",
    "CounterId",
    "CounterRole",
    "Dialog",
    "DialogId",
    "DialogRole",
    "Flow",
    "Game",
    "Gesture",
    "Group",
    "InputError",
    "Layout",
    "Member",
    "Native",
    "Player",
    "Reader",
    "Rng",
    "Sheet",
    "Sound",
    "SoundId",
    "SoundRole",
    "Steps",
    "Table",
    "Verb",
    "View",
    "names",
    "require",
]

_Rules = TypeVar("_Rules", bound=Rules)


class Flow(App[_Rules]):
    """What the player's input does. These methods have namesakes in gemhex.h."""

    def moved(self) -> None:
        """From the first move on, a game is saved, and New asks before it is left."""
        self.round.started = True

    def win(self) -> None:
        """Shows the dialog `win`, and holds `points()` for the score table."""
        scores, points = self.scores, self.points()
        scores.new_best = self.round.ranked and points > (scores.best.points if scores.best else 0)
        if scores.new_best:
            scores.best = Score(points, merit=points)
        self.dialogs.show(Dialog.WIN)

    def act_on_game(self, action: ActionId) -> None:
        """A game with actions of its own passes the others on to this."""
        if action is Action.GIVE_UP:
            self.deal_next()
        elif action is Action.AFTER_PANEL and self.scores.new_best and self.scores.best_qualifies:
            self.dialogs.show(Dialog.NAME)


@dataclass(frozen=True, kw_only=True)
class Game:
    """The parts of a game. Its `__init__.py` has one, called GAME."""

    kinds: Sequence[Any]  # its settings, as game codes number them; new ones go last
    ids: Sequence[type[Id]]
    flow: type[Flow[Any]]
    view: View
    native: Native
    commands: Commands
    player: type[Player]
