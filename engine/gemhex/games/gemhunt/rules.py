"""The rules of Gem Hunt."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Literal, NamedTuple, Self

from gemhex.core.cells import Cell, check_on_board, names
from gemhex.core.errors import InputError
from gemhex.core.rng import Rng

SIDE = 8
CELLS = tuple(Cell(row, column) for row in range(SIDE) for column in range(SIDE))
HEADINGS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # rows down, columns right; clockwise from up
GEM_COUNTS = (3, 4, 5)
PENALTY = 2
ALLOWANCE = 3
MOST_SHOTS = 999
LONGEST_HISTORY = 128


class Laser(NamedTuple):
    name: str
    place: Cell  # just outside the grid
    heading: tuple[int, int]  # rows down, columns right

    def __str__(self) -> str:
        return self.name


_LINES = range(SIDE)
# Clockwise from the top left.
LASERS = (
    *(Laser(f"top {'abcdefgh'[i]}", Cell(-1, i), (1, 0)) for i in _LINES),
    *(Laser(f"right {i + 1}", Cell(i, SIDE), (0, -1)) for i in _LINES),
    *(Laser(f"bottom {'abcdefgh'[i]}", Cell(SIDE, i), (-1, 0)) for i in reversed(_LINES)),
    *(Laser(f"left {i + 1}", Cell(i, -1), (0, 1)) for i in reversed(_LINES)),
)
LASER_AT = {laser.place: laser for laser in LASERS}

Shown = int | Literal["stop", "reflection"]


def parse_laser(name: str) -> Laser:
    for laser in LASERS:
        if laser.name == name.lower():
            return laser
    raise InputError(f"{name!r} is not a laser; write top or bottom a-h, or left or right 1-8")


class Beam(NamedTuple):
    path: list[Cell]  # from the laser to the gem that stops it, or to where it leaves
    exit: Laser | None


def trace(gems: Set[Cell], laser: Laser) -> Beam:
    path = [laser.place]
    down, right = laser.heading
    while True:
        row, column = path[-1]
        ahead = Cell(row + down, column + right)
        if ahead in gems:
            return Beam([*path, ahead], None)
        sides = ((right, down), (-right, -down))
        free = [(r, c) for r, c in sides if (ahead.row + r, ahead.column + c) not in gems]
        if len(free) == 2:
            path.append(ahead)
            if ahead in LASER_AT:
                return Beam(path, LASER_AT[ahead])
        elif len(path) == 1:
            return Beam(path, laser)  # a gem on the edge turns it back before it enters
        else:
            down, right = free[0] if free else (-down, -right)


def signature(gems: Set[Cell]) -> list[Laser | None]:
    """All that shots can tell about a layout."""
    return [trace(gems, laser).exit for laser in LASERS]


def rank(shots: int, gems: int) -> int:
    """Lower is better."""
    return shots - ALLOWANCE * (gems - GEM_COUNTS[0])


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    GIVEN_UP = "given up"
    PRACTICE = "practice"


class Was(IntEnum):
    """What a square had before a change. Saved games hold these numbers."""

    BLANK = 0
    MARKED = 1
    EMPTY = 2
    BLANK_IN_STROKE = 3  # and it goes back together with the change before


@dataclass(frozen=True)
class GemHuntSettings:
    gems: int = 3

    def __post_init__(self) -> None:
        if self.gems not in GEM_COUNTS:
            raise InputError(f"a game has 3, 4 or 5 gems, not {self.gems!r}")
        object.__setattr__(self, "gems", int(self.gems))  # 4.0 compares equal


class GemHunt:
    """One game. A move that the rules ignore changes nothing."""

    def __init__(self, gems: Iterable[Cell], status: Status = Status.PLAYING) -> None:
        self.gems = set(gems)
        self.status = status
        self.marks: set[Cell] = set()
        self.empties: set[Cell] = set()
        self.exits: dict[Laser, Laser | None] = {}  # of each beam fired, in order
        self.shots = 0
        self.history: list[tuple[Cell, Was]] = []  # of the marks, the latest last

    @classmethod
    def deal(cls, settings: GemHuntSettings, seed: int) -> Self:
        if not isinstance(settings, GemHuntSettings):
            raise InputError(f"these are not settings of Gem Hunt: {settings!r}")
        return cls(Rng(seed).scatter(CELLS, settings.gems))

    @property
    def over(self) -> bool:
        return self.status in (Status.WON, Status.GIVEN_UP)

    @property
    def rank(self) -> int:
        return rank(self.shots, len(self.gems))

    def shown(self) -> dict[Laser, Shown]:
        shown: dict[Laser, Shown] = {}
        for ordinal, (laser, end) in enumerate(self.exits.items(), 1):
            if end is None:
                shown[laser] = "stop"
            elif end == laser:
                shown[laser] = "reflection"
            else:
                shown[laser] = shown[end] = ordinal
        return shown

    def fire(self, laser: Laser) -> bool:
        """Whether that cost a shot."""
        if laser not in LASERS:
            raise InputError(f"{laser!r} is not one of LASERS")
        laser = LASERS[LASERS.index(laser)]  # a plain tuple compares equal
        if self.over or laser in self.shown():
            return False
        self.exits[laser] = trace(self.gems, laser).exit
        self._spend(1)
        return True

    def mark(self, cell: Cell) -> None:
        cell = check_on_board(cell, CELLS)
        if self.status is Status.PLAYING:
            self._remember(cell)
            self.marks ^= {cell}
            self.empties -= {cell}
        elif self.status is Status.PRACTICE:
            self.gems ^= {cell}
            self.exits.clear()
            self.shots = 0

    def mark_empty(self, cell: Cell) -> None:
        cell = check_on_board(cell, CELLS)
        if self.status is Status.PLAYING:
            self._remember(cell)
            self.empties ^= {cell}
            self.marks -= {cell}

    def paint_empty(self, cell: Cell, joins: bool) -> bool:
        """Only a blank square takes the paint. If it `joins` the last change, both undo as one."""
        if self.status is not Status.PLAYING or cell in self.marks | self.empties:
            return False
        self._remember(cell, Was.BLANK_IN_STROKE if joins else Was.BLANK)
        self.empties.add(cell)
        return True

    def _remember(self, cell: Cell, blank: Was = Was.BLANK) -> None:
        was = Was.MARKED if cell in self.marks else Was.EMPTY if cell in self.empties else blank
        self.history = [*self.history, (cell, was)][-LONGEST_HISTORY:]

    def undo(self) -> bool:
        """Takes back the last mark or stroke, if there is one. Shots and penalties stay."""
        if self.status is not Status.PLAYING or not self.history:
            return False
        was = Was.BLANK_IN_STROKE
        while self.history and was is Was.BLANK_IN_STROKE:
            cell, was = self.history.pop()
            self.marks = self.marks | {cell} if was is Was.MARKED else self.marks - {cell}
            self.empties = self.empties | {cell} if was is Was.EMPTY else self.empties - {cell}
        return True

    def guess(self) -> int | None:
        """The penalty, which is 0 for a win, or None if the marks are no guess."""
        if self.status is not Status.PLAYING or len(self.marks) != len(self.gems):
            return None
        if signature(self.marks) == signature(self.gems):
            self.status = Status.WON
            return 0
        penalty = PENALTY * len(self.marks - self.gems)
        self._spend(penalty)
        return penalty

    def give_up(self) -> None:
        if self.status is Status.PLAYING:
            self.status = Status.GIVEN_UP

    def check(self) -> dict[Laser, bool]:
        """For each laser that shows a result: would gems on the marks give that result?"""
        fits = {}
        for laser, end in self.exits.items():
            fits[laser] = fits[end or laser] = trace(self.marks, laser).exit == end
        return fits

    def summary(self) -> dict[str, object]:
        shown = self.shown()
        return {
            "game": "gemhunt",
            "status": str(self.status),
            "gems": names(self.gems),
            "marks": names(self.marks),
            "empties": names(self.empties),
            "shots": self.shots,
            "rank": self.rank,
            "lasers": {laser.name: shown[laser] for laser in LASERS if laser in shown},
        }

    def _spend(self, shots: int) -> None:
        self.shots = min(self.shots + shots, MOST_SHOTS)
