"""A puzzle's figures, as docs/puzzles.md defines them."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import combinations, pairwise
from typing import NamedTuple

from gemhex.core.cells import Cell, names
from gemhex.games.gemhunt.fitting import cases, results_of, rival
from gemhex.games.gemhunt.routes import GRID, Case, Result, doorsteps, routes
from gemhex.games.gemhunt.rules import Laser, trace

MOST_COMBINED = 3


class Grade(NamedTuple):
    gems: int
    results: int
    turns: int
    # The rest are 0 if there is a rival.
    spare: int = 0
    depth: int = 0
    combined: int = 0
    routes: int = 0
    rival: tuple[str, ...] = ()  # the gems of another layout that fits

    def __str__(self) -> str:
        steps = f", {self.combined} combined, {self.routes} routes" if self.depth else ""
        shown = f"{self.gems} gems, {self.results} results, {self.spare} spare"
        return self.fault or f"{shown}, turns {self.turns}, depth {self.depth}{steps}"

    @property
    def fault(self) -> str:
        return _ambiguity(self.rival)


class Standstill(NamedTuple):
    combined: int  # the fewest results that end it
    routes: int  # of the one among them that has fewest


def _ambiguity(other: Sequence[str]) -> str:
    return f"has more than one answer: gems on {' '.join(other)} also fit" if other else ""


def turns(gems: Set[Cell], laser: Laser) -> int:
    """Turning back within the grid is one turn, and the way home is not counted."""
    path = trace(gems, laser).path
    headings = [(to.row - at.row, to.column - at.column) for at, to in pairwise(path)]
    count = 0
    for (down, right), after in pairwise(headings):
        count += after != (down, right)
        if after == (-down, -right):
            break
    return count


def _proved(results: Iterable[Result], known: Case, count: int) -> Case | None:
    """`known` and all that these results add to it, or None if they add nothing."""
    always, never = GRID, GRID
    for gems, empty in cases(results, known, count):
        free, unplaced = GRID & ~gems & ~empty, count - gems.bit_count()
        if unplaced <= free.bit_count():
            always &= gems | free if unplaced == free.bit_count() else gems
            never &= empty if unplaced else ~gems
            if (always, never) == known:
                return None
    return always, never


def _easiest_step(
    results: Sequence[Result], known: Case, count: int, most: int
) -> tuple[Standstill, Case] | None:
    ways = {result: sum(1 for _ in routes(result, known, count)) for result in results}
    ordered = sorted(results, key=lambda result: (ways[result], result.laser))
    for size in (*range(2, most + 1), len(results)):
        for some in combinations(ordered, size):
            if found := _proved(some, known, count):
                return Standstill(size, ways[some[0]]), found
    return None


def standstills(results: Sequence[Result], count: int, most: int) -> Iterator[Standstill]:
    """Where `most` results prove nothing, it takes them all together."""
    known = 0, doorsteps(results)
    while known[0].bit_count() < count:
        before = known
        for result in results:
            known = _proved([result], known, count) or known
        if known == before:
            if not (step := _easiest_step(results, known, count, most)):
                return  # only twins are left
            standstill, known = step
            yield standstill


def fault(gems: Set[Cell], lasers: Sequence[Laser]) -> str:
    return _ambiguity(names(rival(gems, results_of(gems, lasers)) or ()))


def grade(gems: Set[Cell], lasers: Sequence[Laser]) -> Grade:
    results = results_of(gems, lasers)
    plain = Grade(len(gems), len(results), max((turns(gems, each) for each in lasers), default=0))
    if other := rival(gems, results):
        return plain._replace(rival=tuple(names(other)))
    met = list(standstills(results, len(gems), MOST_COMBINED))
    return plain._replace(
        spare=sum(not rival(gems, rest) for rest in combinations(results, len(results) - 1)),
        depth=len(met),
        combined=max((each.combined for each in met), default=1),
        routes=max((each.routes for each in met), default=0),
    )
