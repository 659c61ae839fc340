"""The routes by which a beam can give its result. A set of squares has a bit for each slot."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.rules import CELLS, HEADINGS, LASER_AT, LASERS, Laser
from gemhex.games.gemhunt.slots import gem_slot

Case = tuple[int, int]  # the squares that must have a gem, and those that must be empty


class Result(NamedTuple):
    laser: Laser
    exit: Laser | None


def squares(cells: Iterable[Cell]) -> int:
    return sum(1 << gem_slot(cell) for cell in cells)


def cells_of(some: int) -> list[Cell]:
    return [cell for cell, bit in _BIT.items() if some & bit]


_BIT = {cell: squares([cell]) for cell in CELLS}
GRID = squares(CELLS)

# A beam's state is its place and its heading. The first states are the lasers.
_STATES = [(laser.place, laser.heading) for laser in LASERS]
_STATES += [(cell, heading) for cell in CELLS for heading in HEADINGS]
_NUMBER = {state: number for number, state in enumerate(_STATES)}


def _outlook(place: Cell, heading: tuple[int, int]) -> tuple[int, int, int, int, int, int]:
    """The square ahead and the two beside it, then the state to which each of them leads.

    At the edge no square is ahead, and the state is that of the laser there.
    """
    down, right = heading
    ahead = Cell(place.row + down, place.column + right)
    if ahead in LASER_AT:
        return 0, 0, 0, LASERS.index(LASER_AT[ahead]), 0, 0
    return (
        _BIT[ahead],
        _BIT.get(Cell(ahead.row + right, ahead.column + down), 0),
        _BIT.get(Cell(ahead.row - right, ahead.column - down), 0),
        _NUMBER[ahead, heading],
        _NUMBER.get((place, (-right, -down)), 0),
        _NUMBER.get((place, (right, down)), 0),
    )


_OUTLOOKS = [_outlook(*state) for state in _STATES]
_LASER_NUMBER = {laser: number for number, laser in enumerate(LASERS)}


def doorsteps(results: Iterable[Result]) -> int:
    """The squares that are empty because a beam was not stopped, or turned back, at its laser."""
    empty = 0
    for laser, end in results:
        if end == laser:
            empty |= _OUTLOOKS[_LASER_NUMBER[laser]][0]
        elif end:
            for each in (laser, end):
                empty |= sum(_OUTLOOKS[_LASER_NUMBER[each]][:3])
    return empty


def routes(result: Result, known: Case, count: int) -> Iterator[Case]:
    """`known`, with what each route adds to it, using `count` gems at most.

    A square is decided only when the beam meets it, and no layout belongs to two routes.
    """
    start = _LASER_NUMBER[result.laser]
    end = _LASER_NUMBER[result.exit] if result.exit else None
    pending = [(start, *known, count - known[0].bit_count())]
    while pending:
        state, gems, empty, spare = pending.pop()
        while True:
            ahead, one, other, onward, from_one, from_other = _OUTLOOKS[state]
            if not ahead:
                if onward == end:
                    yield gems, empty
                break
            if ahead & gems:
                if end is None:
                    yield gems, empty
                break
            if spare:
                if end is None and not ahead & empty:
                    yield gems | ahead, empty
                empty |= ahead
                for side in (one, other):
                    if side and not side & (gems | empty):
                        pending.append((state, gems | side, empty, spare - 1))
                        empty |= side
            if not (one | other) & gems:
                state = onward
            elif state == start or (one & gems and other & gems):
                # It retraces its path, so there is no need to follow it.
                if end == start:
                    yield gems, empty
                break
            else:
                state = from_one if one & gems else from_other
