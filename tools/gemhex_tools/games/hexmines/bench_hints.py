"""Timing the hints and verdicts that need the search."""

from collections.abc import Iterator
from copy import deepcopy
from random import Random

from gemhex.core.cells import Cell
from gemhex.core.inputs import Buttons, Gesture, Key
from gemhex.games.hexmines.deduction import Knowledge
from gemhex.games.hexmines.grid import HexminesSettings
from gemhex.games.hexmines.hints import think, visible
from gemhex.games.hexmines.ids import HexAction
from gemhex.games.hexmines.masks import MASKS
from gemhex.games.hexmines.rules import Hexmines
from gemhex.games.hexmines.search import MOST_WORK, Search
from gemhex.script import Deal
from gemhex_tools.bench.atari import timing
from gemhex_tools.bench.figures import Samples
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened
from gemhex_tools.compare.session import Session
from gemhex_tools.emulators.palm_standin import PalmStandIn

_SETTINGS = HexminesSettings("L", "H", zones=0, lives=1, fair=False)
_FIELDS_A_JOB = 10
_POSITIONS_A_JOB = 4


def _settled(game: Hexmines) -> Knowledge:
    known = visible(game)
    known.learn(spared=frozenset())
    return known


def standstills(seed: int) -> Iterator[Hexmines]:
    """Where the easy steps open nothing, in a field with scattered numbers and no flags."""
    game, random = Hexmines.deal(_SETTINGS, seed), Random(seed)
    numbers = [c for c in game.grid.cells if c not in game.mines and game.number(c)]
    for cell in random.sample(numbers, len(numbers) * (seed % 4) // 10):
        game.open(cell)
    while hidden := set(game.grid.cells) - game.mines - game.opened:
        if not (safe := hidden - _settled(game).unknown):
            yield deepcopy(game)
            safe = set(think(game, further=True).step.safe) or {random.choice(sorted(hidden))}
        for cell in safe:
            game.open(cell)


def _work(game: Hexmines) -> int:
    search = Search(MASKS[game.size], _settled(game), MOST_WORK)
    search.find(frozenset(), safe_only=True)
    return MOST_WORK - search.work_left


def hardest(batch: int) -> list[Hexmines]:
    """Of the standstills in some fields, those that take the search most work."""
    seeds = range(batch * _FIELDS_A_JOB, (batch + 1) * _FIELDS_A_JOB)
    found = [game for seed in seeds for game in standstills(seed)]
    return sorted(found, key=_work)[-_POSITIONS_A_JOB:]


def _set_up_each(session: Session, batch: int) -> Iterator[Cell | None]:
    """Each position with no flags and with all the easy ones. Gives a mine that needs a search."""
    for game in hardest(batch):
        known = _settled(game)
        for flags in (set(), known.mines):
            session.app.dialogs.close_all()
            session.app.begin(deepcopy(game), ranked=False)
            session.app.game.flags |= flags
            session.impose_all()
            yield min(game.mines - known.mines, default=None)


def deep_hints(on: Platform, samples: Samples, profiled: str | None, batch: int) -> None:
    """Two hints, and the verdict on the last life, which also shows the whole field."""
    with timing(Deal("hexmines", _SETTINGS), on, samples, profiled) as watch:
        for mine in _set_up_each(watch.session, batch):
            for _ in range(2):
                watch.session.device.send(Key(ord("h")))
                watch.time("deep_hint_cycles", "respond", [Key(ord("h"))])
            if mine:
                watch.click("deep_hint_cycles", mine, Buttons.LEFT)


def palm_deep_hints(on: Platform, samples: Samples, profiled: str | None, batch: int) -> None:
    """Likewise, in our own cycles on the stand-in."""
    with opened(Deal("hexmines", _SETTINGS), on) as session:
        palm, operator = session.emulator, session.operator
        assert isinstance(palm, PalmStandIn)
        for mine in _set_up_each(session, batch):
            moves = [operator.act(HexAction.HINT) for _ in range(2)]
            for move in [*moves, operator.point(Gesture.PRIMARY, mine)] if mine else moves:
                start = palm.cycles
                session.play(move)
                samples.add("palm_deep_hint_cycles", palm.cycles - start)
