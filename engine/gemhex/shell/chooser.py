"""The floppy's chooser, which has a button for each game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gemhex.core.ids import ActionId, ActionRole, Id
from gemhex.core.shell_ids import Action, Dialog
from gemhex.shell.descriptor import Descriptor, Program

CHOOSER_NAME = "chooser"


@dataclass(frozen=True, eq=False, kw_only=True)
class Chooser(Program):
    games: Mapping[ActionId, Descriptor]

    @property
    def vocabulary(self) -> list[Id]:
        dialogs = (Dialog.PLAY, Dialog.TITLE, Dialog.UNREADABLE)
        return [*dialogs, Action.NONE, Action.CLOSE, Action.LEAVE, *self.games]


def chooser_of(games: Sequence[Descriptor]) -> Chooser:
    declare: Any = ActionId
    actions = declare("Run", {f"RUN_{game.name.upper()}": ActionRole() for game in games})
    return Chooser(
        name=CHOOSER_NAME, own_ids=[actions], games=dict(zip(actions, games, strict=True))
    )
