"""What the promises mean in Gem Hunt."""

from collections.abc import Iterator

from gemhex.core.ids import Command
from gemhex.core.shell_ids import Action
from gemhex.games.gemhunt.ids import Glow
from gemhex.games.gemhunt.native import GemBit
from gemhex.games.gemhunt.rules import CELLS, Laser, Status, signature
from gemhex.games.gemhunt.slots import gem_slot
from gemhex.games.gemhunt.view import GemTile
from gemhex_tools.promises.referee import Referee
from gemhex_tools.promises.state import State

_ON_LASERS, _ON_SQUARES = (Glow.PROOF, Glow.FIRE), (Glow.GEM, Glow.EMPTY, Glow.OTHER)
_GEMS_ONLY = bytes(not cell & GemBit.LASER and cell & GemBit.GEM for cell in range(256))


def _hunt(state: State) -> str:
    """Where the game that counts is: practice and the lessons put it aside."""
    return "extras.waiting" if state["extras.waiting.gems"] else "game"


def _status(state: State) -> Status:
    return list(Status)[state[f"{_hunt(state)}.status"]]


def _hinted(state: State) -> dict[int, int]:
    """By slot, the marks of a hint on show."""
    if _hunt(state) != "game" or _status(state) is not Status.PLAYING:
        return {}
    marks = enumerate(zip(state.raw("game.cell"), state.raw("overlay"), strict=True))
    return {
        slot: glow
        for slot, (cell, glow) in marks
        if glow in (_ON_LASERS if cell & GemBit.LASER else _ON_SQUARES)
    }


def _exits(gems: set[int]) -> list[Laser | None]:
    return signature({cell for cell in CELLS if gem_slot(cell) in gems})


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

    def secrets_are_shown(self, state: State) -> bool:
        return self.has_ended(state) or bool(_hinted(state))

    def hint_tiles(self, state: State) -> dict[int, int]:
        cells = state.raw("game.cell")
        tiles: dict[int, int] = {}
        for slot, glow in _hinted(state).items():
            if glow == Glow.EMPTY and not cells[slot] & GemBit.EMPTY:
                tiles[slot] = GemTile.WRONG if cells[slot] & GemBit.MARK else GemTile.HINT_EMPTY
            elif glow not in (Glow.EMPTY, Glow.PROOF):
                tiles[slot] = GemTile.FRAME
        return tiles

    def hint_faults(self, state: State) -> Iterator[str]:
        cells, hinted = state.raw("game.cell"), _hinted(state)
        for slot, glow in hinted.items():
            has_gem, has_result = cells[slot] & GemBit.GEM, cells[slot] & GemBit.RESULT
            if (glow == Glow.GEM and not has_gem) or (glow == Glow.EMPTY and has_gem):
                yield "the hint is wrong about a square"
            if glow == Glow.PROOF and not has_result:
                yield "the hint rests on a laser that shows nothing"
            if glow == Glow.FIRE and (has_result or state["round.puzzle"]):
                yield "the hint names a laser that cannot be fired"
        gems = {slot for slot, gem in enumerate(self.layout(state)) if gem}
        twin = {slot for slot, glow in hinted.items() if glow == Glow.OTHER}
        if twin and _exits(twin) != _exits(gems):
            yield "the hint's layout would not win"

    def replaces_the_game(self, action: Command, before: State, after: State) -> bool:
        """By the rules, a new number of gems applies at once until the first shot."""
        chosen = before.raw("choices") != after.raw("choices")
        more_or_fewer = before["game.gems"] != after["game.gems"]
        return action is Action.APPLY and chosen and more_or_fewer and not before["game.shots"]


REFEREE = GemHuntReferee()
