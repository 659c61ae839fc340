"""What the promises mean in Hexmines."""

from collections.abc import Iterator

from gemhex.core.ids import Command
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.ids import HexAction
from gemhex.games.hexmines.native import HexBit
from gemhex.games.hexmines.rules import Status
from gemhex.games.hexmines.view import AID_TILES
from gemhex_tools.promises.referee import Referee
from gemhex_tools.promises.state import State

_KNOWN = HexBit.MINE | HexBit.OPEN | HexBit.FLAG
_TRUE_OF = {
    Aid.SAFE: 0,
    Aid.MINE: HexBit.MINE,
    Aid.PROOF: HexBit.OPEN,
    Aid.WRONG_FLAG: HexBit.FLAG,
}
_MINES_ONLY = bytes(cell & HexBit.MINE for cell in range(256))


def _marks(state: State) -> dict[int, Aid]:
    overlay = state.raw("overlay")
    return {slot: Aid(mark) for slot, mark in enumerate(overlay) if mark} if any(overlay) else {}


class HexminesReferee(Referee):
    held_mark = HexBit.FLAG

    def layout(self, state: State) -> bytes:
        return self.board(state).translate(_MINES_ONLY)

    def has_ended(self, state: State) -> bool:
        return list(Status)[state["game.status"]] is not Status.PLAYING

    def was_given_up(self, state: State) -> bool:
        return list(Status)[state["game.status"]] is Status.ESCAPED

    def secrets_are_shown(self, state: State) -> bool:
        return self.has_ended(state) or any(state.raw("overlay"))

    def replaces_the_game(self, action: Command, before: State, after: State) -> bool:
        return action is HexAction.RETRY

    def hint_tiles(self, state: State) -> dict[int, int]:
        return {slot: AID_TILES[aid] for slot, aid in _marks(state).items()}

    def hint_faults(self, state: State) -> Iterator[str]:
        marks, cells = _marks(state), self.board(state)
        for slot, aid in marks.items():
            # Beside a wrong flag, a mine may have its flag already.
            known = cells[slot] & _KNOWN & ~(HexBit.FLAG if aid is Aid.MINE else 0)
            if known != _TRUE_OF[aid]:
                yield f"the mark {aid.name} is untrue of slot {slot}"
        aids = set(marks.values())
        unflagged = [slot for slot in marks if cells[slot] & _KNOWN == HexBit.MINE]
        can_flag = 0 < len(unflagged) <= state["game.mines"] - state["game.flags"]
        can_follow = can_flag or aids & {Aid.SAFE, Aid.WRONG_FLAG}
        if marks and not can_follow and state.note and state.note is not HintNote.HINT_OUT_OF_FLAGS:
            yield "the hint asks for what cannot be done"


REFEREE = HexminesReferee()
