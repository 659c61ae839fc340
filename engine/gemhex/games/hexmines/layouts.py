"""Whether a hex could be otherwise, found by mending one layout of mines that fits.

The hex is flipped, then a hex beside each number that this upsets, and so on. That stays near the
hex, however long the frontier is. Work is counted as in layouts.c, so both give up together.
"""

from collections.abc import Sequence
from enum import Enum, auto

from gemhex.games.hexmines.sweep import Need

# A unit of work is about 140 cycles of the 68000.
WORK_A_STEP = 12
WORK_AN_UNMET_NUMBER = 2


class Outcome(Enum):
    FITS = auto()
    IMPOSSIBLE = auto()
    GAVE_UP = auto()


class _OutOfWorkError(Exception):
    pass


class Layouts:
    """Hexes are bits, as in masks.py, and numbers are places in `needs`."""

    def __init__(self, needs: Sequence[Need], hexes: Sequence[int], mines: int, work: int) -> None:
        self.needs, self.hexes, self.mines = needs, hexes, mines
        self.work_left = work
        self.laid = 0  # the layout that fits
        self.heeded: set[int] = set()  # the numbers that have to be met
        self.used: set[int] = set()  # those that the last try ran into
        self.counted = False  # whether it ran into the mine count
        self.flipped = 0  # what it changed, if it fitted
        self.beside = {h: {n for n, need in enumerate(needs) if need.hexes & h} for h in hexes}
        self._counting, self._stop_at = False, 0
        self._hasty = self._overshot = False

    def lay(self) -> bool:
        """Finds the first layout, heeding one more number at a time and the mine count last."""
        for number in range(len(self.needs)):
            self.heeded.add(number)
            if self._try(0, {number}, self.work_left) is not Outcome.FITS:
                return False
            self.laid ^= self.flipped
        self._counting = True
        outcome = self._try(0, set(), self.work_left)
        self.laid ^= self.flipped
        return outcome is Outcome.FITS

    def try_otherwise(self, hex_: int, most_work: int) -> Outcome:
        if self.work_left <= 0:
            return Outcome.GAVE_UP
        self.used, self.counted = set(), False
        self.pass_over_the_numbers()
        return self._try(hex_, self.beside[hex_], most_work)

    def pass_over_the_numbers(self, times: int = 1) -> None:
        """What it costs the C to set or count a bit of each."""
        self.work_left -= times * len(self.needs)

    def _try(self, flipped: int, upset: set[int], most_work: int) -> Outcome:
        self._stop_at = max(self.work_left - most_work, 0)
        self._hasty, self._overshot = True, False
        try:
            mended = self._mend(self.laid ^ flipped, flipped, upset, 0)
            if mended is None and self._overshot:
                self._hasty = False
                mended = self._mend(self.laid ^ flipped, flipped, upset, 0)
        except _OutOfWorkError:
            return Outcome.GAVE_UP
        if mended is None:
            return Outcome.IMPOSSIBLE
        self.flipped = mended ^ self.laid
        return Outcome.FITS

    def _mend(self, laid: int, fixed: int, upset: set[int], before: int) -> int | None:
        """A layout that agrees with `laid` on the `fixed` hexes, if there is one.

        `before` is the surplus of mines when the numbers were last all met, or 0.
        """
        surplus, just_flipped = laid.bit_count() - self.mines, True
        overs = {
            n: over
            for n in upset & self.heeded
            if (over := (laid & self.needs[n].hexes).bit_count() - self.needs[n].mines)
        }
        while True:
            if self.work_left <= self._stop_at:
                raise _OutOfWorkError
            self.work_left -= WORK_A_STEP + WORK_AN_UNMET_NUMBER * len(overs)
            if overs:
                spare, hex_ = self._for_the_tightest_number(laid, fixed, overs)
            elif not (surplus and self._counting):
                return laid
            elif just_flipped and self._is_a_detour(before, surplus):
                return None
            else:
                hex_, before = self._for_the_count(laid, fixed, surplus), surplus
                spare = 1 if hex_ else -1
            if spare < 0:
                return None
            fixed |= hex_
            mended = self._mend(laid ^ hex_, fixed, {*overs, *self.beside[hex_]}, before)
            if mended is not None or not spare:
                return mended
            just_flipped = False

    def _is_a_detour(self, before: int, surplus: int) -> bool:
        """Flips that upset no number can be left out of any layout, which changes only its count.

        So those that leave the surplus as it was are never needed, and those that make it worse
        only if others overshoot.
        """
        self._overshot |= surplus * before < 0
        return surplus == before or (self._hasty and (surplus - before) * before > 0)

    def _for_the_tightest_number(
        self, laid: int, fixed: int, overs: dict[int, int]
    ) -> tuple[int, int]:
        """How many more hexes could help that number than it needs, and the first of them."""
        helpers = {
            n: self.needs[n].hexes & ~fixed & (laid if over > 0 else ~laid)
            for n, over in overs.items()
        }
        spare, number = min((helpers[n].bit_count() - abs(overs[n]), n) for n in overs)
        self.used.add(number)
        return spare, helpers[number] & -helpers[number]

    def _for_the_count(self, laid: int, fixed: int, surplus: int) -> int:
        """The first hex whose flip would bring the count nearer, or 0."""
        self.counted = True
        helpers = ~fixed & (laid if surplus > 0 else ~laid)
        for hex_ in self.hexes:
            self.work_left -= 1
            if hex_ & helpers:
                return hex_
        return 0
