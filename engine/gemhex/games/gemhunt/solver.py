"""What the shots so far prove, found by trying every layout."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from math import fsum, log2

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.layout_sets import batches, split, trace_all
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHuntSettings, Laser

_ROUNDING = 1e-12  # entropies closer than this are a tie


@dataclass(frozen=True)
class Analysis:
    layouts: int  # that fit every shot; if none does, no cell is certain
    gems: frozenset[Cell]  # have a gem in all of them
    empty: frozenset[Cell]  # have a gem in none
    best_shot: Laser | None  # None if no shot can tell more
    bits: float  # the entropy of its outcome


def analyse(gem_count: int, exits: Mapping[Laser, Laser | None]) -> Analysis:
    """`exits` has, for each laser fired, where the beam left, or None if it stopped."""
    total = 0
    gems, empty = set(CELLS), set(CELLS)
    tallies: dict[Laser, Counter[Laser | None]] = {laser: Counter() for laser in LASERS}
    for batch in batches(GemHuntSettings(gem_count).gems):
        traces = trace_all(batch)
        fitting = batch.everything
        for laser, end in exits.items():
            fitting = split(fitting, laser, traces[laser]).get(end, 0)
        total += fitting.bit_count()
        gems = {cell for cell in gems if fitting & batch.with_gem[cell] == fitting}
        empty = {cell for cell in empty if not fitting & batch.with_gem[cell]}
        for laser, tally in tallies.items():
            for end, layouts in split(fitting, laser, traces[laser]).items():
                tally[end] += layouts.bit_count()
    if not total:
        return Analysis(0, frozenset(), frozenset(), None, 0.0)
    best_shot, most = None, 0.0
    for laser, tally in tallies.items():
        bits = _entropy(tally.values())
        if bits > most + _ROUNDING:
            best_shot, most = laser, bits
    return Analysis(total, frozenset(gems), frozenset(empty), best_shot, most)


def _entropy(counts: Collection[int]) -> float:
    total = sum(counts)
    return fsum(count / total * log2(total / count) for count in counts)
