"""The three steps that define a fair field. Released seeds depend on them, so they are frozen.

Hints reason in deduction.py, which is free to grow.
"""

from collections.abc import Iterator, Mapping, Set

from gemhex.core.cells import Cell
from gemhex.games.hexmines.grid import Grid

_NONE: Set[Cell] = frozenset()
_Conclusions = Iterator[tuple[Set[Cell], Set[Cell]]]  # safe hexes, and mines


class FairSolver:
    def __init__(self, grid: Grid, mine_count: int, numbers: Mapping[Cell, int]) -> None:
        self._around, self._mine_count = grid.around, mine_count
        self.numbers = dict(numbers)
        self.mines: set[Cell] = set()
        self.unknown = set(grid.cells) - set(numbers)

    def learn(self) -> set[Cell]:
        """Draws all conclusions, and returns the hexes found safe."""
        found_safe: set[Cell] = set()
        while True:
            dark = {n: ring for n in self.numbers if (ring := self._around[n] & self.unknown)}
            need = {n: self.numbers[n] - len(self._around[n] & self.mines) for n in dark}
            conclusions = (
                list(self._one_number(dark, need))
                or list(self._two_numbers(dark, need))
                or list(self._the_mine_count())
            )
            if not conclusions:
                return found_safe
            for safe, mines in conclusions:
                found_safe |= safe
                self.mines |= mines
                self.unknown -= {*safe, *mines}

    def _one_number(self, dark: Mapping[Cell, Set[Cell]], need: Mapping[Cell, int]) -> _Conclusions:
        for number, hexes in dark.items():
            if need[number] == 0:
                yield hexes, _NONE
            elif need[number] == len(hexes):
                yield _NONE, hexes

    def _two_numbers(
        self, dark: Mapping[Cell, Set[Cell]], need: Mapping[Cell, int]
    ) -> _Conclusions:
        for a in dark:
            for b in {n for shared in dark[a] for n in self._around[shared] if n in dark}:
                only_a, only_b = dark[a] - dark[b], dark[b] - dark[a]
                if need[a] - need[b] == len(only_a) and (only_a or only_b):
                    yield only_b, only_a

    def _the_mine_count(self) -> _Conclusions:
        left, unknown = self._mine_count - len(self.mines), frozenset(self.unknown)
        if unknown and left == 0:
            yield unknown, _NONE
        elif unknown and left == len(unknown):
            yield _NONE, unknown
