"""Turns what a player wants into pen, mouse and key input, by looking at the oracle's screen."""

from collections.abc import Iterator

from gemhex.core.book_ids import BookAction, PlayAction
from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.ids import ChoiceId, Command, Show
from gemhex.core.inputs import BUTTONS, Gesture, Key
from gemhex.core.shell_ids import Action, Choice, Dialog, Note
from gemhex.core.traits import Trait
from gemhex.forms.form import Form, Kind, Widget
from gemhex.play.device import Device
from gemhex.play.steps import Burst, PointerStep, RawStep, SystemStep
from gemhex.shell.play_screen import note_rect
from gemhex.shell.progress import chapter_starts

Steps = Iterator[RawStep]
_WAYS_OUT = (Action.CLOSE, Action.AFTER_PANEL, Action.START)


def click(rect: Rect, about: str) -> Burst:
    return Burst((PointerStep("click", *rect.centre),), about)


def typed(text: str) -> Burst:
    return Burst(tuple(map(Key.of, text)))


def button_for(form: Form, action: Command) -> Widget | None:
    return next((each for each in form.of_kind(Kind.BUTTON) if each.target == action), None)


class Operator:
    """Each step must be carried out before the next is asked for."""

    def __init__(self, device: Device) -> None:
        self.device, self.app = device, device.app

    def put_note_away(self) -> Steps:
        note = note_rect(self.device.skin, self.app)
        if note and self.device.skin.display.layout.crowded:
            # A tap anywhere puts a note away. One on the note may do more.
            width, height = self.device.skin.screen.size
            corner = Rect(width - 1, height - 1, 1, 1)
            acts = self.app.note_action() or self.app.note in (Note.OVER, Note.TOP_EDGE)
            yield click(corner, "no cell") if acts else click(note, "the note")

    def point(self, gesture: Gesture, cell: Cell) -> Steps:
        x, y = self.device.board.centre(cell)
        yield from self.put_note_away()
        if not self.app.has(Trait.PEN):
            yield Burst((PointerStep("click", x, y, BUTTONS[gesture]),), str(cell))
        elif gesture is Gesture.BOTH:
            yield Burst((PointerStep("press", x, y),), str(cell))
            yield SystemStep("wait", "1")
            yield Burst((PointerStep("release"),))
        else:
            yield from self.choose_mode(gesture)
            yield Burst((PointerStep("click", x, y),), str(cell))

    def choose_mode(self, gesture: Gesture) -> Steps:
        """So that a tap of the pen makes that gesture."""
        mode = int(gesture is Gesture.SECONDARY)
        if self.app.choices[Choice.MODE] != mode:
            yield from self.choose(Choice.MODE, mode)

    def choose(self, choice: ChoiceId, option: int) -> Steps:
        form = self.device.form
        widget = next((each for each in form.of_kind(Kind.CHOICE) if each.target is choice), None)
        if not widget:
            raise InputError(f"{self._place()} has no choice {choice.key}")
        yield click(widget.option_rect(option), widget.texts[option])

    def _place(self) -> str:
        dialog, skin = self.app.dialogs.top, self.device.skin
        form = f"dialog {dialog.key}" if dialog else "play screen"
        return f"the {form} of {skin.program.name} on {skin.screen.machine}"

    def can_press(self, action: Command) -> bool:
        return button_for(self.device.form, action) is not None

    def act(self, action: Command) -> Steps:
        """By a button if there is one, or else by a key, the menu, or a tap on a finished board."""
        ui, playing = self.device.skin.ui, not self.app.dialogs
        menu, what_now = ui.forms.get(Dialog.MENU), ui.forms.get(Dialog.WHAT_NOW)
        if self.can_press(action):
            yield self._press(action)
        elif playing and action in ui.keys.values():
            yield Burst((Key(next(key for key in ui.keys if ui.keys[key] == action)),))
        elif playing and (item := next((i for i in ui.menu_items() if i.action == action), None)):
            yield SystemStep("menu", item.text.lower())
        elif playing and menu and action != Show(Dialog.MENU) and button_for(menu, action):
            yield from self.act(Show(Dialog.MENU))
            yield from self.act(action)
        elif playing and what_now and button_for(what_now, action):
            yield from self._act_after_the_end(action)
        else:
            yield self._press(action)

    def _act_after_the_end(self, action: Command) -> Steps:
        """A game that is still on, or a solved puzzle, does not offer it. That is no error."""
        if self.app.game.over:
            yield from self.point(Gesture.PRIMARY, min(self.device.board.cells))
        if self.can_press(action):
            yield self._press(action)

    def _press(self, action: Command) -> Burst:
        if not (button := button_for(self.device.form, action)):
            raise InputError(f"{self._place()} has no button, key or menu item for {action.key}")
        return click(button.rect, button.texts[0])

    def dismiss(self) -> Steps:
        if self.device.pointer.buttons:
            yield Burst((PointerStep("release"),))
        while self.app.dialogs:
            yield from self.act(next(filter(self.can_press, _WAYS_OUT), Action.CLOSE))

    def open_puzzle(self, number: int) -> Steps:
        progress = self.app.progress
        if not progress or number > progress.count:
            raise InputError(f"the book has {progress.count if progress else 'no'} puzzles")
        starts = chapter_starts(progress.book)
        yield from self.act(BookAction.BOOK)
        while not starts[progress.chapter] < number <= starts[progress.chapter + 1]:
            back = number <= starts[progress.chapter]
            yield from self.act(BookAction.PREVIOUS_CHAPTER if back else BookAction.NEXT_CHAPTER)
        yield from self.act(list(PlayAction)[number - 1 - starts[progress.chapter]])

    def enter_code(self, code: str) -> Steps:
        yield from self.act(Show(Dialog.CODE))
        yield typed(code)
        yield from self.act(Action.PLAY_CODE)
