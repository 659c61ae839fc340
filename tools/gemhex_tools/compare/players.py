"""Players for `gemhex verify`, from expert to careless. They watch the oracle, and may peek."""

from abc import ABC, abstractmethod
from collections.abc import Set
from random import Random

from gemhex.core.cells import Cell
from gemhex.core.codes import KINDS, encode_code
from gemhex.core.inputs import NAMED_KEYS, Buttons, Key
from gemhex.core.rng import SEEDS
from gemhex.forms.form import Kind
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHunt, GemHuntSettings, Status, trace
from gemhex.games.hexmines.hints import hint
from gemhex.games.hexmines.rules import Hexmines
from gemhex.play.operator import Operator, Steps, click, typed
from gemhex.play.steps import Burst, PointerStep, SystemStep
from gemhex.shell.ids import Action, Choice, Dialog, Entry

_MOST_MOVES = 120


class Player(ABC):
    def __init__(self, operator: Operator, random: Random, faults: bool) -> None:
        self.operator = operator
        self.device = operator.device
        self.app = operator.device.app
        self.random = random
        self.faults = faults
        self.care = 1.0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    @abstractmethod
    def move(self) -> Steps: ...

    def a_code(self) -> str:
        kinds = [kind for kind in KINDS if type(kind) is type(self.app.settings())]
        return encode_code(self.random.choice(kinds), self.random.randrange(SEEDS))

    def games(self, count: int) -> Steps:
        for _ in range(count):
            self.care = self.random.choice((1.0, 1.0, 0.9, 0.5))
            yield from self.answer_dialogs()
            yield from self._new_game()
            for _ in range(_MOST_MOVES):
                if self.app.game.over:
                    break
                yield from self.errand() if self.chance(0.12) else self.move()
                yield from self.answer_dialogs()
            if self.app.game.over:
                yield from self.afterwards()

    def afterwards(self) -> Steps:
        for _ in range(3):
            cell = self.random.choice(sorted(self.device.board.cells))
            yield from self.operator.point(Action.SECONDARY, cell)
            yield from self.answer_dialogs()

    def _new_game(self) -> Steps:
        if self.app.name == "hexmines":
            yield from self.operator.act(Action.SHOW + Dialog.SETTINGS)
            for widget in self.device.form.of_kind(Kind.CHOICE):
                small = widget.target == Choice.SIZE and self.chance(0.6)
                option = 0 if small else self.random.randrange(widget.count)
                yield from self.operator.choose(Choice(widget.target), option)
            yield from self.operator.act(Action.START)
        else:
            yield from self.operator.act(Action.NEW)
            if self.app.desk.dialog is Dialog.ASK_NEW:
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
        elif self.chance(0.12):
            yield from self.operator.act(Action.SHOW + Dialog.PREFERENCES)
            yield from self.operator.choose(Choice.SOUND, 1 - self.app.desk.choices[Choice.SOUND])
            yield from self.operator.act(Action.APPLY)
        elif self.app.on_palm:
            item = random.choice(ui.menu_items())
            by_menu = SystemStep("menu", item.text.lower())
            yield by_menu if self.chance(0.5) else SystemStep("shortcut", item.shortcut.lower())
        elif self.chance(0.3):
            yield from self._keys(*random.choices(("left", "right", "up", "down"), k=6))
            yield Burst((Key(random.choice(list(ui.keys))),))
        else:
            yield from self.operator.act(Action.SHOW + Dialog.MENU)

    def _mishap(self) -> Steps:
        if self.chance(0.5):
            yield SystemStep("spoil", self.random.choice(("scores", "game")))
        if self.faults and self.chance(0.5):
            yield SystemStep("disk", "full")
        yield SystemStep("switch")

    def answer_dialogs(self) -> Steps:
        while self.app.desk.dialog is not Dialog.PLAY or not self.app.running:
            if not self.app.running or (self.app.on_palm and self.chance(0.05)):
                yield SystemStep("switch")
            elif not self.app.disk.writable and self.chance(0.25):
                yield SystemStep("disk", "ok")
            elif self.faults and self.app.desk.dialog is Dialog.NAME and self.chance(0.2):
                yield SystemStep("disk", "full")
            else:
                yield from self._answer()

    def _answer(self) -> Steps:
        form, random = self.device.form, self.random
        for widget in form.of_kind(Kind.CHOICE):
            if self.chance(0.3):
                yield from self.operator.choose(
                    Choice(widget.target), random.randrange(widget.count)
                )
        for widget in form.of_kind(Kind.FIELD)[:1]:
            if not self.app.desk.entries[Entry(widget.target)] and self.chance(0.9):
                right = widget.target == Entry.CODE and self.chance(0.6)
                yield typed(self.a_code().lower() if right else random.choice(("Ada", " Wim W. ")))
        buttons = form.of_kind(Kind.BUTTON)
        if any(form.clicks) and self.chance(0.5):
            yield Burst((PointerStep("click", 2, 2, random.choice((Buttons.LEFT, Buttons.RIGHT))),))
        elif not self.app.on_palm and self.chance(0.2):
            yield from self._keys(*random.choices(("tab", "up", "left", "right"), k=2))
            yield from self._keys(random.choice(("return", "escape", "space")))
        else:
            button = buttons[0] if self.chance(0.35) else random.choice(buttons)
            yield click(button.rect, button.texts[0])


