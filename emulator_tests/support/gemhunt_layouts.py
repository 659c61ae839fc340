"""The exact solver's sets of layouts, traced once and kept for many positions."""

from functools import cache, cached_property

from gemhex.games.gemhunt.layout_sets import batches, split, trace_all
from gemhex.games.gemhunt.rules import CELLS, LASERS


@cache
def _traced(gems):
    return [(batch, trace_all(batch)) for batch in batches(gems)]


@cache
def _numbers(laser):
    """For each exit, the outcomes' numbers that stand for it, learnt by splitting all numbers."""
    numbers = range(len(LASERS) + 2)
    planes = [sum((each >> bit & 1) << each for each in numbers) for bit in range(6)]
    groups = split((1 << len(numbers)) - 1, laser, planes)
    return {end: [each for each in numbers if group >> each & 1] for end, group in groups.items()}


def _leading_to(end, layouts, laser, planes):
    """One group of `split`, without the cost of the others."""
    found = 0
    for number in _numbers(laser)[end]:
        group = layouts
        for bit, plane in enumerate(planes):
            group = group & plane if number >> bit & 1 else group ^ group & plane
        found |= group
    return found


class Fitting:
    """All layouts that give these exits."""

    def __init__(self, gems, exits):
        self._fired = {*exits, *exits.values()}
        self._parts = []
        for batch, traces in _traced(gems):
            layouts = batch.everything
            for laser, end in exits.items():
                layouts = layouts and _leading_to(end, layouts, laser, traces[laser])
            if layouts:
                self._parts.append((layouts, batch.with_gem, traces))
        assert self._parts

    @cached_property
    def gems(self):
        return {c for c in CELLS if all(each & has[c] == each for each, has, _ in self._parts)}

    @cached_property
    def empty(self):
        return {c for c in CELLS if not any(each & has[c] for each, has, _ in self._parts)}

    @property
    def count(self):
        return sum(layouts.bit_count() for layouts, _, _ in self._parts)

    def split_by(self, laser):
        ends = set()
        for layouts, _, traces in self._parts:
            ends.update(split(layouts, laser, traces[laser]))
            if len(ends) > 1:
                return True
        return False

    @cached_property
    def all_twins(self):
        return not any(self.split_by(laser) for laser in LASERS if laser not in self._fired)
