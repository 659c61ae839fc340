"""Composing a puzzle, by annealing its mines and its open hexes."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.core.rng import Rng
from gemhex.games.hexmines.grading import Solving
from gemhex.games.hexmines.grid import GRIDS, SIZES
from gemhex.games.hexmines.masks import MASKS, bits
from gemhex.games.hexmines.small_proofs import small_proofs_suffice
from gemhex.games.hexmines.styles import STYLES, mirrored
from gemhex.games.hexmines.sweep import Need, TooWideError, proved
from gemhex.shell.book import Option, one_of

DEEPEST = {"S": 15, "M": 25, "L": 35}
MOST_DEEP = 4
ATTEMPTS = 6
MOVES = 30_000  # in one attempt

_USUAL_SIZE, _USUAL_DEPTH, _USUAL_STYLE = "M", 6, "scattered"
_WIDEST_SWEEP = 60  # a wider frontier is too slow to try, and too hard to read
_CHANCES = 0xFFFF

# A draft's cost is counted in standstills that it lacks.
_DEEP_COST = 3.0
_STUCK_COST = 1.0
_UNSETTLED_COST = 0.12
_STRAY_COST = 0.7
_TEMPERATURE = 0.17


class Wish(NamedTuple):
    """The composer chooses where there is None."""

    size: str | None = None
    depth: int | None = None
    deep: int | None = None
    style: str | None = None


OPTIONS = (
    Option("size", str, "The board's size, as in a play script."),
    Option("depth", int, "How many standstills each puzzle has."),
    Option("deep", int, "How many of those are deep."),
    Option("style", str, "Its character; docs/puzzles.md lists them."),
)


class _Draft(NamedTuple):
    mines: int
    clues: int


class _Verdict(NamedTuple):
    cost: float  # 0 if it is all that was wished
    stuck: int  # the hexes left unsettled
    deep: int


@lru_cache(maxsize=1024)
def _narrowly_proved(needs: tuple[Need, ...], count: Need | None) -> int:
    try:
        return proved(needs, count, _WIDEST_SWEEP)
    except TooWideError:
        return 0


class Composer:
    def __init__(self, wish: Wish, seed: int) -> None:
        self.size = one_of("size", (wish.size or _USUAL_SIZE).upper(), SIZES)
        self._style = style = STYLES[one_of("style", wish.style or _USUAL_STYLE, tuple(STYLES))]
        self._deep = int(style.counted) if wish.deep is None else wish.deep
        self._depth = _USUAL_DEPTH if wish.depth is None else wish.depth
        self._check_wish()

        grid, self._masks = GRIDS[self.size], MASKS[self.size]
        self._rng = Rng(seed)
        self._shape = self._masks.of(cell for cell in grid.cells if style.shape(grid, cell))
        self._free = list(bits(self._masks.all & ~self._shape))
        self._most_clues = len(grid.cells) * style.clues // 100
        self._with_twin = {
            bit: self._masks.of([cell, mirrored(grid, cell)]) if style.symmetric else bit
            for cell, bit in self._masks.bit.items()
        }

    def _check_wish(self) -> None:
        if not 0 <= self._depth <= DEEPEST[self.size]:
            limit = f"from 0 to {DEEPEST[self.size]} on size {self.size}"
            raise InputError(f"the depth is {limit}, not {self._depth}")
        if not 0 <= self._deep <= MOST_DEEP:
            raise InputError(f"deep standstills are from 0 to {MOST_DEEP}, not {self._deep}")
        if self._deep > self._depth:
            raise InputError(f"deep standstills count in the depth, so it is at least {self._deep}")
        if self._style.counted and not self._deep:
            raise InputError("this style needs a deep standstill")

    def compose(self) -> tuple[frozenset[Cell], frozenset[Cell]]:
        """The mines, and the hexes that are open."""
        for _ in range(ATTEMPTS):
            if draft := self._anneal():
                return self._masks.cells(draft.mines), self._masks.cells(self._opened(draft))
        raise InputError(
            f"found no puzzle of depth {self._depth} with {self._deep} deep in "
            f"{ATTEMPTS * MOVES:,} moves; try less depth, a larger size or another style"
        )

    def _anneal(self) -> _Draft | None:
        draft = self._scattered()
        verdict = _Verdict(float("inf"), 0, 0)
        for _ in range(MOVES):
            changed = self._changed(draft, verdict.stuck)
            judged = self._judge(changed)
            rise = max(judged.cost - verdict.cost, 0)
            if self._rng.below(_CHANCES) >= _CHANCES * exp(-rise / _TEMPERATURE):
                continue
            # Asked last, as it is slow.
            if judged.deep and not judged.stuck and not small_proofs_suffice(self._begin(changed)):
                continue
            draft, verdict = changed, judged
            if not verdict.cost:
                return draft
        return None

    def _scattered(self) -> _Draft:
        mines = clues = 0
        while clues.bit_count() < self._most_clues - 1:
            clues |= self._with_twin[self._any(self._free)]
        while mines.bit_count() < len(self._free) * self._style.mines // 100:
            mines |= self._any(self._free) & ~clues
        return _Draft(mines, clues)

    def _any(self, hexes: list[int]) -> int:
        return hexes[self._rng.below(len(hexes))]

    def _changed(self, draft: _Draft, stuck: int) -> _Draft:
        """A mine is moved, or a clue is moved, added or taken away."""
        (mines, clues), masks = draft, self._masks
        # A change helps most where the solving ended.
        front = list(bits(stuck & masks.beside(masks.all & ~stuck)))
        while True:
            here = self._any(front if front and self._rng.below(2) else self._free)
            near = self._any(list(bits(masks.ring[here])))
            there = near if self._rng.below(2) else self._any(self._free)
            pair = here | there
            if pair & self._shape:
                continue
            if not pair & clues and (pair & mines).bit_count() == 1 and here != there:
                return _Draft(mines ^ pair, clues)
            moved = clues ^ self._with_twin[here]
            if there & clues:
                moved ^= self._with_twin[there]
            if moved != clues and not moved & mines and moved.bit_count() <= self._most_clues:
                return _Draft(mines, moved)

    def _opened(self, draft: _Draft) -> int:
        return self._masks.flood(draft.mines, draft.clues | self._shape)

    def _begin(self, draft: _Draft) -> Solving:
        return Solving(self._masks, draft.mines, self._opened(draft))

    def _judge(self, draft: _Draft) -> _Verdict:
        """Grades it, but is stuck at a deep standstill that was not wished for."""
        opened = self._opened(draft)
        solving = Solving(self._masks, draft.mines, opened)
        depth = deep = counted = stuck = 0
        while solving.reach_standstill():
            found = solving.two_number_steps()
            if not found and deep < self._deep:
                needs = tuple(solving.needs())
                found = _narrowly_proved(needs, solving.count)
                if found and not _narrowly_proved(needs, None):
                    found = found if counted < self._style.counted else 0
                    counted += bool(found)
                deep += bool(found)
            if not found:
                stuck = solving.unsettled
                break
            depth += 1
            solving.settle(found)

        lacking = self._deep - deep + self._style.counted - counted
        cost = (
            abs(self._depth - depth)
            + _DEEP_COST * lacking
            + _STRAY_COST * self._strays(draft, opened)
        )
        if stuck:
            cost += _STUCK_COST + _UNSETTLED_COST * stuck.bit_count()
        return _Verdict(cost, stuck, deep)

    def _strays(self, draft: _Draft, opened: int) -> int:
        """How many hexes a flood opens that the style would have dark."""
        flooded = (opened & ~self._shape & ~draft.clues).bit_count()
        return max(flooded - self._style.floods * len(self._free) // 8, 0)
