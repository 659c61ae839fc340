"""Finds layouts that fit the results on the lasers, step for step as `search.c` does.

A beam is followed as if every open square were empty. If it then ends in the wrong place, one of
the open squares that it met holds a gem, and the search tries each. It always takes the beam that
leaves the fewest to try. Work is counted in steps, so that every machine gives up at one point.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHunt, Laser
from gemhex.games.gemhunt.slots import SLOTS, WIDTH, gem_slot

KeepGoing = Callable[[], bool]

_STRIDE = 37  # visits every slot, in an order that scatters the gems that no beam meets
STOPPED = 0  # in place of the slot where a beam leaves


class Steps(IntEnum):
    """A step is a beam's move by one square: about 135 cycles. Other work is weighed in steps."""

    BEAM = 4  # setting out along one
    WALK = 3  # a move that looks for squares to decide
    CHOICE = 3  # deciding a square, and reopening it
    GEM = 6  # trying one
    SWEEP = 60  # over the whole board
    BETWEEN_CALLS = 15_000  # of `keep_going`
    SHRINKING = 36_000  # no smaller proof is sought after this
    QUICK = 48_000  # nor is anything else that a hint can do without
    MOST = 210_000


class Slot(IntEnum):
    """The sum of the two beside a beam tells how many are open, and how many are gems."""

    EMPTY = 0
    OPEN = 1
    BORDER = 8
    GEM = 32


class Outcome(IntEnum):
    FOUND = 0
    EXHAUSTED = 1
    GAVE_UP = 2


class Result(NamedTuple):
    laser: int
    exit: int


SQUARES = {gem_slot(cell): cell for cell in CELLS}
LASER_SLOTS = {gem_slot(laser.place): laser for laser in LASERS}

# Plain numbers, since the inner loops are several times slower on members of an enum.
_EMPTY, _OPEN, _BORDER, _GEM = map(int, Slot)
_BEAM_STEPS, _WALK_STEPS, _CHOICE_STEPS = int(Steps.BEAM), int(Steps.WALK), int(Steps.CHOICE)
_FORWARD = {slot: each.heading[0] * WIDTH + each.heading[1] for slot, each in LASER_SLOTS.items()}
_RIGHT_OF = {-WIDTH: 1, 1: WIDTH, WIDTH: -1, -1: -WIDTH}
_BLANK = [_OPEN if slot in SQUARES else _BORDER for slot in range(SLOTS)]


def exit_slot(end: Laser | None) -> int:
    return gem_slot(end.place) if end else STOPPED


def _results(game: GemHunt) -> list[Result]:
    """Those that say most come first. The order of firing plays no part."""
    exits = {gem_slot(laser.place): exit_slot(end) for laser, end in game.exits.items()}
    exits |= {end: laser for laser, end in exits.items() if end}
    shown = [Result(laser, exits[laser]) for laser in LASER_SLOTS if laser in exits]
    return [
        *(each for each in shown if each.exit > each.laser),
        *(each for each in shown if each.exit == each.laser),
        *(each for each in shown if each.exit == STOPPED),
    ]


