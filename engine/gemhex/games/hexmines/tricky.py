"""Dealing a tricky field. A released seed deals the same field for ever, so nothing may change.

The dealer scatters mines and plays the field with nothing open. Whenever no step is left, it gives
a hex, if it can one that allows a two-number step and no easier one. A hex given late can shorten
the play before it, so the field is then played afresh, and kept only if it is deep enough.
"""

from collections.abc import Iterable, Iterator, Set
from enum import IntEnum

from gemhex.core.cells import Cell
from gemhex.core.rng import SEEDS, Rng, check_seed
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grid import GRIDS, Grid

LEAST_DEPTH = {"S": 3, "M": 4, "L": 5}
# From the seed of one attempt to that of the next. It is odd, so the attempts would run through
# every seed. Most seeds succeed at once, and therefore dealing ends.
SEED_STEP = 0x2545F491


class _Merit(IntEnum):
    """What giving a hex would lead to."""

    EASY = 1  # a one-number step
    IDLE = 2  # no step of its own yet
    PAIR = 3  # a two-number step, which an earlier standstill may offer too
    NEW_PAIR = 4  # one with a number that has changed since, which adds to the depth


def deal_tricky(size: str, seed: int) -> Field:
    check_seed(seed)
    while not (field := _attempt(size, Rng(seed))):
        seed = (seed + SEED_STEP) % SEEDS
    return field


def _attempt(size: str, rng: Rng) -> Field | None:
    grid = GRIDS[size]
    mines = frozenset(rng.scatter(grid.cells, grid.mines["H"]))
    given: set[Cell] = set()
    play = _Play(grid, mines)
    while not play.go_on():
        cell = play.best_to_give(rng.below(len(grid.cells)))
        if cell is None or len(given) == len(grid.cells) // 4:
            return None
        given.add(cell)
        play.settle([cell])

    afresh = _Play(grid, mines)
    afresh.settle(given)
    afresh.go_on()
    return Field(mines, given=frozenset(given)) if afresh.depth >= LEAST_DEPTH[size] else None


class _Play:
    """A field being solved by one- and two-number steps."""

    def __init__(self, grid: Grid, mines: Set[Cell]) -> None:
        self._grid, self._mines = grid, mines
        self._unknown = set(grid.cells)
        self._dark: dict[Cell, Set[Cell]] = {}  # the unknown hexes around each number that has any
        self._changed: set[Cell] = set()  # numbers, since the last two-number steps
        self.depth = 0

    def settle(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self._unknown.remove(cell)
            numbers = [near for near in self._grid.around[cell] if near in self._dark]
            for number in numbers if cell in self._mines else [cell, *numbers]:
                self._changed.add(number)
                self._dark[number] = self._grid.around[number] & self._unknown
                if not self._dark[number]:
                    del self._dark[number]

    def go_on(self) -> bool:
        """Takes steps until none is left, and says whether the field is settled."""
        while True:
            while proved := {c for dark in self._dark.values() if self._alike(dark) for c in dark}:
                self.settle(proved)
            if self._alike(self._unknown):
                return True
            for number in self._changed & self._dark.keys():
                for _, hexes in self._pair_steps(number):
                    proved |= hexes
            if not proved:
                return False
            self.depth += 1
            self._changed.clear()
            self.settle(proved)

    def best_to_give(self, first: int) -> Cell | None:
        """The first of the best, in reading order from that hex on. A blank one would flood."""
        cells = self._grid.cells[first:] + self._grid.cells[:first]
        safe = self._unknown - self._mines
        numbered = (c for c in cells if c in safe and self._grid.number(self._mines, c))
        return max(numbered, key=self._merit, default=None)

    def _merit(self, cell: Cell) -> _Merit:
        ring = self._grid.around[cell]
        rests = [self._dark[near] - {cell} for near in ring if near in self._dark]
        if any(map(self._alike, [ring & self._unknown, *rests])):
            return _Merit.EASY
        partners = {other for other, _ in self._pair_steps(cell)}
        if partners & self._changed:
            return _Merit.NEW_PAIR
        return _Merit.PAIR if partners else _Merit.IDLE

    def _alike(self, hexes: Set[Cell]) -> bool:
        """All are safe or all are mines, so a count of their mines settles them."""
        return hexes.isdisjoint(self._mines) or hexes <= self._mines

    def _pair_steps(self, cell: Cell) -> Iterator[tuple[Cell, Set[Cell]]]:
        """Each number that makes a step with this hex's, and the hexes that the two settle."""
        around, mines = self._grid.around, self._mines
        dark = around[cell] & self._unknown
        for other in {n for shared in dark for n in around[shared] if n in self._dark} - {cell}:
            ours, theirs = dark - self._dark[other], self._dark[other] - dark - {cell}
            lead = len(ours & mines) - len(theirs & mines)
            if (ours or theirs) and lead in (len(ours), -len(theirs)):
                yield other, ours | theirs
