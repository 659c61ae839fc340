"""The lessons: for each rule a beam to watch, and then a board to try it on."""

from collections.abc import Callable
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from gemhex.core.cells import Cell, parse_cell
from gemhex.games.gemhunt.rules import LASERS, SIDE, Beam, Laser, parse_laser, trace


class Phase(IntEnum):
    """Saved games hold these numbers."""

    WATCH = 0
    TRY = 1
    PASSED = 2


class Scene(NamedTuple):
    gems: frozenset[Cell]
    lasers: tuple[Laser, ...]  # that fire by themselves, or those that answer the task


class Lesson(NamedTuple):
    watch: Scene
    task: Scene  # with no lasers, the gems are hidden and the task is to find them
    target: Laser | None = None  # is framed during the task


def _gems(names: str) -> frozenset[Cell]:
    return frozenset(parse_cell(name, SIDE, SIDE) for name in names.split())


def _watch(gems: str, *lasers: str) -> Scene:
    return Scene(_gems(gems), tuple(map(parse_laser, lasers)))


def _task(names: str, answers: Callable[[Beam], bool]) -> Scene:
    gems = _gems(names)
    return Scene(gems, tuple(laser for laser in LASERS if answers(trace(gems, laser))))


def _is_straight(beam: Beam) -> bool:
    return len({(b.row - a.row, b.column - a.column) for a, b in pairwise(beam.path)}) == 1


def _crosses(beam: Beam) -> bool:
    return beam.exit is not None and _is_straight(beam)


def _comes_back(beam: Beam) -> bool:
    return beam.exit is not None and beam.exit.place == beam.path[0]


_TARGET = parse_laser("right 2")

# All happens in the first five rows, since on a small screen the sentence covers the last ones.
LESSONS = (
    Lesson(_watch("e5", "left 2"), _task("d2", _crosses)),
    Lesson(_watch("f3", "left 3"), _task("c4", lambda beam: not beam.exit)),
    Lesson(_watch("f4", "left 3"), _task("c3", lambda beam: beam.exit == _TARGET), _TARGET),
    Lesson(
        _watch("c1 e5 h2", "left 4"),
        _task("d1 e4", lambda beam: not beam.exit and not _is_straight(beam)),
    ),
    Lesson(_watch("f2 f4", "left 3"), _task("c4 e4", _comes_back)),
    Lesson(_watch("f2 f3 f4", "left 3"), _task("d3 e3 d4 e4", lambda beam: not beam.exit)),
    Lesson(_watch("a4", "left 1", "left 3", "left 5"), _task("e1", _comes_back)),
    Lesson(_watch("d3", "left 3", "top d", "right 2"), Scene(_gems("f2"), ())),
)