class HexminesPlayer(Player):
    def move(self) -> Steps:
        game, random, point = self.app.game, self.random, self.operator.point
        assert isinstance(game, Hexmines)
        dark = [cell for cell in game.grid.cells if game.is_dark(cell)]
        chords = [cell for cell in sorted(game.opened) if len(game.chord_targets(cell)) > 1]
        found = hint(game)
        hard = not found or len(found.step.numbers) != 1
        if self.chance((0.15 if self.care < 1 else 0) + (0.4 if hard else 0)):
            yield from self.operator.act(Action.HINT)
        elif not self.chance(self.care):
            gesture = random.choice((Action.PRIMARY, Action.SECONDARY, Action.BOTH))
            yield from point(gesture, random.choice(dark if self.chance(0.7) else game.grid.cells))
        elif chords and self.chance(0.5):
            yield from point(Action.BOTH, random.choice(chords))
        else:
            settled = found.step.safe | found.step.mines if found else set(dark)
            cell = random.choice(sorted(settled - game.flags or settled))
            flagging = cell in game.mines or cell in game.flags
            yield from point(Action.SECONDARY if flagging else Action.PRIMARY, cell)


def twin_of(gems: Set[Cell]) -> set[Cell] | None:
    """A layout with one gem moved that no shot tells from this one."""
    exits = [trace(gems, laser).exit for laser in LASERS]
    for gem in sorted(gems):
        for free in (cell for cell in CELLS if cell not in gems):
            other = set(gems) ^ {gem, free}
            if all(trace(other, gun).exit == end for gun, end in zip(LASERS, exits, strict=True)):
                return other
    return None


class GemHuntPlayer(Player):
    _layout: Set[Cell] = frozenset()
    _aim: Set[Cell] = frozenset()

    def a_code(self) -> str:
        """Twins are rare, so a player who types a code looks for one."""
        while True:
            settings, seed = GemHuntSettings(5), self.random.randrange(SEEDS)
            if twin_of(GemHunt.deal(settings, seed).gems):
                return encode_code(settings, seed)

    def move(self) -> Steps:
        game, random, point = self.app.game, self.random, self.operator.point
        assert isinstance(game, GemHunt)
        practising = game.status is Status.PRACTICE
        if game.gems != self._layout and not practising:
            self._layout = set(game.gems)
            self._aim = twin_of(game.gems) or self._layout
        if self.chance(0.3 if practising else 0.02):
            yield from self.operator.act(random.choice((Action.PRACTICE, Action.CHECK)))
        elif self.chance(0.12):
            yield from self.operator.act(random.choice((Action.CHECK, Action.GUESS)))
        elif self.chance(0.45):
            yield from point(Action.PRIMARY, random.choice(LASERS).place)
        elif practising or not self.chance(self.care):
            gesture = random.choice((Action.PRIMARY, Action.SECONDARY, Action.BOTH))
            yield from point(gesture, random.choice(CELLS))
        elif len(game.marks) == len(game.gems):
            yield from self.operator.act(Action.GUESS)
            yield from self.answer_dialogs()
            for cell in sorted(game.marks - set(self._aim)):
                yield from point(Action.PRIMARY, cell)
        else:
            yield from point(Action.PRIMARY, random.choice(sorted(game.marks ^ set(self._aim))))

    def afterwards(self) -> Steps:
        yield from self.operator.point(Action.PRIMARY, self.random.choice(LASERS).place)
        yield from self.operator.act(Action.GUESS)


def player_for(operator: Operator, random: Random, faults: bool) -> Player:
    kind = HexminesPlayer if operator.device.app.name == "hexmines" else GemHuntPlayer
    return kind(operator, random, faults)
