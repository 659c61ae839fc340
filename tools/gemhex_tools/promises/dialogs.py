"""Dialogs are tidy, and are no trap."""

from collections.abc import Iterator

from gemhex.core.geometry import Rect
from gemhex.core.ids import ActionId
from gemhex.core.shell_ids import Action
from gemhex.forms.form import Form, Kind
from gemhex.forms.notes import NOTE_MARGIN
from gemhex_tools.promises.promise import Change, Promise
from gemhex_tools.promises.screen import Picture, note_rect
from gemhex_tools.promises.state import State

_FRAME = 2  # of a box, or around a control
_SHIFT_SIGN = 14  # the system may show the state of Graffiti in a dialog's corner


class DialogPromise(Promise):
    words = "every dialog can be left, and all text lies inside its box"

    def check_change(self, change: Change) -> Iterator[str]:
        dialog, purpose = change.before.dialog, change.purpose
        closes = purpose.certain and purpose.actions == (Action.CLOSE,)
        if dialog and closes and change.after.dialog is dialog:
            yield f"the dialog {dialog.key} stays open"

    def check_screen(self, state: State, picture: Picture) -> Iterator[str]:
        if state.dialog:
            yield from self._check_dialog(self.skin.ui.forms[state.dialog], picture)
        elif note := note_rect(self.skin, state):
            text = note.grown(-NOTE_MARGIN)
            if not picture.is_blank(note.grown(-_FRAME), [text._replace(height=note.height)]):
                yield f"the note {state.note.key} runs over its edge"

    def _check_dialog(self, form: Form, picture: Picture) -> Iterator[str]:
        actions = (button.target for button in form.of_kind(Kind.BUTTON))
        if not any(isinstance(action, ActionId) and action for action in actions):
            yield f"no button closes the dialog {form.dialog.key}"
        box = next((each.rect for each in form.of_kind(Kind.BOX)), form.rect)
        top = self.skin.screen.machine.form_style.top
        body = box._replace(y=box.y + top, height=box.height - top).grown(-_FRAME)
        filled = [each.rect for each in form.of_kind(Kind.TEXT, Kind.VALUE, Kind.TILE, Kind.FIELD)]
        filled += [each.rect.grown(_FRAME) for each in form.of_kind(Kind.BUTTON, Kind.CHOICE)]
        if form.of_kind(Kind.FIELD):
            filled.append(
                Rect(box.right - _SHIFT_SIGN, box.bottom - _SHIFT_SIGN, *[_SHIFT_SIGN] * 2)
            )
        if not picture.is_blank(body, filled):
            yield f"something in the dialog {form.dialog.key} runs over its edge"
