"""The scroll buttons and the five-way navigator."""

from typing import Any

from gemhex.core.inputs import Gesture, HardKey, KeyMove, KeyName
from gemhex.core.shell_ids import Action, Choice, Dialog, Note
from gemhex.forms.form import Kind
from gemhex.forms.paging import dialog_keys
from gemhex.shell.app import App
from gemhex.shell.play_screen import note_rect
from gemhex.shell.skin import Skin

_ARROWS = {
    KeyName.UP: Action.UP,
    KeyName.DOWN: Action.DOWN,
    KeyName.LEFT: Action.LEFT,
    KeyName.RIGHT: Action.RIGHT,
}
_OFFERS = {KeyName.UP: Note.TOP_EDGE, KeyName.DOWN: Note.BOTTOM_EDGE}
_BACKWARDS = (KeyName.SCROLL_UP, KeyName.UP, KeyName.LEFT)


class Keys:
    def __init__(self, app: App[Any], skin: Skin) -> None:
        self._app, self._skin = app, skin
        self.centre_is_down = False  # on the board, where it stands for the pen

    def take(self, key: HardKey) -> None:
        app = self._app
        if key.move is KeyMove.RELEASE:
            if key.name is KeyName.CENTRE and self.centre_is_down:
                self._centre_up()
        elif key.move is KeyMove.PRESS or (key.name in _ARROWS and not app.dialogs):
            self.cancel()
            if app.dialogs:
                self._press_in_dialog(key.name)
            elif key.name is KeyName.CENTRE:
                self.centre_is_down = not self.tap_note()
            elif key.name in _ARROWS:
                self._move(key)
            else:
                self._switch_mode()

    def cancel(self) -> None:
        """Any other input takes the centre's press back."""
        self.centre_is_down = self._app.held = False

    def tap_note(self, aimed: bool = True) -> bool:
        """Any tap puts the note away. Returns whether it was `aimed` at it, and ends there."""
        app, note, action = self._app, self._app.note, self._app.note_action()
        taken = aimed and note is not Note.OVER and note_rect(self._skin, app) is not None
        app.note = Note.NONE
        if taken and note is Note.TOP_EDGE:
            self._switch_mode()
        elif taken:
            app.act(action)
        return taken

    def _centre_up(self) -> None:
        app = self._app
        tap = Gesture.SECONDARY if app.choices[Choice.MODE] else Gesture.PRIMARY
        gesture = Gesture.BOTH if app.held else tap
        self.cancel()
        app.act(Action[gesture.name])

    def _move(self, key: HardKey) -> None:
        """A push against the top or the bottom offers what lies beyond the board."""
        app = self._app
        before, note, offer = app.cursor, app.note, _OFFERS.get(key.name, Note.NONE)
        app.note = Note.NONE
        app.act(_ARROWS[key.name])
        if app.cursor == before and note is not offer and key.move is KeyMove.PRESS:
            app.note, app.note_low = offer, key.name is KeyName.UP

    def _switch_mode(self) -> None:
        for widget in self._skin.ui.forms[Dialog.PLAY].of_kind(Kind.CHOICE):
            if widget.target is Choice.MODE:
                self._app.choose(Choice.MODE, 1 - self._app.choices[Choice.MODE])

    def _press_in_dialog(self, name: KeyName) -> None:
        keys = dialog_keys(self._skin.ui.forms, self._app.dialogs.top)
        turn = keys.back if name in _BACKWARDS else keys.forward
        self._app.act(keys.centre if name is KeyName.CENTRE else turn)
