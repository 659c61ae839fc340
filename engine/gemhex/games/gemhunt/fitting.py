"""The layouts that fit a puzzle's results, found by following its beams and backtracking."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import combinations

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.routes import GRID, Case, Result, cells_of, doorsteps, routes
from gemhex.games.gemhunt.rules import Laser, signature, trace


def results_of(gems: Set[Cell], lasers: Sequence[Laser]) -> list[Result]:
    return [Result(laser, trace(gems, laser).exit) for laser in lasers]


def _in_order(results: Sequence[Result], known: Case, count: int) -> Iterator[Case]:
    if not results:
        yield known
        return
    for route in routes(results[0], known, count):
        yield from _in_order(results[1:], route, count)


def cases(results: Iterable[Result], known: Case, count: int) -> Iterator[Case]:
    """Each way to give all the results at once. Gems that no beam meets are not placed."""
    # Beams that left elsewhere have the fewest routes, and stops have the most.
    ordered = sorted(results, key=lambda result: (not result.exit, result.exit == result.laser))
    return _in_order(ordered, known, count)


def fitting(results: Sequence[Result], count: int) -> Iterator[frozenset[Cell]]:
    for gems, empty in cases(results, (0, doorsteps(results)), count):
        placed = cells_of(gems)
        for others in combinations(cells_of(GRID & ~gems & ~empty), count - len(placed)):
            yield frozenset([*placed, *others])


def rival(gems: Set[Cell], results: Sequence[Result]) -> frozenset[Cell] | None:
    """Another layout that fits and is no twin, if there is one."""
    others = (layout for layout in fitting(results, len(gems)) if layout != gems)
    return next((layout for layout in others if signature(layout) != signature(gems)), None)
