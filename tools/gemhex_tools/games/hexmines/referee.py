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
_DARK, _FLAGGED_MINE = 0, HexBit.MINE | HexBit.FLAG
_TRUE_OF: dict[Aid, set[int]] = {
    Aid.SAFE: {_DARK},
    Aid.MINE: {HexBit.MINE, _FLAGGED_MINE},  # beside a wrong flag, it may have its flag already
    Aid.PROOF: {HexBit.OPEN},
    Aid.OTHER_PROOF: {HexBit.OPEN},
    Aid.SHARED: {_DARK, HexBit.FLAG, HexBit.MINE, _FLAGGED_MINE},
    Aid.WRONG_FLAG: {HexBit.FLAG},
}
_MINES_ONLY = bytes(cell & HexBit.MINE for cell in range(256))


def _marks(state: State) -> dict[int, Aid]:
    overlay = state.raw("overlay")
    return {slot: Aid(mark) for slot, mark in enumerate(overlay) if mark} if any(overlay) else {}


def _is_true(aid: Aid, cell: int, of_a_verdict: bool) -> bool:
    """A verdict is about the position before a move, which may have opened other hexes too."""
    known = cell & _KNOWN
    before = {known & ~HexBit.OPEN, known ^ (HexBit.OPEN | HexBit.FLAG)}
    was_true = of_a_verdict and known & HexBit.OPEN and before & _TRUE_OF[aid]
    return known in _TRUE_OF[aid] or bool(was_true)


class HexminesReferee(Referee):
    held_mark = HexBit.FLAG

    def layout(self, state: State) -> bytes:
        return self.board(state).translate(_MINES_ONLY)

    def has_ended(self, state: State) -> bool:
        return list(Status)[state["game.status"]] is not Status.PLAYING

    def was_given_up(self, state: State) -> bool:
        return list(Status)[state["game.status"]] is Status.ESCAPED

    def secrets_are_shown(self, state: State) -> bool:
        """A verdict is paid for with a life."""
        shows_hint = any(state.raw("overlay")) and not state["extras.shows_verdict"]
        return self.has_ended(state) or shows_hint

    def replaces_the_game(self, action: Command, before: State, after: State) -> bool:
        return action is HexAction.RETRY

    def hint_tiles(self, state: State) -> dict[int, int]:
        return {slot: AID_TILES[aid] for slot, aid in _marks(state).items()}

    def hint_faults(self, state: State) -> Iterator[str]:
        marks, cells = _marks(state), self.board(state)
        is_verdict = bool(state["extras.shows_verdict"])
        for slot, aid in marks.items():
            if not _is_true(aid, cells[slot], is_verdict):
                yield f"the mark {aid.name} is untrue of slot {slot}"
        if is_verdict:
            return
        shared = [cells[slot] & HexBit.MINE for slot in marks if marks[slot] is Aid.SHARED]
        if shared and sorted(shared) != [0, HexBit.MINE]:
            yield "the shared hexes are not two with one mine"
        aids = set(marks.values())
        mines = [slot for slot in marks if marks[slot] is Aid.MINE]
        unflagged = [slot for slot in mines if not cells[slot] & HexBit.FLAG]
        can_flag = 0 < len(unflagged) <= state["game.mines"] - state["game.flags"]
        can_follow = can_flag or aids & {Aid.SAFE, Aid.WRONG_FLAG}
        if marks and not can_follow and state.note and state.note is not HintNote.HINT_OUT_OF_FLAGS:
            yield "the hint asks for what cannot be done"


REFEREE = HexminesReferee()
