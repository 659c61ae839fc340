"""A hint helps."""

from collections.abc import Iterator

from gemhex.core.inputs import Pointer
from gemhex_tools.promises.promise import Change, Promise
from gemhex_tools.promises.screen import Picture, note_rect
from gemhex_tools.promises.state import State


class HintPromise(Promise):
    words = "a hint is true of the hidden layout, can be followed, and can be seen"
    _is_down = False
    _on_note = False  # the pen came down there

    def check_change(self, change: Change) -> Iterator[str]:
        before, after, cause = change.before, change.after, change.cause
        yield from self.referee.hint_faults(after)
        if not isinstance(cause, Pointer) or not self.skin.display.layout.crowded:
            return
        note = note_rect(self.skin, before)
        tapped = cause.buttons and not before.dialog and note and note.holds(cause.x, cause.y)
        if tapped and not self._is_down and self.referee.hint_tiles(before):
            self._on_note = True
        if self._on_note and (after.note or after.raw("overlay") != before.raw("overlay")):
            yield "a tap on the note does not lay bare the marks beneath it"
        self._is_down = bool(cause.buttons)
        self._on_note &= self._is_down

    def check_screen(self, state: State, picture: Picture) -> Iterator[str]:
        note = note_rect(self.skin, state)
        for slot, tile in () if state.dialog else self.referee.hint_tiles(state).items():
            rect = picture.rect_of(slot)
            covered = (note and note.overlaps(rect)) or picture.is_behind_pointer(rect)
            # A cursor's outline reaches its neighbours.
            if not covered and not state["cursor"] and picture.shows(tile, slot) is False:
                yield f"the mark at {rect.x},{rect.y} is not on the screen"
