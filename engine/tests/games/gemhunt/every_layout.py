"""Judging puzzles with the exact solver's sets of layouts, which owe nothing to the grader."""

from collections import defaultdict
from functools import reduce
from itertools import combinations
from operator import and_

from gemhex.games.gemhunt.layout_sets import batches, split, trace_all
from gemhex.games.gemhunt.rules import CELLS, trace


def results(puzzle):
    return [(laser, trace(puzzle.gems, laser).exit) for laser in puzzle.lasers]


class EveryLayout:
    """Traces all layouts once, for puzzles with the same number of gems."""

    def __init__(self, puzzles):
        (count,) = {len(puzzle.gems) for puzzle in puzzles}
        wanted = {result for puzzle in puzzles for result in results(puzzle)}
        parts = defaultdict(bytearray)
        for batch in batches(count):
            traces = trace_all(batch)
            outcomes = {
                laser: split(batch.everything, laser, traces[laser]) for laser in dict(wanted)
            }
            giving = {(laser, end): outcomes[laser].get(end, 0) for laser, end in wanted}
            for key, layouts in {"all": batch.everything, **batch.with_gem, **giving}.items():
                parts[key] += layouts.to_bytes(batch.everything.bit_length() // 8 + 1)
        self._sets = {key: int.from_bytes(parts.pop(key)) for key in list(parts)}

    def _fitting(self, some, among=None):
        return reduce(and_, (self._sets[result] for result in some), among or self._sets["all"])

    def count(self, some):
        return self._fitting(some).bit_count()

    def spare(self, puzzle):
        """How many results could each be left out, and still leave one layout."""
        shown = results(puzzle)
        return sum(self.count(rest) == 1 for rest in combinations(shown, len(shown) - 1))

    def yields_to(self, puzzle, most):
        """Whether it is solved square by square, with at most so many results for each."""
        left, unsettled, size = self._sets["all"], set(CELLS), 1
        while unsettled & puzzle.gems and size <= most:
            before = len(unsettled)
            for some in combinations(results(puzzle), size):
                fitting = self._fitting(some, left)
                for cell in list(unsettled):
                    with_gem = self._sets[cell]
                    if fitting & with_gem == (fitting if cell in puzzle.gems else 0):
                        unsettled.remove(cell)
                        left = left & with_gem if cell in puzzle.gems else left ^ left & with_gem
                if size > 1 and len(unsettled) < before:
                    break
            size = 1 if len(unsettled) < before else size + 1
        return not unsettled & puzzle.gems
