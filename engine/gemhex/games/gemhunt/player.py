"""Plays Gem Hunt for `gemhex verify`."""

from collections.abc import Set

from gemhex.core.cells import Cell
from gemhex.core.inputs import Buttons, Gesture
from gemhex.core.rng import SEEDS
from gemhex.core.traits import Trait
from gemhex.games.gemhunt.flow import GemHuntApp
from gemhex.games.gemhunt.ids import GemAction
from gemhex.games.gemhunt.lessons import LESSONS
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHunt, GemHuntSettings, Status, trace
from gemhex.play.operator import Steps, click
from gemhex.play.player import Player
from gemhex.play.steps import Burst, PointerStep
from gemhex.shell.play_screen import note_rect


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
    app: GemHuntApp
    _layout: Set[Cell] = frozenset()
    _aim: Set[Cell] = frozenset()

    def a_code(self) -> str:
        """Twins are rare, so a player who types a code looks for one."""
        while True:
            settings, seed = GemHuntSettings(5), self.random.randrange(SEEDS)
            if twin_of(GemHunt.deal(settings, seed).gems):
                return self.app.descriptor.encode_code(settings, seed)

    def move(self) -> Steps:
        game, random, point = self.app.game, self.random, self.operator.point
        practising = game.status is Status.PRACTICE
        if self.app.tutor.number and self.chance(0.95):
            yield from self._learn()
            return
        if game.gems != self._layout and not practising:
            self._layout = set(game.gems)
            self._aim = twin_of(game.gems) or self._layout
        if self.chance(0.3 if practising else 0.02):
            yield from self.operator.act(random.choice((GemAction.PRACTICE, GemAction.CHECK)))
        elif self.chance(0.2):
            yield from random.choice((self._ask_for_help, self._drag, self._undo))()
        elif self.chance(0.12):
            yield from self.operator.act(random.choice((GemAction.CHECK, GemAction.GUESS)))
        elif self.chance(0.45):
            yield from point(Gesture.PRIMARY, random.choice(LASERS).place)
        elif practising or not self.chance(self.care):
            gesture = random.choice(list(Gesture))
            yield from point(gesture, random.choice(CELLS))
        elif len(game.marks) == len(game.gems):
            yield from self.operator.act(GemAction.GUESS)
            yield from self.answer_dialogs()
            for cell in sorted(game.marks - set(self._aim)):
                yield from point(Gesture.PRIMARY, cell)
        else:
            yield from point(Gesture.PRIMARY, random.choice(sorted(game.marks ^ set(self._aim))))

    def _ask_for_help(self) -> Steps:
        """More often in a game that is unranked already."""
        if not self.app.round.ranked or self.chance(0.3):
            yield from self.operator.act(GemAction.HINT)

    def _undo(self) -> Steps:
        yield from self.operator.act(GemAction.UNDO)

    def _drag(self) -> Steps:
        """Along a column and then a row, since a real pen is seen at points that nobody knows."""
        first, last = map(self.device.board.centre, self.random.sample(CELLS, 2))
        button = Buttons.RIGHT
        yield from self.operator.put_note_away()
        if self.app.has(Trait.PEN):
            button = Buttons.LEFT
            yield from self.operator.choose_mode(Gesture.SECONDARY)
        yield Burst((PointerStep("press", *first, button),))
        for x in (first[0], last[0] + self.random.choice((0, 0, 14))):
            yield Burst((PointerStep("move", x, last[1]),))
        yield Burst((PointerStep("release"),))

    def _learn(self) -> Steps:
        note = note_rect(self.device.skin, self.app)
        task = LESSONS[self.app.tutor.number - 1].task
        if note and self.app.note_action():
            yield click(note, "the note")
        elif task.lasers:
            laser = self.random.choice(task.lasers if self.chance(0.6) else LASERS)
            yield from self.operator.point(Gesture.PRIMARY, laser.place)
        elif self.app.game.marks == task.gems:
            yield from self.operator.act(GemAction.GUESS)
        else:
            yield from self.operator.point(Gesture.PRIMARY, min(self.app.game.marks ^ task.gems))

    def afterwards(self) -> Steps:
        yield from self.operator.act(GemAction.HINT)
        yield from self.answer_dialogs()
        yield from self.operator.point(Gesture.PRIMARY, self.random.choice(LASERS).place)
        yield from self.operator.act(GemAction.GUESS)
