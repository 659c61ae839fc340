"""Dealing a tricky field. A released seed deals the same field for ever, so nothing may change.

The dealer scatters mines and plays the field with nothing open. Whenever no step is left, it gives
a hex, if it can one that allows a two-number step and no easier one. A hex given late can shorten
the play before it, so the field is then played afresh, and kept only if it is deep enough.
"""

from collections.abc import Iterable, Sequence, Set
from enum import IntEnum

from gemhex.core.cells import Cell
from gemhex.core.rng import SEEDS, Rng
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grid import GRIDS, Grid

LEAST_DEPTH = {"S": 3, "M": 4, "L": 5}
# From the seed of one attempt to that of the next. It is odd, so the attempts would run through
# every seed. Many seeds succeed, and therefore dealing ends.
SEED_STEP = 0x2545F491


class _Merit(IntEnum):
    """What giving a hex would lead to."""

    EASY = 1  # a one-number step
    FAR = 2  # nothing easy, away from where the play stopped
    NEAR = 3  # it shares unknown hexes with a number that has changed since the last standstill
    PAIR = 4  # it also makes a step with that number, which is likely to add to the depth


def deal_tricky(size: str, seed: int) -> Field:
    while not (field := _attempt(size, Rng(seed))):
        seed = (seed + SEED_STEP) % SEEDS
    return field


def _attempt(size: str, rng: Rng) -> Field | None:
    grid = GRIDS[size]
    if not (mines := _scatter(grid, rng)):
        return None
    given: set[Cell] = set()
    play = _Play(grid, mines)
    while not play.go_on():
        cell = play.best_to_give(_from_anywhere(grid, rng))
        if cell is None or len(given) == len(grid.cells) // 4:
            return None
        given.add(cell)
        play.give([cell])

    afresh = _Play(grid, mines)
    afresh.give(given)
    afresh.go_on()
    return Field(mines, given=frozenset(given)) if afresh.depth >= LEAST_DEPTH[size] else None


def _from_anywhere(grid: Grid, rng: Rng) -> Sequence[Cell]:
    """All hexes in reading order, beginning at a random one."""
    first = rng.below(len(grid.cells))
    return grid.cells[first:] + grid.cells[:first]


def _scatter(grid: Grid, rng: Rng) -> frozenset[Cell] | None:
    """Each mine goes on or beside a blank hex, as floods give too much away. Those may run out."""
    mines: set[Cell] = set()
    blank = set(grid.cells)
    for _ in range(grid.mines["H"]):
        if not blank:
            return None
        centre = next(cell for cell in _from_anywhere(grid, rng) if cell in blank)
        choices = [centre, *sorted(grid.around[centre])]
        mine = choices[rng.below(len(choices))]
        mines.add(mine)
        blank -= {mine, *grid.around[mine]}
    return frozenset(mines)


class _Play:
    """A field being solved by one- and two-number steps."""

    def __init__(self, grid: Grid, mines: Set[Cell]) -> None:
        self._grid, self._mines = grid, mines
        self._unknown = set(grid.cells)
        self._dark: dict[Cell, Set[Cell]] = {}  # the unknown hexes around each number that has any
        self._changed: set[Cell] = set()  # numbers, since the last standstill
        self.depth = 0

    def give(self, cells: Iterable[Cell]) -> None:
        """Ends a standstill by settling these hexes."""
        self._changed.clear()
        self._settle(cells)

    def _settle(self, cells: Iterable[Cell]) -> None:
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
                self._settle(proved)
            if self._alike(self._unknown):
                return True
            for number in self._changed & self._dark.keys():
                dark = self._dark[number]
                for other in self._numbers_beside(dark):
                    proved |= self._pair_step(dark, self._dark[other])
            if not proved:
                return False
            self.depth += 1
            self.give(proved)

    def best_to_give(self, cells: Sequence[Cell]) -> Cell | None:
        """Of equals it is the last on the field, but of far hexes the first in this order."""
        safe = self._unknown - self._mines
        # A blank hex is never given, as it would flood.
        ranked = [
            (self._rank(c), c) for c in cells if c in safe and self._grid.around[c] & self._mines
        ]
        if not ranked:
            return None
        best, last = max(ranked)
        return next(c for rank, c in ranked if rank == best) if best[0] == _Merit.FAR else last

    def _rank(self, cell: Cell) -> tuple[_Merit, int]:
        """Near the play, a hex with fewer unknown neighbours is likelier to lead to a step."""
        ring = self._grid.around[cell]
        dark = ring & self._unknown
        rests = [self._dark[near] - {cell} for near in ring if near in self._dark]
        if any(map(self._alike, [dark, *rests])):
            return _Merit.EASY, 0
        partners = self._numbers_beside(dark) & self._changed
        if not partners:
            return _Merit.FAR, 0
        steps = (self._pair_step(dark, self._dark[other] - {cell}) for other in partners)
        return _Merit.PAIR if any(steps) else _Merit.NEAR, -len(dark)

    def _numbers_beside(self, hexes: Set[Cell]) -> set[Cell]:
        return {near for cell in hexes for near in self._grid.around[cell] if near in self._dark}

    def _alike(self, hexes: Set[Cell]) -> bool:
        """All are safe or all are mines, so a count of their mines settles them."""
        return hexes.isdisjoint(self._mines) or hexes <= self._mines

    def _pair_step(self, one: Set[Cell], other: Set[Cell]) -> Set[Cell]:
        """What two numbers with these unknown hexes settle."""
        lead = len(one & self._mines) - len(other & self._mines)
        return one ^ other if lead in (len(one - other), -len(other - one)) else frozenset()
