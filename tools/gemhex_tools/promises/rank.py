"""The score table is earned."""

from collections.abc import Iterator

from gemhex.shell.skin import Skin
from gemhex_tools.promises.promise import Change, Promise
from gemhex_tools.promises.referee import Referee


class RankPromise(Promise):
    words = "a ranked game is one whose hidden layout the player has never been shown"

    def __init__(self, skin: Skin, referee: Referee) -> None:
        super().__init__(skin, referee)
        # And whether the game could write that down: on a protected disk, none can.
        self._shown: dict[bytes | None, bool] = {}

    def forget(self) -> None:
        self._shown.clear()

    def check_change(self, change: Change) -> Iterator[str]:
        state, referee = change.after, self.referee
        layout = referee.layout(state)
        if referee.secrets_are_shown(state):
            self._shown.setdefault(layout, not change.disk_fails)
        if change.is_step("switch"):
            # Only in a script does a new launch deal what the last one did.
            self._shown = {layout: True} if self._shown.get(layout) else {}
        if layout in self._shown and state["round.ranked"] and not referee.has_ended(state):
            yield "this game is ranked"
