"""What every promise is given, and how it answers."""

from collections.abc import Iterable
from dataclasses import dataclass

from gemhex.core.inputs import Input
from gemhex.play.steps import SystemStep
from gemhex.shell.skin import Skin
from gemhex_tools.promises.purposes import Purpose
from gemhex_tools.promises.referee import Referee
from gemhex_tools.promises.screen import Picture
from gemhex_tools.promises.state import State


@dataclass(frozen=True)
class Change:
    cause: Input | SystemStep
    purpose: Purpose
    before: State
    after: State
    disk_fails: bool

    def is_step(self, verb: str) -> bool:
        return isinstance(self.cause, SystemStep) and self.cause.verb == verb


class Promise:
    """Each check yields what is wrong."""

    words: str

    def __init__(self, skin: Skin, referee: Referee) -> None:
        self.skin, self.referee = skin, referee

    def check_change(self, change: Change) -> Iterable[str]:
        return ()

    def check_screen(self, state: State, picture: Picture) -> Iterable[str]:
        return ()

    def forget(self) -> None:
        """The state was written from outside, as a script's deal is."""

    def is_unfinished(self, state: State) -> bool:
        return bool(state["round.started"]) and not self.referee.has_ended(state)
