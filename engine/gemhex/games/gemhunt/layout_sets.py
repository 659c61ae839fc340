"""Tracing every beam through many layouts at once.

A set of layouts is an integer with one bit for each, so that one `&` applies a rule to them all.
"""

from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.rules import CELLS, HEADINGS, LASER_AT, LASERS, Laser

Heading = tuple[int, int]
Outcomes = dict[Laser | None, int]  # for each exit, the layouts that lead to it

# Larger batches fall out of the processor's cache; smaller ones spend their time in Python.
BATCH_SIZE = 100_000

# An outcome is a 6-bit number: the index of the exit, or one of these.
_STOP, _TURNED_BACK = 32, 33
_BITS = 6
# Each state comes after the one straight ahead of it, so that one pass follows a straight run.
_STATES = [
    (cell, (down, right))
    for down, right in HEADINGS
    for cell in (CELLS if down + right < 0 else reversed(CELLS))
]
_INDEX = {state: index for index, state in enumerate(_STATES)}


class Batch(NamedTuple):
    everything: int
    with_gem: dict[Cell, int]


class _Step(NamedTuple):
    """What a beam does next, by layout."""

    ends: list[tuple[int, int]]  # layouts, outcome
    moves: list[tuple[int, int]]  # layouts, next state


def batches(gem_count: int) -> Iterator[Batch]:
    """Every layout, exactly once."""
    pending: list[tuple[list[int], int]] = [([], gem_count)]
    while pending:
        decided, left = pending.pop()  # for each of the first cells, 1 if it has a gem
        free = len(CELLS) - len(decided)
        size = comb(free, left)
        if size > BATCH_SIZE:
            pending += [([*decided, 0], left), ([*decided, 1], left - 1)]
        else:
            everything = (1 << size) - 1
            sets = [*(everything * gem for gem in decided), *_choices(free, left)]
            yield Batch(everything, dict(zip(CELLS, sets, strict=True)))


@cache
def _choices(cells: int, gems: int) -> tuple[int, ...]:
    """For each cell, which of the ways to place the gems use it."""
    if not 0 < gems <= cells:
        return (0,) * cells
    # First come the ways without the last cell, then those with it.
    shift = comb(cells - 1, gems)
    pairs = zip(_choices(cells - 1, gems), _choices(cells - 1, gems - 1), strict=True)
    last = (1 << comb(cells - 1, gems - 1)) - 1
    return (*(low | high << shift for low, high in pairs), last << shift)


def trace_all(batch: Batch) -> dict[Laser, list[int]]:
    """For each laser, and each bit of the outcome's number, the layouts where that bit is set."""
    steps = [_step(batch, cell, heading) for cell, heading in _STATES]
    planes = [_spread(steps, bit) for bit in range(_BITS)]
    entries = {laser: _step(batch, laser.place, laser.heading) for laser in LASERS}
    return {
        laser: [_ended(entry, bit) | _follow(entry, plane) for bit, plane in enumerate(planes)]
        for laser, entry in entries.items()
    }


def split(layouts: int, laser: Laser, bits: list[int]) -> Outcomes:
    """Sort layouts by the outcome of a shot, given that laser's part of `trace_all`."""
    groups = {0: layouts}
    for bit in reversed(range(_BITS)):
        halves = {}
        for number, group in groups.items():
            ones = group & bits[bit]
            halves[number], halves[number | 1 << bit] = group ^ ones, ones
        groups = {number: group for number, group in halves.items() if group}
    outcomes: Outcomes = {}
    for number, group in groups.items():
        end = None if number == _STOP else laser if number == _TURNED_BACK else LASERS[number]
        outcomes[end] = outcomes[end] | group if end in outcomes else group
    return outcomes


def _step(batch: Batch, cell: Cell, heading: Heading) -> _Step:
    down, right = heading
    ahead = Cell(cell.row + down, cell.column + right)
    if ahead in LASER_AT:
        return _Step([(batch.everything, LASERS.index(LASER_AT[ahead]))], [])
    stopped = batch.with_gem[ahead]
    going = batch.everything ^ stopped
    one = going & batch.with_gem.get(Cell(ahead.row + right, ahead.column + down), 0)
    other = going & batch.with_gem.get(Cell(ahead.row - right, ahead.column - down), 0)
    turned = one | other
    moves = [(going ^ turned, _INDEX[ahead, heading])]
    # A beam that turns back retraces its path, so there is no need to follow it.
    if cell in LASER_AT:
        back = turned
    else:
        back = one & other
        moves += [(one ^ back, _INDEX[cell, (-right, -down)])]
        moves += [(other ^ back, _INDEX[cell, (right, down)])]
    return _Step([(stopped, _STOP), (back, _TURNED_BACK)], [move for move in moves if move[0]])


def _spread(steps: list[_Step], bit: int) -> list[int]:
    """Carry one bit of the outcome backwards along every path, until nothing changes."""
    plane = [_ended(step, bit) for step in steps]
    sources: list[list[tuple[int, int]]] = [[] for _ in steps]
    for state, step in enumerate(steps):
        for layouts, following in step.moves:
            sources[following].append((layouts, state))
    news = plane.copy()
    while any(news):
        for state, arrived in enumerate(news):
            if arrived:
                news[state] = 0
                plane[state] |= arrived
                for layouts, source in sources[state]:
                    if passed := arrived & layouts:
                        news[source] = news[source] | passed if news[source] else passed
    return plane


def _ended(step: _Step, bit: int) -> int:
    found = 0
    for layouts, outcome in step.ends:
        if outcome >> bit & 1:
            found |= layouts
    return found


def _follow(step: _Step, plane: list[int]) -> int:
    found = 0
    for layouts, following in step.moves:
        found |= layouts & plane[following]
    return found
