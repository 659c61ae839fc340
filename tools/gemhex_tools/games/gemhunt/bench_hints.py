"""Timing the hint and the verdict."""

from itertools import islice

from gemhex.core.inputs import Key
from gemhex.games.gemhunt.rules import GemHunt, GemHuntSettings
from gemhex.script import Deal
from gemhex_tools.bench.atari import Stopwatch, timing
from gemhex_tools.bench.figures import Samples
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.games.gemhunt.hint_positions import hint_positions

POSITIONS_A_JOB = 30


def _time_key(watch: Stopwatch, game: GemHunt, key: str) -> None:
    session, press = watch.session, Key(ord(key))
    session.app.begin(game, ranked=False)
    session.impose_all()
    session.device.send(press)
    watch.time("gem_hint_cycles", "respond", [press])
    session.compare()


def hints(on: Platform, samples: Samples, profiled: str | None, batch: int) -> None:
    """With five gems, to the last pixel. Every third position is also won, for its verdict."""
    with timing(Deal("gemhunt", GemHuntSettings(5)), on, samples, profiled) as watch:
        for number, position in enumerate(islice(hint_positions(5, batch), POSITIONS_A_JOB)):
            _time_key(watch, position.game(), "h")
            if number % 3 == 0:
                game = position.game()
                game.marks = set(game.gems)
                _time_key(watch, game, "g")
