"""Plays Gem Hunt for `gemhex verify`."""

from collections.abc import Set

from gemhex.core.cells import Cell
from gemhex.core.inputs import Gesture
from gemhex.core.rng import SEEDS
from gemhex.games.gemhunt.ids import GemAction
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHunt, GemHuntSettings, Status, trace
from gemhex.play.operator import Steps
from gemhex.play.player import Player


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
                return self.app.descriptor.encode_code(settings, seed)

    def move(self) -> Steps:
        game, random, point = self.app.game, self.random, self.operator.point
        practising = game.status is Status.PRACTICE
        if game.gems != self._layout and not practising:
            self._layout = set(game.gems)
            self._aim = twin_of(game.gems) or self._layout
        if self.chance(0.3 if practising else 0.02):
            yield from self.operator.act(random.choice((GemAction.PRACTICE, GemAction.CHECK)))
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

    def afterwards(self) -> Steps:
        yield from self.operator.point(Gesture.PRIMARY, self.random.choice(LASERS).place)
        yield from self.operator.act(GemAction.GUESS)
