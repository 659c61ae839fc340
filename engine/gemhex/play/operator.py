"""Turns what a player wants into pen, mouse and key input, by looking at the oracle's screen."""

from collections.abc import Iterator

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.inputs import Key
from gemhex.forms.form import Kind
from gemhex.machines.atari.device import GESTURES
from gemhex.play.device import Device
from gemhex.play.steps import Burst, PointerStep, RawStep, SystemStep
from gemhex.shell.ids import Action, Choice, Dialog
from gemhex.shell.play_screen import note_rect

Steps = Iterator[RawStep]
BUTTONS = {gesture: buttons for buttons, gesture in GESTURES.items()}
_WAYS_OUT = (Action.CLOSE, Action.AFTER_PANEL, Action.START)


def click(rect: Rect, about: str) -> Burst:
    return Burst((PointerStep("click", *rect.centre),), about)


def typed(text: str) -> Burst:
    return Burst(tuple(Key(ord(character)) for character in text))


class Operator:
    """Each step must be carried out before the next is asked for."""

    def __init__(self, device: Device) -> None:
        self.device = device

    def put_note_away(self) -> Steps:
        note = note_rect(self.device.skin, self.device.app)
        if note and self.device.app.on_palm:
            yield click(note, "the note")

    def point(self, gesture: Action, cell: Cell) -> Steps:
        x, y = self.device.board.centre(cell)
        app = self.device.app
        if not app.on_palm:
            yield Burst((PointerStep("click", x, y, BUTTONS[gesture]),), str(cell))
            return
        yield from self.put_note_away()
        if gesture is Action.BOTH:
            yield Burst((PointerStep("press", x, y),), str(cell))
            yield SystemStep("wait", "1")
            yield Burst((PointerStep("release"),))
            return
        yield from self.choose_mode(gesture)
        yield Burst((PointerStep("click", x, y),), str(cell))

    def choose_mode(self, gesture: Action) -> Steps:
        """So that a tap on the Palm makes that gesture."""
        mode = int(gesture is Action.SECONDARY)
        if self.device.app.desk.choices[Choice.MODE] != mode:
            yield from self.choose(Choice.MODE, mode)

    def choose(self, choice: Choice, option: int) -> Steps:
        widget = next(w for w in self.device.form.of_kind(Kind.CHOICE) if w.target == choice)
        yield click(widget.option_rect(option), widget.texts[option])

    def can_press(self, action: int) -> bool:
        return any(button.target == action for button in self.device.form.of_kind(Kind.BUTTON))

    def act(self, action: int) -> Steps:
        """By a button if there is one, or else by a key or through the menu."""
        device, ui = self.device, self.device.skin.ui
        playing = device.app.desk.dialog is Dialog.PLAY
        if self.can_press(action):
            button = next(b for b in device.form.of_kind(Kind.BUTTON) if b.target == action)
            yield click(button.rect, button.texts[0])
        elif playing and action in ui.keys.values():
            yield Burst((Key(next(key for key in ui.keys if ui.keys[key] == action)),))
        elif item := next((each for each in ui.menu_items() if each.action == action), None):
            yield SystemStep("menu", item.text.lower())
        elif playing and not device.app.on_palm:
            yield from self.act(Action.SHOW + Dialog.MENU)
            yield from self.act(action)
        else:
            raise InputError("nothing on the screen does that")

    def dismiss(self) -> Steps:
        if self.device.pointer.buttons:
            yield Burst((PointerStep("release"),))
        while self.device.app.desk.dialog is not Dialog.PLAY:
            yield from self.act(next(filter(self.can_press, _WAYS_OUT), Action.CLOSE))

    def enter_code(self, code: str) -> Steps:
        yield from self.act(Action.SHOW + Dialog.CODE)
        yield typed(code)
        yield from self.act(Action.PLAY_CODE)
