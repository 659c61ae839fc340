"""The hint and the verdict, from the results, the number of gems and the marks alone."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.proofs import Marked, Prover
from gemhex.games.gemhunt.rules import GEM_COUNTS, LASERS, GemHunt, Laser, signature
from gemhex.games.gemhunt.search import (
    LASER_SLOTS,
    SQUARES,
    KeepGoing,
    Outcome,
    Search,
    Slot,
    Steps,
    exit_slot,
)
from gemhex.shell.native import Constants, enum_constants

_SAMPLE_STRIDE = 27  # visits every square, with each far from the last


class Finding(IntEnum):
    UNDECIDED = 0  # the search ran out or was interrupted before anything could be said
    WRONG_MARK = 1  # `empty` holds a square that is marked as a gem
    WRONG_EMPTY = 2  # `gems` holds a square that is marked empty
    GEM = 3  # `gems` holds a certain gem that is not yet marked
    EMPTY = 4  # `empty` holds unmarked squares that the same results prove empty
    ALL_MARKED = 5  # every gem is certain and marked; `empty` holds all unmarked squares
    FIRE = 6  # nothing new is certain; `fire` tells two remaining layouts apart
    TWINS = 7  # nothing new is certain, and no shot can tell more; `gems` holds one of the twins


class Advice(NamedTuple):
    finding: Finding
    gems: frozenset[Cell] = frozenset()
    empty: frozenset[Cell] = frozenset()
    lasers: frozenset[Laser] = frozenset()  # whose results prove it; both ends of a numbered beam
    fire: Laser | None = None


class Proof(IntEnum):
    UNDECIDED = 0
    PROVED = 1
    LUCKY = 2


class AdviceBit(IntEnum):
    """How the C gives an `Advice`: on squares, and on lasers."""

    GEM = 1
    EMPTY = 2
    PROOF = 4
    FIRE = 8


CONSTANTS: Constants = {
    **enum_constants("FINDING", Finding),
    **enum_constants("PROOF", Proof),
    **enum_constants("ADVICE", AdviceBit),
    **enum_constants("STEPS", Steps),
}

_RANKS = (
    (Finding.WRONG_MARK, Marked.GEM, Slot.EMPTY),
    (Finding.WRONG_EMPTY, Marked.EMPTY, Slot.GEM),
    (Finding.GEM, Marked.NOT, Slot.GEM),
    (Finding.EMPTY, Marked.NOT, Slot.EMPTY),
)


def advise(game: GemHunt, keep_going: KeepGoing) -> Advice:
    """A long search asks `keep_going` now and then whether to go on."""
    if len(game.gems) not in GEM_COUNTS:
        return Advice(Finding.UNDECIDED)
    prover = Prover(game, keep_going)
    search = prover.search
    if len(game.marks) == len(game.gems) and prover.only_marks_fit():
        unmarked = (square for square in SQUARES if prover.marked[square] is Marked.NOT)
        return Advice(Finding.ALL_MARKED, empty=_cells(unmarked), lasers=_in_use(search))
    for finding, marked, content in _RANKS:
        if square := prover.certain_square(marked, content):
            if content is Slot.GEM:
                return Advice(finding, gems=_cells([square]), lasers=_in_use(search))
            more = prover.more_empties(square) if finding is Finding.EMPTY else []
            return Advice(finding, empty=_cells([square, *more]), lasers=_in_use(search))
    return _advise_a_shot(prover)


def judge(game: GemHunt, keep_going: KeepGoing) -> tuple[Proof, frozenset[Cell]]:
    """Did the results prove the winning marks? If not, a layout that fits them and is no twin."""
    if len(game.gems) not in GEM_COUNTS:
        return Proof.UNDECIDED, frozenset()
    search = Search(game, keep_going)
    exits = [exit_slot(end) for end in signature(game.marks)]
    outcome = search.first()
    while outcome is Outcome.FOUND:
        if _exits(search) != exits:
            return Proof.LUCKY, _cells(search.layout)
        outcome = search.next()
    return Proof.PROVED if outcome is Outcome.EXHAUSTED else Proof.UNDECIDED, frozenset()


def _cells(squares: Iterable[int]) -> frozenset[Cell]:
    return frozenset(SQUARES[square] for square in squares)


def _in_use(search: Search) -> frozenset[Laser]:
    proof = search.results[: search.used]
    return frozenset(LASER_SLOTS[end] for result in proof for end in result if end)


def _exits(search: Search) -> list[int]:
    search.steps += Steps.SWEEP
    return [search.exit(laser) for laser in LASER_SLOTS]


class _Survey:
    """Counts how often each laser tells a layout from the one before it."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._last = _exits(search)
        self.changes = [0] * len(LASERS)

    def add_layout(self) -> bool:
        """Whether any laser does."""
        before, self._last = self._last, _exits(self._search)
        for index, end in enumerate(self._last):
            self.changes[index] += end != before[index]
        return self._last != before


def _advise_a_shot(prover: Prover) -> Advice:
    search = prover.search
    if search.first() is not Outcome.FOUND:
        return Advice(Finding.UNDECIDED)
    survey, twin = _Survey(search), search.layout
    while (outcome := search.next()) is Outcome.FOUND:
        if survey.add_layout():
            return Advice(Finding.FIRE, fire=_telling_laser(prover, survey))
        twin = max(twin, search.layout, key=lambda layout: _agreement(prover, layout))
    if outcome is Outcome.GAVE_UP:
        return Advice(Finding.UNDECIDED)
    return Advice(Finding.TWINS, gems=_cells(twin))


def _agreement(prover: Prover, layout: list[int]) -> int:
    marks = [prover.marked[square] for square in layout]
    return marks.count(Marked.GEM) - marks.count(Marked.EMPTY)


def _telling_laser(prover: Prover, survey: _Survey) -> Laser:
    """Samples a layout for each unmarked square, with a gem on it."""
    search, squares = prover.search, list(SQUARES)
    search.limit = Steps.SHRINKING
    for count in range(len(squares)):
        square = squares[count * _SAMPLE_STRIDE % len(squares)]
        if search.stopped:
            break
        if prover.marked[square] is Marked.NOT and search.first(square, Slot.GEM) is Outcome.FOUND:
            survey.add_layout()
    return LASERS[survey.changes.index(max(survey.changes))]
