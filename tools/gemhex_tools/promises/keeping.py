"""Nothing of the player's is thrown away by accident."""

from collections.abc import Iterator

from gemhex.core.book_ids import BookAction, PlayAction
from gemhex.core.scores import PLACES
from gemhex.core.shell_ids import Action
from gemhex.core.traits import Trait
from gemhex.play.steps import SystemStep
from gemhex_tools.promises.promise import Change, Promise
from gemhex_tools.promises.state import State

_END_THE_GAME = {
    Action.NEW_NOW,
    Action.START,
    Action.PLAY_CODE,
    Action.GIVE_UP,
    BookAction.NEXT_PUZZLE,
    *PlayAction,
}
_DROP_THE_SCORE = {Action.QUIT_NOW, Action.REPLACE_AND_QUIT, Action.LEAVE}


def _deserves_a_place(merit: int, state: State) -> bool:
    return sum(each >= merit for each in state.table_merits) < PLACES


class KeepingPromise(Promise):
    words = "an unfinished game or an unsaved score is thrown away only on purpose"
    _excused = False  # the player has quit without saving, or the file was spoilt since

    def check_change(self, change: Change) -> Iterator[str]:
        if change.is_step("switch"):
            yield from self._over_a_launch(change)
            self._excused = False
            return
        if change.before["running"]:
            self._excused = Action.LEAVE in change.purpose.actions and not change.after["running"]
        self._excused |= change.cause == SystemStep("spoil", "game") and not change.after["running"]
        if self._loses_the_game(change) and not self._is_meant(change):
            yield "the unfinished game is gone"
        dropped = _DROP_THE_SCORE.intersection(change.purpose.actions)
        ends = change.before["running"] and not change.after["running"]
        if not dropped and self._loses_the_score(change, ends=bool(ends)):
            yield "the unsaved score is gone"

    def _over_a_launch(self, change: Change) -> Iterator[str]:
        """Switching off in mid-game is no input, and a full disk no fault of the game."""
        before, board = change.before, self.referee.board
        suspends = self.skin.screen.has(Trait.SUSPENDS)
        if self._excused or (change.disk_fails if suspends else before["running"]):
            return
        if self.is_unfinished(before) and board(before) != board(change.after):
            yield "the unfinished game has not come back"
        if suspends and self._loses_the_score(change, ends=False):
            yield "the unsaved score has not come back"

    def _loses_the_game(self, change: Change) -> bool:
        before, after, referee = change.before, change.after, self.referee
        replaced = not after["round.started"] or referee.layout(before) != referee.layout(after)
        known = referee.layout(before) is not None
        return known and self.is_unfinished(before) and (replaced or referee.was_given_up(after))

    def _is_meant(self, change: Change) -> bool:
        return any(
            action in _END_THE_GAME
            or self.referee.replaces_the_game(action, change.before, change.after)
            for action in change.purpose.actions
        )

    def _loses_the_score(self, change: Change, ends: bool) -> bool:
        """A better one may take its place."""
        before, after = change.before, change.after
        merit = before.waiting_merit
        if merit is None or not _deserves_a_place(merit, before):
            return False
        waits = not ends and after.waiting_merit is not None and after.waiting_merit >= merit
        # The table is read again for each entry, and may have lost others.
        entered = merit in after.table_merits and after.waiting_merit != merit
        return not (waits or entered) and _deserves_a_place(merit, after)
