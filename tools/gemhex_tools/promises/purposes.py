"""What a player meant by an input, going by the labels that he could see."""

from dataclasses import dataclass

from gemhex.core.book_ids import BookDialog
from gemhex.core.ids import Command
from gemhex.core.inputs import KEY_NAMES, Buttons, HardKey, Input, Key, KeyMove, KeyName, Pointer
from gemhex.core.shell_ids import Action
from gemhex.forms.form import Form, Kind, Widget
from gemhex.play.steps import SystemStep
from gemhex.shell.skin import Skin
from gemhex_tools.promises.state import State


@dataclass(frozen=True)
class Purpose:
    actions: tuple[Command, ...] = ()  # one of these, if any
    certain: bool = False


class Purposes:
    def __init__(self, skin: Skin) -> None:
        self._ui = skin.ui
        self.pointer: Pointer | None = None  # until it moves, it is where the machine puts it
        self._pressed: Widget | None = None
        self._escaped = False

    def of(self, cause: Input | SystemStep, before: State) -> Purpose:
        form = self._ui.forms[before.dialog]
        if isinstance(cause, Pointer):
            return self._of_pointer(cause, form)
        if isinstance(cause, Key):
            return self._of_key(cause, form)
        if isinstance(cause, HardKey):
            return self._of_hard_key(cause, form)
        if cause.verb == "switch":
            self.pointer, self._pressed, self._escaped = None, None, False
        if cause.verb not in ("menu", "shortcut") or form.dialog:
            return Purpose()
        names = {
            (item.text if cause.verb == "menu" else item.shortcut).lower(): (item.action,)
            for item in self._ui.menu_items()
        }
        return Purpose(names.get(cause.argument, ()))

    def _of_pointer(self, now: Pointer, form: Form) -> Purpose:
        held, self.pointer = self.pointer.buttons if self.pointer else Buttons(0), now
        self._escaped &= not now.buttons & ~held
        near = [
            each for each in form.of_kind(Kind.BUTTON) if each.rect.grown(1).holds(now.x, now.y)
        ]
        under = next((each for each in near if each.rect.holds(now.x, now.y)), None)
        pressed = self._pressed
        if now.buttons != held:
            self._pressed = under if not held and now.buttons == Buttons.LEFT else None
        if under and under is pressed and not now.buttons:
            return Purpose((under.target,), certain=True)
        return Purpose((*(each.target for each in near), *form.clicks))

    def _of_hard_key(self, key: HardKey, form: Form) -> Purpose:
        if key != HardKey(KeyName.CENTRE, KeyMove.PRESS) or not form.dialog:
            return Purpose()
        first = form.of_kind(Kind.BUTTON)[0].target
        return Purpose((Action.CLOSE if form.dialog is BookDialog.BOOK else first,), certain=True)

    def _of_key(self, key: Key, form: Form) -> Purpose:
        name, self._pressed = KEY_NAMES.get(key.code), None
        again, self._escaped = self._escaped, name == "escape" and bool(form.dialog)
        if not form.dialog:
            # The Esc after one that closed a dialog may be meant for that dialog too.
            action = self._ui.keys.get(ord(chr(key.code).lower()))
            return Purpose(() if not action or (again and name == "escape") else (action,))
        if name == "escape":
            return Purpose((form.escape,), certain=True)
        chooses = name in ("return", "space")
        return Purpose(tuple(each.target for each in form.of_kind(Kind.BUTTON) if chooses))
