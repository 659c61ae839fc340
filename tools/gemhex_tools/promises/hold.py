"""A held pen does what it shows."""

from collections.abc import Iterator

from gemhex.core.inputs import Pointer
from gemhex_tools.promises.promise import Change, Promise
from gemhex_tools.promises.screen import Picture
from gemhex_tools.promises.state import State


class HoldPromise(Promise):
    words = "what a held pen previews is what its release does, or it does nothing"
    _held = False  # at some time in this stroke
    _previewed_mark = False

    def check_screen(self, state: State, picture: Picture) -> Iterator[str]:
        if state["held"] and state["cursor"]:
            tile = self.skin.descriptor.view.tiles["HELD"]
            self._held = True
            self._previewed_mark |= bool(
                self.referee.held_mark and picture.shows(tile, state["cursor"])
            )
        return iter(())

    def check_change(self, change: Change) -> Iterator[str]:
        if not isinstance(change.cause, Pointer) or change.cause.buttons:
            return
        held, marks, self._held, self._previewed_mark = (
            self._held,
            self._previewed_mark,
            False,
            False,
        )
        before, after = change.before.raw("game.cell"), change.after.raw("game.cell")
        changed = [slot for slot, cell in enumerate(before) if cell != after[slot]]
        if not held or not changed:
            return
        cursor = change.before["cursor"]
        if not change.before["held"] or not cursor:
            yield "a hold that no longer showed has changed the board"
        elif marks and (changed != [cursor] or not after[cursor] & self.referee.held_mark):
            yield "the pen showed a mark, and did something else"
