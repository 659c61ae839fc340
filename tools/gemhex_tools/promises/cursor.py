"""The five-way's cursor can be followed."""

from collections.abc import Iterator

from gemhex.core.inputs import HardKey, KeyName
from gemhex_tools.promises.promise import Change, Promise
from gemhex_tools.promises.screen import Picture, note_rect
from gemhex_tools.promises.state import State


class CursorPromise(Promise):
    words = "only the five-way's centre makes a move, and a cursor that has moved can be seen"
    _moved = False  # by the latest input

    def check_change(self, change: Change) -> Iterator[str]:
        before, after, cause = change.before, change.after, change.cause
        steers = isinstance(cause, HardKey) and cause.name is not KeyName.CENTRE
        self._moved = steers and before["cursor"] != after["cursor"]
        if steers and before.raw("game.cell") != after.raw("game.cell"):
            yield "a key has changed the board"

    def forget(self) -> None:
        self._moved = False

    def check_screen(self, state: State, picture: Picture) -> Iterator[str]:
        tile, slot = self.skin.descriptor.view.tiles["CURSOR"], state["cursor"]
        if not self._moved:
            return
        if not slot or note_rect(self.skin, state) or picture.shows(tile, slot) is False:
            yield "the cursor is not in plain view"
