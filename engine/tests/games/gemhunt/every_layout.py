"""Judging puzzles with the exact solver's sets of layouts, which owe nothing to the grader."""

from collections import defaultdict
from itertools import combinations
from operator import and_, xor

from gemhex.games.gemhunt.layout_sets import batches, split, trace_all
from gemhex.games.gemhunt.rules import CELLS, trace


def results(puzzle):
    return [(laser, trace(puzzle.gems, laser).exit) for laser in puzzle.lasers]


class EveryLayout:
    """Traces all layouts once, for puzzles with the same number of gems.

    A set of layouts is a list with an integer for each batch, so that `any` can stop early.
    """

    def __init__(self, puzzles):
        (count,) = {len(puzzle.gems) for puzzle in puzzles}
        wanted = {result for puzzle in puzzles for result in results(puzzle)}
        self._all, self._giving, self._with_gem = [], defaultdict(list), defaultdict(list)
        for batch in batches(count):
            traces = trace_all(batch)
            outcomes = {
                laser: split(batch.everything, laser, traces[laser]) for laser in dict(wanted)
            }
            self._all.append(batch.everything)
            for laser, end in wanted:
                self._giving[laser, end].append(outcomes[laser].get(end, 0))
            for cell, layouts in batch.with_gem.items():
                self._with_gem[cell].append(layouts)

    def _fitting(self, some, among):
        for result in some:
            among = list(map(and_, among, self._giving[result]))
        return among

    def _denying(self, puzzle, cell, among):
        """The layouts that have that square otherwise than the puzzle, batch by batch."""
        with_gem = map(and_, among, self._with_gem[cell])
        return map(xor, among, with_gem) if cell in puzzle.gems else with_gem

    def count(self, some):
        return sum(layouts.bit_count() for layouts in self._fitting(some, self._all))

    def spare(self, puzzle):
        """How many results could each be left out, and still leave one layout."""
        shown = results(puzzle)
        return sum(self.count(rest) == 1 for rest in combinations(shown, len(shown) - 1))

    def combined(self, puzzle):
        """Solved square by square with as few results as will do: the most that any needs."""
        shown, left, unsettled, size, most = results(puzzle), self._all, set(CELLS), 1, 1
        while unsettled & puzzle.gems:
            assert size <= len(shown)
            before, most = len(unsettled), max(most, size)
            for some in combinations(shown, size):
                fitting = self._fitting(some, left)
                for cell in list(unsettled):
                    if not any(self._denying(puzzle, cell, fitting)):
                        unsettled.remove(cell)
                        left = list(map(xor, left, self._denying(puzzle, cell, left)))
                if size > 1 and len(unsettled) < before:
                    break
            size = 1 if len(unsettled) < before else size + 1
        return most
