"""Timing the deal of tricky fields."""

from gemhex.core.inputs import Key
from gemhex.games.hexmines.grid import HexminesSettings
from gemhex.script import Deal
from gemhex_tools.bench.atari import timing
from gemhex_tools.bench.figures import Samples
from gemhex_tools.compare.platforms import Platform


def tricky_deals(on: Platform, samples: Samples, profiled: str | None, seeds: range) -> None:
    """On Large, which is the slowest size."""
    deal = Deal("hexmines", HexminesSettings("L", tricky=True))
    with timing(deal, on, samples, profiled) as watch:
        next_seed = watch.session.record.span("next_seed").start
        for seed in seeds:
            watch.hatari.write_state(next_seed, seed.to_bytes(4))
            watch.time("tricky_cycles", "hex_deal", [Key(ord("n"))])
