"""Positions in which a player might ask for a hint, for measuring and testing it."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.hints import Finding, advise
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHunt, GemHuntSettings, Laser

MOST_SHOTS = 18
MOST_HINTS_FOLLOWED = 24
_CERTAIN = (Finding.GEM, Finding.EMPTY, Finding.ALL_MARKED)


class HintPosition(NamedTuple):
    settings: GemHuntSettings
    seed: int
    lasers: tuple[Laser, ...]  # each costs a shot
    marks: tuple[Cell, ...]
    empties: tuple[Cell, ...]

    def game(self) -> GemHunt:
        game = GemHunt.deal(self.settings, self.seed)
        for laser in self.lasers:
            game.fire(laser)
        game.marks, game.empties = set(self.marks), set(self.empties)
        return game


def hint_positions(gems: int, seed: int = 0) -> Iterator[HintPosition]:
    """Games of up to 18 random shots, without end.

    In turn they have no marks, those of some hints, and those with a few made at random as well.
    """
    chance, settings = Random(f"{gems} {seed}"), GemHuntSettings(gems)
    for number in count():
        deal = chance.getrandbits(32)
        game = GemHunt.deal(settings, deal)
        shots = chance.randint(0, MOST_SHOTS)
        for laser in chance.sample(LASERS, len(LASERS)):
            if game.shots < shots:
                game.fire(laser)
        if number % 3:
            _follow_hints(game, chance.randint(1, MOST_HINTS_FOLLOWED))
        if number % 3 == 2:
            _mark_carelessly(game, chance)
        marks, empties = tuple(sorted(game.marks)), tuple(sorted(game.empties))
        yield HintPosition(settings, deal, tuple(game.exits), marks, empties)


def _follow_hints(game: GemHunt, most: int) -> None:
    for _ in range(most):
        advice = advise(game, lambda: True)
        if advice.finding not in _CERTAIN or not advice.gems | advice.empty:
            return
        game.marks |= advice.gems
        game.empties |= advice.empty


def _mark_carelessly(game: GemHunt, chance: Random) -> None:
    """Gems where there are none, or the other way about. The results may not show it yet."""
    for _ in range(chance.randint(1, 2)):
        if chance.randrange(2):
            game.mark(chance.choice([each for each in CELLS if each not in game.gems | game.marks]))
        else:
            game.mark_empty(chance.choice(sorted(game.gems - game.empties)))