class Search:
    def __init__(self, game: GemHunt, keep_going: KeepGoing) -> None:
        self.results = _results(game)
        self.used = len(self.results)  # layouts must fit this many, from the front
        self.board = _BLANK.copy()
        self.free: list[int] = []  # any of these could hold a gem of the last layout instead
        self.steps = 0
        self.limit: int = Steps.MOST
        self._gems = self._left = len(game.gems)
        self._keep_going = keep_going
        self._next_call: int = Steps.BETWEEN_CALLS
        self._interrupted = False
        self._allowed = 0
        self._scatter = 0
        # The squares decided, in order, and whether a gem is yet to be tried on each.
        self._trail: list[tuple[int, bool]] = []
        # By gems left: the beam along which the next one is tried, unless every result fits.
        self._mending: dict[int, Result] = {}

    @property
    def stopped(self) -> bool:
        return self._interrupted or self.steps >= self.limit

    @property
    def layout(self) -> list[int]:
        return [square for square in SQUARES if self.board[square] == _GEM]

    def clear(self) -> None:
        """Leaves open all but the squares on the edge that a result in use shows to be empty."""
        self.steps += Steps.SWEEP
        self.board = _BLANK.copy()
        for result in self.results[: self.used]:
            self._clear_entries(result)

    def first(self, square: int = 0, content: Slot = Slot.EMPTY, allowed: int = 0) -> Outcome:
        """Looks for a layout, with that content in the square if one is given.

        If any results are `allowed`, it must fit the unused ones too. Each comes into use only
        when nothing else rules a layout out, and the search gives up if it needs more than that.
        """
        self.clear()
        self._trail.clear()
        self._left, self._allowed = self._gems, allowed
        if square:
            self.board[square] = int(content)
            self._left -= content is Slot.GEM
        return self._run()

    def next(self) -> Outcome:
        """After a layout was found, looks for another."""
        return self._run() if self._try_next_gem() else Outcome.EXHAUSTED

    def move_a_gem(self, layout: list[int], square: int) -> bool:
        """Moves a gem of the layout to that square, if the results in use then still fit."""
        if not self._may_go_on():
            return False
        self.clear()
        self._left = 0
        for gem in (*layout, square):
            self.board[gem] = _GEM
        for index, gem in enumerate(layout):
            self.steps += Steps.GEM
            self.board[gem] = _EMPTY
            if not self._tightest(0, self.used):
                layout[index] = square
                return True
            self.board[gem] = _GEM
        return False

    def exit(self, laser: int) -> int:
        """Of a beam through the layout that was found."""
        return self._follow(laser, STOPPED)[0]

    def _run(self) -> Outcome:
        while self._may_go_on():
            heeded = len(self.results) if self._allowed else self.used
            wrong = self._tightest(0, self.used) or self._tightest(self.used, heeded)
            if wrong:
                index, beam, choices = wrong
                if index >= self.used:
                    if self.used == self._allowed:
                        break
                    self._clear_entries(self.results[index])
                    self.results.insert(self.used, self.results.pop(index))
                    index = self.used
                    self.used += 1
                if choices and self._left:
                    self._mending[self._left] = beam
                    self._decide_path(beam, whole=False)
                else:
                    # What rules out one layout is likely to rule out the next.
                    self.results.insert(0, self.results.pop(index))
            elif self._place_the_rest(heeded):
                return Outcome.FOUND
            if not self._try_next_gem():
                return Outcome.EXHAUSTED
        return Outcome.GAVE_UP

    def _may_go_on(self) -> bool:
        if not self.stopped and self.steps >= self._next_call:
            self._next_call += Steps.BETWEEN_CALLS
            self._interrupted = not self._keep_going()
        return not self.stopped

    def _clear_entries(self, result: Result) -> None:
        if result.exit == STOPPED:
            return
        self.steps += _BEAM_STEPS
        for laser in result:
            entry, right = laser + _FORWARD[laser], _RIGHT_OF[_FORWARD[laser]]
            beside = () if result.exit == result.laser else (entry - right, entry + right)
            for square in (entry, *beside):
                if self.board[square] == _OPEN:
                    self.board[square] = _EMPTY

    def _follow(self, laser: int, wanted: int) -> tuple[int, int]:
        """Where the beam ends, and on how many squares a gem might make it end as wanted."""
        board, at, forward = self.board, laser, _FORWARD[laser]
        right = _RIGHT_OF[forward]
        beside, in_line, steps = 0, 0, _BEAM_STEPS
        while True:
            steps += 1
            ahead = at + forward
            if board[ahead] > _OPEN:
                end = STOPPED if board[ahead] == _GEM else ahead
                break
            sides = board[ahead + right] + board[ahead - right]
            beside += sides % _BORDER
            in_line += board[ahead]
            if sides < _GEM:
                at = ahead
            elif at == laser or sides == 2 * _GEM:
                end = laser
                break
            else:
                steps += 1
                forward = -right if board[ahead + right] == _GEM else right
                right = _RIGHT_OF[forward]
        self.steps += steps
        return end, beside + in_line if wanted == STOPPED else beside

    def _tightest(self, start: int, stop: int) -> tuple[int, Result, int] | None:
        """Of the results that do not fit: the one with the fewest choices, from its better end."""
        best = None
        for index in range(start, stop):
            laser, wanted = beam = self.results[index]
            end, choices = self._follow(laser, wanted)
            if end == wanted:
                continue
            if choices and self._left and wanted > laser:
                backwards = self._follow(wanted, laser)[1]
                if backwards < choices:
                    beam, choices = Result(wanted, laser), backwards
            if not choices or not self._left:
                return index, beam, choices
            if best is None or choices < best[2]:
                best = index, beam, choices
        return best

    def _decide(self, square: int, try_gem: bool) -> bool:
        """Whether that leaves a gem to try."""
        if self.board[square] != _OPEN:
            return False
        self.board[square] = _EMPTY
        self._trail.append((square, try_gem))
        self.steps += _CHOICE_STEPS
        return try_gem

    def _decide_path(self, beam: Result, whole: bool) -> None:
        """Empties the open squares that the beam meets, or those up to the first worth a gem."""
        laser, may_stop = beam.laser, beam.exit == STOPPED
        board, at, forward = self.board, laser, _FORWARD[laser]
        self.steps += _BEAM_STEPS
        while board[ahead := at + forward] <= _OPEN:
            self.steps += _WALK_STEPS
            right = _RIGHT_OF[forward]
            for square in (ahead, ahead + right, ahead - right):
                if self._decide(square, whole or may_stop or square != ahead) and not whole:
                    return
            on_right, on_left = board[ahead + right] == _GEM, board[ahead - right] == _GEM
            if not on_right and not on_left:
                at = ahead
            elif at == laser or (on_right and on_left):
                return
            else:
                forward = -right if on_right else right

    def _place_the_rest(self, heeded: int) -> bool:
        """Every result fits, so the gems that are left go where no beam meets them, if they can."""
        self.free = []
        if not self._left:
            return True
        for result in self.results[:heeded]:
            self._decide_path(result, whole=True)
        for left in range(self._left):
            self._mending.pop(left + 1, None)
        met = len(self._trail)
        self.steps += 2 * Steps.SWEEP
        self._scatter = (self._scatter + WIDTH + 3) % SLOTS
        for count in range(SLOTS):
            self._decide((self._scatter + count * _STRIDE) % SLOTS, True)
        self.free = [square for square, _ in self._trail[met:]]
        if len(self.free) < self._left:
            return False
        for square in self.free[-self._left :]:
            self.board[square] = _GEM
        self._left = 0
        return True

    def _try_next_gem(self) -> bool:
        """Reopens squares, latest first, up to one where a gem is yet to be tried."""
        self.steps += Steps.GEM
        while self._trail:
            square, try_gem = self._trail[-1]
            if self.board[square] == _GEM:
                self._left += 1
                if beam := self._mending.get(self._left):
                    self.board[square] = _EMPTY
                    self._trail[-1] = square, False
                    self._decide_path(beam, whole=False)
                    continue
            elif try_gem:
                self.board[square] = _GEM
                self._left -= 1
                return True
            self.board[square] = _OPEN
            self._trail.pop()
        return False
