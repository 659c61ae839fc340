"""The easy steps of reasoning that make up hints. The dealer has its own, in fair.py."""

from collections.abc import Iterator, Mapping, Set
from enum import Enum, auto
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.games.hexmines.grid import Grid

Cells = frozenset[Cell]
NO_CELLS: Cells = frozenset()


class Reason(Enum):
    """Simplest first."""

    START = auto()
    SATISFIED = auto()
    CROWDED = auto()
    PAIR = auto()
    NO_MINES_LEFT = auto()
    ALL_MINES = auto()
    # What a search comes to. The last three are no steps for the player.
    SEARCH = auto()
    SEARCH_AND_COUNT = auto()
    SUSPECT = auto()
    GUESS = auto()
    UNDECIDED = auto()


class Step(NamedTuple):
    reason: Reason
    numbers: tuple[Cell, ...]  # the open hexes that prove it
    safe: Cells = NO_CELLS
    mines: Cells = NO_CELLS


class Knowledge:
    """What is proven so far, from some numbers and the mine count."""

    def __init__(self, grid: Grid, mine_count: int, numbers: Mapping[Cell, int]) -> None:
        self.grid = grid
        self.mine_count = mine_count
        self.numbers = dict(numbers)
        self.mines: set[Cell] = set()
        self.unknown = set(grid.cells) - set(numbers)

    @property
    def mines_left(self) -> int:
        return self.mine_count - len(self.mines)

    def need(self, number: Cell) -> int:
        """How many of its mines are still unknown."""
        return self.numbers[number] - len(self.grid.around[number] & self.mines)

    def steps(self) -> Iterator[Step]:
        """Every step that settles something, simplest first, then in reading order."""
        around = self.grid.around
        dark = {n: ring for n in sorted(self.numbers) if (ring := around[n] & self.unknown)}
        need = {n: self.need(n) for n in dark}
        for a in dark:
            if need[a] == 0:
                yield Step(Reason.SATISFIED, (a,), safe=dark[a])
        for a in dark:
            if need[a] == len(dark[a]):
                yield Step(Reason.CROWDED, (a,), mines=dark[a])
        for a in dark:
            for b in sorted({n for shared in dark[a] for n in around[shared] if n in dark}):
                only_a, only_b = dark[a] - dark[b], dark[b] - dark[a]
                if need[a] - need[b] == len(only_a) and (only_a or only_b):
                    yield Step(Reason.PAIR, (a, b), safe=only_b, mines=only_a)
        left = self.mines_left
        if self.unknown and left == 0:
            yield Step(Reason.NO_MINES_LEFT, (), safe=frozenset(self.unknown))
        elif self.unknown and left == len(self.unknown):
            yield Step(Reason.ALL_MINES, (), mines=frozenset(self.unknown))

    def learn(self, spared: Set[Cell], only: Set[Cell] | None = None) -> None:
        """Draw all conclusions.

        A `spared` hex is not found safe, and a pair that would find it so is not used at all.
        With `only`, nothing is concluded but that those hexes are mines.
        """
        while True:
            safe: set[Cell] = set()
            mines: set[Cell] = set()
            for step in self.steps():
                if step.reason is Reason.PAIR and (safe or mines):
                    break  # pairs are slow to list; try the easy steps again first
                if step.reason is Reason.PAIR and not spared.isdisjoint(step.safe):
                    continue
                safe |= step.safe - spared if only is None else NO_CELLS
                mines |= step.mines if only is None else step.mines & only
            if not safe and not mines:
                return
            self.mines |= mines
            self.unknown -= safe | mines
