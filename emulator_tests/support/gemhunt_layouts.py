"""The exact solver's sets of layouts, traced once and kept for many positions."""

from collections import Counter
from functools import cache, cached_property

from gemhex.games.gemhunt.layout_sets import batches, split, trace_all
from gemhex.games.gemhunt.rules import CELLS, LASERS


@cache
def _traced(gems):
    return [(batch, trace_all(batch)) for batch in batches(gems)]


class Fitting:
    """All layouts that give these exits."""

    def __init__(self, gems, exits):
        self._parts = []
        for batch, traces in _traced(gems):
            layouts = batch.everything
            for laser, end in exits.items():
                layouts = layouts and split(layouts, laser, traces[laser]).get(end, 0)
            if layouts:
                self._parts.append((layouts, batch.with_gem, traces))
        assert self._parts

    @cached_property
    def gems(self):
        return {c for c in CELLS if all(each & has[c] == each for each, has, _ in self._parts)}

    @cached_property
    def empty(self):
        return {c for c in CELLS if not any(each & has[c] for each, has, _ in self._parts)}

    def outcomes(self, laser):
        """How many layouts lead to each exit."""
        tally = Counter()
        for layouts, _, traces in self._parts:
            for end, group in split(layouts, laser, traces[laser]).items():
                tally[end] += group.bit_count()
        return tally

    @cached_property
    def all_twins(self):
        return all(len(self.outcomes(laser)) == 1 for laser in LASERS)
