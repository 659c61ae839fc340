"""The search for a hex that no easy step settles, and for few numbers that prove it."""

from collections.abc import Set

from gemhex.core.cells import Cell
from gemhex.games.hexmines.deduction import NO_CELLS, Knowledge, Reason, Step
from gemhex.games.hexmines.layouts import Layouts, Outcome
from gemhex.games.hexmines.masks import Masks
from gemhex.games.hexmines.sweep import Need

# In the units of layouts.py.
MOST_WORK = 37_000  # for one hint
MOST_WORK_A_VERDICT = 24_000  # the whole field and a dialog may have to be drawn too
WORK_TO_BEGIN = 4_000  # with the easy steps before it
FIRST_ALLOWANCE = 8_000  # for one hex; it grows, so that no hard hex hides an easy one
ALLOWANCE_GROWTH = 4


class Search:
    """All searches for one hint, which share its work."""

    def __init__(self, masks: Masks, known: Knowledge, work: int) -> None:
        self.masks, self.known, self.work_left = masks, known, work

    def find(self, suspects: Set[Cell], safe_only: bool) -> Step:
        """A suspect that is provably a mine, as SUSPECT; or else the proof of fewest numbers."""
        masks, known, around = self.masks, self.known, self.known.grid.around
        numbers = [n for n in sorted(known.numbers) if around[n] & known.unknown]
        frontier = {cell for n in numbers for cell in around[n]}
        # The count is mended from the front of this list, and hexes are tried from its end.
        cells = sorted(known.unknown, key=lambda c: (2 if c in suspects else c in frontier, c))
        layouts = Layouts(
            [Need(masks.of(around[n] & known.unknown), known.need(n)) for n in numbers],
            [masks.bit[cell] for cell in cells],
            known.mines_left,
            self.work_left - WORK_TO_BEGIN,
        )
        step = Step(Reason.UNDECIDED, ())
        if layouts.lay():
            if safe_only:
                cells = [c for c in cells if c in suspects or not masks.bit[c] & layouts.laid]
            step = self._try_hexes(layouts, cells[::-1], numbers, suspects)
        self.work_left = layouts.work_left
        return step

    def _try_hexes(
        self, layouts: Layouts, cells: list[Cell], numbers: list[Cell], suspects: Set[Cell]
    ) -> Step:
        allowance, unprovable, best = FIRST_ALLOWANCE, 0, None
        while True:
            undecided, inland_tried = False, set[bool]()
            for cell in cells:
                hex_, only = self.masks.bit[cell], frozenset({cell})
                is_mine = bool(hex_ & layouts.laid)
                if hex_ & unprovable:
                    continue
                if not layouts.beside[hex_]:  # hexes that touch no number are all alike
                    if is_mine in inland_tried:
                        continue
                    inland_tried.add(is_mine)
                outcome = layouts.try_otherwise(hex_, allowance)
                if outcome is Outcome.FITS:
                    unprovable |= layouts.flipped
                elif outcome is Outcome.GAVE_UP:
                    undecided = True
                elif is_mine and cell in suspects:
                    return Step(Reason.SUSPECT, (), mines=only)
                else:
                    kept, reason = _fewest_numbers(layouts, hex_, allowance)
                    safe, mines = (NO_CELLS, only) if is_mine else (only, NO_CELLS)
                    proof = Step(reason, tuple(numbers[n] for n in kept), safe, mines)
                    if not best or _length(proof) < _length(best):
                        best = proof
                        layouts.pass_over_the_numbers()
            if best:
                return best
            if not undecided or layouts.work_left <= 0:
                return Step(Reason.UNDECIDED if undecided else Reason.GUESS, ())
            allowance *= ALLOWANCE_GROWTH


def _length(proof: Step) -> int:
    """The mine count weighs as much as a number. Of equals, a safe hex is preferred."""
    return 2 * (len(proof.numbers) + (proof.reason is Reason.SEARCH_AND_COUNT)) + len(proof.mines)


def _fewest_numbers(layouts: Layouts, hex_: int, allowance: int) -> tuple[list[int], Reason]:
    """Leaves out each number of the proof just found in turn, for good if the rest will do."""
    kept, counted = layouts.used, layouts.counted
    layouts.pass_over_the_numbers()
    for number in sorted(kept):
        layouts.heeded = kept - {number}
        if number in kept and layouts.try_otherwise(hex_, allowance) is Outcome.IMPOSSIBLE:
            kept, counted = layouts.used, layouts.counted
            layouts.pass_over_the_numbers()
    layouts.heeded = set(range(len(layouts.needs)))
    layouts.pass_over_the_numbers(times=2)
    return sorted(kept), Reason.SEARCH_AND_COUNT if counted else Reason.SEARCH
