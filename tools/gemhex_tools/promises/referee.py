"""What the promises mean in one game. Without its own referee, a game is held to fewer."""

from collections.abc import Iterable, Mapping

from gemhex.core.ids import Command
from gemhex.shell.descriptor import Descriptor
from gemhex_tools.games import modules_named
from gemhex_tools.promises.state import State


class Referee:
    held_mark = 0  # the bit of a cell that the tile HELD stands for

    def board(self, state: State) -> bytes:
        """The slots of the game that counts."""
        return state.raw("game.cell")

    def layout(self, state: State) -> bytes | None:
        """What is hidden."""
        return None

    def has_ended(self, state: State) -> bool:
        return False

    def was_given_up(self, state: State) -> bool:
        return False

    def secrets_are_shown(self, state: State) -> bool:
        return self.has_ended(state)

    def replaces_the_game(self, action: Command, before: State, after: State) -> bool:
        """Whether that is the whole purpose of an action that the shell does not know so."""
        return False

    def hint_tiles(self, state: State) -> Mapping[int, int]:
        """By slot: what a hint wants seen."""
        return {}

    def hint_faults(self, state: State) -> Iterable[str]:
        return ()


def referee_for(game: Descriptor) -> Referee:
    module = dict(modules_named("referee")).get(game.name)
    return module.REFEREE if module else Referee()
