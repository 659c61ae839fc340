"""What the promises mean in Gem Hunt."""

from gemhex.core.ids import Command
from gemhex.core.shell_ids import Action
from gemhex.games.gemhunt.native import GemBit
from gemhex.games.gemhunt.rules import Status
from gemhex_tools.promises.referee import Referee
from gemhex_tools.promises.state import State

_GEMS_ONLY = bytes(not cell & GemBit.LASER and cell & GemBit.GEM for cell in range(256))


def _hunt(state: State) -> str:
    """Where the game that counts is: practice puts it aside."""
    return "extras.waiting" if list(Status)[state["game.status"]] is Status.PRACTICE else "game"


def _status(state: State) -> Status:
    return list(Status)[state[f"{_hunt(state)}.status"]]


class GemHuntReferee(Referee):
    held_mark = GemBit.EMPTY

    def board(self, state: State) -> bytes:
        return state.raw(f"{_hunt(state)}.cell")

    def layout(self, state: State) -> bytes:
        return self.board(state).translate(_GEMS_ONLY)

    def has_ended(self, state: State) -> bool:
        return _status(state) is not Status.PLAYING

    def was_given_up(self, state: State) -> bool:
        return _status(state) is Status.GIVEN_UP

    def replaces_the_game(self, action: Command, before: State, after: State) -> bool:
        """By the rules, a new number of gems applies at once until the first shot."""
        chosen = before.raw("choices") != after.raw("choices")
        more_or_fewer = before["game.gems"] != after["game.gems"]
        return action is Action.APPLY and chosen and more_or_fewer and not before["game.shots"]


REFEREE = GemHuntReferee()
