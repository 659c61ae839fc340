"""A puzzle as text: the grid, with the results round it."""

import re
from collections.abc import Mapping, Sequence, Set

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.games.gemhunt.rules import (
    CELLS,
    GEM_COUNTS,
    LASER_AT,
    LASERS,
    SIDE,
    GemHunt,
    Laser,
    trace,
)
from gemhex.shell.book import RowError

_EMPTY, _GEM = ".", "*"
_UNFIRED, _STOP, _REFLECTION, _FIRED = "-", "S", "R", "?"
_LINES = range(-1, SIDE + 1)
_ROWS = [
    [Cell(row, column) for column in (range(SIDE) if row in (-1, SIDE) else _LINES)]
    for row in _LINES
]
_LASER_SIGN = re.compile(r"[-SR?]|[1-9][0-9]?")


def _refusal(place: Cell, message: str) -> RowError:
    return RowError(place.row + 1, f"{LASER_AT.get(place, place)} {message}")


def _signs(rows: Sequence[str]) -> dict[Cell, str]:
    if len(rows) != len(_ROWS):
        parts = f"the top lasers, {SIDE} rows of the grid and the bottom lasers"
        raise InputError(f"has {len(rows)} rows, not {len(_ROWS)}: {parts}")
    signs: dict[Cell, str] = {}
    for number, (row, places) in enumerate(zip(rows, _ROWS, strict=True)):
        found = re.findall(r"\S", row.upper())
        if len(found) != len(places):  # only then can two digits be one number
            found = re.findall(r"[0-9]+|\S", row.upper())
        if len(found) != len(places):
            parts = "lasers" if len(places) == SIDE else "squares and a laser at each end"
            raise RowError(number, f"the row has {len(found)} signs; it needs {SIDE} {parts}")
        signs |= zip(places, found, strict=True)
    for place, sign in signs.items():
        if place not in LASER_AT and sign not in (_EMPTY, _GEM):
            raise _refusal(place, f"is {sign!r}; write {_GEM} for a gem, or else {_EMPTY}")
        if place in LASER_AT and not _LASER_SIGN.fullmatch(sign):
            known = f"{_STOP}, {_REFLECTION}, 1 to 99 or {_FIRED}, or {_UNFIRED} if it is not fired"
            raise _refusal(place, f"shows {sign!r}; write {known}")
    return signs


def _check(gems: Set[Cell], laser: Laser, signs: Mapping[Cell, str]) -> None:
    sign, end = signs[laser.place], trace(gems, laser).exit
    if end is None:
        right, truth = sign == _STOP, "stops"
    elif end == laser:
        right, truth = sign == _REFLECTION, "is reflected"
    else:
        right, truth = sign.isdigit(), f"leaves at {end}"
        if right and signs[end.place] != sign:
            right, truth = False, f"{truth}, which shows {signs[end.place]}"
    if not right:
        raise _refusal(laser.place, f"shows {sign}, but its beam {truth}")
    if sign.isdigit() and list(signs.values()).count(sign) > 2:
        raise _refusal(laser.place, f"shows {sign}, and so does another beam")


def firing_order(gems: Set[Cell], lasers: Sequence[Laser]) -> tuple[Laser, ...]:
    """One laser for each beam. The numbered ones go first, so that their numbers have no gaps."""
    numbered: dict[Laser, None] = {}
    others = set()
    for laser in lasers:
        end = trace(gems, laser).exit
        if end and end != laser:
            numbered[min(laser, end, key=LASERS.index)] = None
        else:
            others.add(laser)
    return (*numbered, *sorted(others, key=LASERS.index))


def read_drawing(rows: Sequence[str]) -> tuple[frozenset[Cell], tuple[Laser, ...]]:
    signs = _signs(rows)
    gems = frozenset(cell for cell in CELLS if signs[cell] == _GEM)
    if len(gems) not in GEM_COUNTS:
        raise InputError(f"a grid has {GEM_COUNTS[0]} to {GEM_COUNTS[-1]} gems, not {len(gems)}")
    stated = [laser for laser in LASERS if signs[laser.place] not in (_UNFIRED, _FIRED)]
    for laser in stated:
        _check(gems, laser, signs)
    stated.sort(key=lambda laser: signs[laser.place].zfill(2))
    unstated = [laser for laser in LASERS if signs[laser.place] == _FIRED]
    return gems, firing_order(gems, stated + unstated)


def draw(game: GemHunt) -> list[str]:
    words = {"stop": _STOP, "reflection": _REFLECTION}
    signs = dict.fromkeys(LASER_AT, _UNFIRED) | dict.fromkeys(game.gems, _GEM)
    for laser, shown in game.shown().items():
        signs[laser.place] = words.get(str(shown), str(shown))
    width = max(map(len, signs.values()))
    return [
        " ".join(signs.get(place, _EMPTY).rjust(width) for place in places).rjust(
            (width + 1) * (places[-1].column + 2) - 1
        )
        for places in _ROWS
    ]
