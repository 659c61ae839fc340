"""Timing the verdict that is prepared while the player thinks."""

from collections.abc import Iterator
from copy import deepcopy
from random import Random

from gemhex.games.hexmines.grid import HexminesSettings
from gemhex.games.hexmines.rules import Hexmines
from gemhex.script import Deal
from gemhex_tools.bench.figures import Samples
from gemhex_tools.bench.idle import time_idle_work
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened

_MOVES_BETWEEN_POSITIONS = 12


def _positions(settings: HexminesSettings, seed: int) -> Iterator[Hexmines]:
    """A field opened at random, which gives the longest frontiers; every second one with flags."""
    game, random = Hexmines.deal(settings, seed), Random(seed)
    for move, cell in enumerate(random.sample(game.grid.cells, len(game.grid.cells))):
        if cell not in game.mines:
            game.open(cell)
        elif seed % 2:
            game.flag(cell)
        if move % _MOVES_BETWEEN_POSITIONS == 0 and not game.over:
            yield deepcopy(game)
    if not game.over:
        yield game


def idle_work(on: Platform, samples: Samples, profiled: str | None, seed: int) -> None:
    settings = HexminesSettings("L", "HHL"[seed % 3])
    with opened(Deal("hexmines", settings), on) as session:
        for game in _positions(settings, seed):
            session.app.begin(game, ranked=False)
            session.impose_all()
            time_idle_work(session.emulator, samples)
