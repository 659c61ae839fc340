"""A held pen, or a five-way's held centre, does what it shows."""

from collections.abc import Iterator

from gemhex.core.inputs import HardKey, KeyMove, KeyName, Pointer
from gemhex_tools.promises.promise import Change, Promise
from gemhex_tools.promises.screen import Picture
from gemhex_tools.promises.state import State


class HoldPromise(Promise):
    words = "what a held pen previews is what its release does, or it does nothing"
    _held = False  # at some time in this stroke
    _previewed_mark = False
    _pen_is_down = False

    def check_screen(self, state: State, picture: Picture) -> Iterator[str]:
        if state["held"] and state["cursor"]:
            tile = self.skin.descriptor.view.tiles["HELD"]
            self._held = True
            self._previewed_mark |= bool(
                self.referee.held_mark and picture.shows(tile, state["cursor"])
            )
        return iter(())

    def check_change(self, change: Change) -> Iterator[str]:
        cause, pen_was_down = change.cause, self._pen_is_down
        if isinstance(cause, Pointer):
            self._pen_is_down = bool(cause.buttons)
            begins, ends = self._pen_is_down and not pen_was_down, not self._pen_is_down
        else:
            begins = cause == HardKey(KeyName.CENTRE, KeyMove.PRESS) and not pen_was_down
            ends = cause == HardKey(KeyName.CENTRE, KeyMove.RELEASE) and not pen_was_down
        if begins:
            self._held = self._previewed_mark = False
        if not ends:
            return
        held, marks = self._held, self._previewed_mark
        self._held = self._previewed_mark = False
        before, after = change.before.raw("game.cell"), change.after.raw("game.cell")
        changed = [slot for slot, cell in enumerate(before) if cell != after[slot]]
        if not held or not changed:
            return
        cursor = change.before["cursor"]
        if not change.before["held"] or not cursor:
            yield "a hold that no longer showed has changed the board"
        elif marks and (changed != [cursor] or not after[cursor] & self.referee.held_mark):
            yield "the pen showed a mark, and did something else"
