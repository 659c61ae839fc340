"""A player for `gemhex verify`, from expert to careless. It watches the oracle, and may peek."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from gemhex.core.ids import Show
from gemhex.core.inputs import NAMED_KEYS, Buttons, Gesture, Key, KeyMove, KeyName
from gemhex.core.rng import SEEDS
from gemhex.core.shell_ids import Action, Choice, Dialog, Entry
from gemhex.core.traits import Trait
from gemhex.forms.form import Kind
from gemhex.play.operator import Operator, Steps, click, typed
from gemhex.play.steps import Burst, ButtonStep, PointerStep, SystemStep

if TYPE_CHECKING:
    from random import Random

_MOST_MOVES = 120
_NAMES = ("Ada", " Wim W. ", "Zoë Weiß", "W" * 20)  # the last is as wide as can be


class Player:
    idle_gesture = Gesture.PRIMARY  # what it does to the board once the game is over

    def __init__(self, operator: Operator, random: "Random", faults: bool) -> None:
        self.operator = operator
        self.device = operator.device
        self.app = operator.device.app
        self.random = random
        self.faults = faults  # whether the disk may fail
        self.care = 1.0  # the share of its moves that are sound

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    @abstractmethod
    def move(self) -> Steps: ...

    def a_code(self) -> str:
        game = self.app.descriptor
        return game.encode_code(self.random.choice(game.kinds), self.random.randrange(SEEDS))

    def games(self, count: int) -> Steps:
        for _ in range(count):
            self.care = self.random.choice((1.0, 1.0, 0.9, 0.5))
            yield from self.answer_dialogs()
            yield from self.new_game()
            yield from self.answer_dialogs()
            for _ in range(_MOST_MOVES):
                if self.app.game.over:
                    break
                yield from self.errand() if self.chance(0.12) else self.move()
                yield from self.answer_dialogs()
            if self.app.game.over:
                yield from self.afterwards()

    def afterwards(self) -> Steps:
        if self.chance(0.3):
            yield SystemStep("switch")
            yield from self.answer_dialogs()
        for _ in range(3):
            cell = self.random.choice(sorted(self.device.board.cells))
            yield from self.operator.point(self.idle_gesture, cell)
            yield from self.answer_dialogs()

    def new_game(self) -> Steps:
        yield from self.operator.act(Action.NEW)
        if self.app.dialogs.top is Dialog.ASK_NEW:
            yield from self.operator.act(Action.NEW_NOW)

    def _keys(self, *names: str) -> Steps:
        for name in names:
            yield Burst((Key(NAMED_KEYS[name]),))

    def errand(self) -> Steps:
        """Something other than a move."""
        ui, random = self.device.skin.ui, self.random
        if self.chance(0.2):
            yield SystemStep("switch") if self.chance(0.7) else SystemStep("wait", "2")
        elif self.chance(0.15):
            yield from self._mishap()
        elif self.app.has(Trait.HARD_KEYS) and self.chance(0.3):
            yield from self._thumb()
        elif self.chance(0.25):
            yield from self._slip_of_the_pen() if self.app.has(Trait.PEN) else self._restless_keys()
        elif self.chance(0.12):
            yield from self.operator.act(Show(Dialog.PREFERENCES))
            yield from self.operator.choose(Choice.SOUND, 1 - self.app.choices[Choice.SOUND])
            yield from self.operator.act(Action.APPLY)
        elif self.app.has(Trait.MENU_BAR):
            item = random.choice(ui.menu_items())
            by_menu = SystemStep("menu", item.text.lower())
            yield by_menu if self.chance(0.5) else SystemStep("shortcut", item.shortcut.lower())
        elif self.chance(0.3):
            yield from self._keys(*random.choices(("left", "right", "up", "down"), k=6))
            yield Burst((Key(random.choice(list(ui.keys))),))
        else:
            yield from self.operator.act(Show(Dialog.MENU))

    def _slip_of_the_pen(self) -> Steps:
        cells = self.random.sample(sorted(self.device.board.cells), 2)
        first, second = map(self.device.board.centre, cells)
        yield from self.operator.put_note_away()
        yield Burst((PointerStep("press", *first),))
        yield SystemStep("wait", "1")
        yield Burst((PointerStep("move", *second),))
        yield Burst((PointerStep("release"),))

    def _thumb(self) -> Steps:
        """Some way in one direction, and then a tap or a hold."""
        step = ButtonStep(self.random.choice([n for n in KeyName if n is not KeyName.CENTRE]))
        yield Burst((step,) * self.random.randint(1, 9))
        yield Burst((ButtonStep(KeyName.CENTRE, KeyMove.PRESS),))
        if self.chance(0.5):
            yield SystemStep("wait", "1")
        yield Burst((ButtonStep(KeyName.CENTRE, KeyMove.RELEASE),))

    def _restless_keys(self) -> Steps:
        if self.chance(0.5):
            yield from self.operator.act(Action.QUIT)
        else:
            yield from self.operator.act(Show(Dialog.MENU))
            yield from self._keys("escape", "escape")

    def _mishap(self) -> Steps:
        if self.chance(0.5):
            files = ["scores", "game", "preferences"]
            if self.app.progress:
                files.append("progress")
            yield SystemStep("spoil", self.random.choice(files))
        if self.faults and self.chance(0.5):
            yield SystemStep("disk", "full")
        yield SystemStep("switch")

    def answer_dialogs(self) -> Steps:
        while self.app.dialogs or not self.app.running:
            if not self.app.running or (self.app.has(Trait.SUSPENDS) and self.chance(0.05)):
                yield SystemStep("switch")
            elif self.app.descriptor.timed and self.chance(0.04):
                yield SystemStep("wait", "2")
            elif not self.app.disk.writable and self.chance(0.25):
                yield SystemStep("disk", "ok")
            elif self.faults and self.app.dialogs.top is Dialog.NAME and self.chance(0.2):
                yield SystemStep("disk", "full")
            else:
                yield from self._answer()

    def _answer(self) -> Steps:
        form, random = self.device.form, self.random
        for widget in form.of_kind(Kind.CHOICE):
            if self.chance(0.3):
                yield from self.operator.choose(widget.target, random.randrange(widget.count))
        for widget in form.of_kind(Kind.FIELD)[:1]:
            if not self.app.dialogs.entries[widget.target] and self.chance(0.9):
                right = widget.target == Entry.CODE and self.chance(0.6)
                yield typed(self.a_code().lower() if right else random.choice(_NAMES))
        buttons = form.of_kind(Kind.BUTTON)
        if any(form.clicks) and self.chance(0.5):
            yield Burst((PointerStep("click", 2, 2, random.choice((Buttons.LEFT, Buttons.RIGHT))),))
        elif self.app.has(Trait.KEYBOARD) and self.chance(0.2):
            yield from self._keys(*random.choices(("tab", "up", "left", "right"), k=2))
            yield from self._keys(random.choice(("return", "escape", "space")))
        elif self.app.has(Trait.HARD_KEYS) and self.chance(0.2):
            yield Burst((ButtonStep(random.choice(list(KeyName))), ButtonStep(KeyName.CENTRE)))
        else:
            button = buttons[0] if self.chance(0.35) else random.choice(buttons)
            yield click(button.rect, button.texts[0])
