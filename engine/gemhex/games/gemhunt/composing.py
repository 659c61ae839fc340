"""Composing a puzzle: hide gems, fire every laser, and take results away."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.core.rng import Rng
from gemhex.games.gemhunt.drawing import firing_order
from gemhex.games.gemhunt.fitting import fitting, results_of, rival
from gemhex.games.gemhunt.grading import MOST_COMBINED, standstills, turns
from gemhex.games.gemhunt.routes import Result
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHuntSettings, Laser
from gemhex.games.gemhunt.styles import FAVOURITES, STYLES, kind_of
from gemhex.shell.book import Option, one_of

MOST_TURNS = {3: 4, 4: 6, 5: 7}
DEEPEST = {3: 5, 4: 8, 5: 10}
MOST_EXTRA = 12
MOST_ROUTES = 12  # more are too many for a person to try
LAYOUTS = 50_000
DRAFTS = 2_000  # from those layouts that suit

# A favourite kind gets only a head start: a puzzle of nothing else is seldom solved by steps.
_CHANCES, _FAVOUR = 1000, 200


class Wish(NamedTuple):
    gems: int = 4
    turns: int = 2
    depth: int = 1
    combined: int | None = None
    extra: int = 0
    style: str = "mixed"


OPTIONS = (
    Option("gems", int, "How many are hidden."),
    Option("turns", int, "How often the most winding beam turns."),
    Option("depth", int, "How many standstills each puzzle has."),
    Option("combined", int, "How many results the hardest of those needs."),
    Option("extra", int, "How many results to show beyond a set with none to spare."),
    Option("style", str, f"Its character: {', '.join(STYLES)}."),
)


class _Draft(NamedTuple):
    gems: frozenset[Cell]
    results: list[Result]


def _check(subject: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        allowed = f"from {lowest} to {highest}" if lowest < highest else lowest
        raise InputError(f"{subject} {allowed}, not {value}")


class Composer:
    def __init__(self, wish: Wish, seed: int) -> None:
        count = GemHuntSettings(wish.gems).gems
        _check(f"with {count} gems, the turns are", wish.turns, 0, MOST_TURNS[count])
        _check(f"with {count} gems, the depth is", wish.depth, 0, DEEPEST[count])
        _check("extra results are", wish.extra, 0, MOST_EXTRA)
        fewest, most = (2, MOST_COMBINED) if wish.depth else (1, 1)
        self._combined = fewest if wish.combined is None else wish.combined
        _check(f"at depth {wish.depth}, the results combined are", self._combined, fewest, most)
        self._style = STYLES[one_of("style", wish.style, tuple(STYLES))]
        self._wish, self._rng = wish, Rng(seed)

    def compose(self) -> tuple[frozenset[Cell], tuple[Laser, ...]]:
        for gems, results in islice(self._drafts(), DRAFTS):
            shown = self._thinned(gems, results)
            if self._has_character(gems, shown) and self._has_depth(shown):
                return gems, firing_order(gems, [result.laser for result in shown])
        raise InputError(
            "found no such puzzle; try other turns, less depth, less extra or another style"
        )

    def _drafts(self) -> Iterator[_Draft]:
        """Layouts without a twin, and all the results that they may show."""
        for _ in range(LAYOUTS):
            gems = frozenset(self._rng.scatter(CELLS, self._wish.gems))
            if not self._style.suits(gems):
                continue
            results = [
                result
                for result in results_of(gems, firing_order(gems, LASERS))
                if kind_of(result) in self._style.kinds
                and turns(gems, result.laser) <= self._wish.turns
            ]
            if any(self._winds(gems, result) for result in results) and all(
                layout == gems for layout in fitting(results, len(gems))
            ):
                yield _Draft(gems, results)

    def _winds(self, gems: frozenset[Cell], result: Result) -> bool:
        return turns(gems, result.laser) == self._wish.turns

    def _thinned(self, gems: frozenset[Cell], results: Sequence[Result]) -> list[Result]:
        """What is tried last is likeliest to stay. An empty list if too few were spare."""

        def worth(result: Result) -> tuple[bool, int]:
            favour = _FAVOUR if kind_of(result) is self._style.favourite else 0
            return self._winds(gems, result), favour + self._rng.below(_CHANCES)

        kept, dropped = list(results), []
        for result in sorted(results, key=worth):
            rest = [each for each in kept if each != result]
            if not rival(gems, rest):
                kept = rest
                dropped.append(result)
        if len(dropped) < self._wish.extra:
            return []
        return kept + [dropped.pop(self._rng.below(len(dropped))) for _ in range(self._wish.extra)]

    def _has_character(self, gems: frozenset[Cell], shown: Sequence[Result]) -> bool:
        lasers = [result.laser for result in shown]
        favourites = sum(self._style.favourite in (None, kind_of(result)) for result in shown)
        return (
            any(self._winds(gems, result) for result in shown)
            and len(shown) > len(gems)  # fewer are solved by trial rather than by steps
            and favourites >= FAVOURITES
            # No gem is found only because there is nowhere else for it.
            and all(results_of(gems - {gem}, lasers) != shown for gem in gems)
        )

    def _has_depth(self, shown: Sequence[Result]) -> bool:
        depth, combined = 0, 1
        for standstill in standstills(shown, self._wish.gems, self._combined):
            depth, combined = depth + 1, max(combined, standstill.combined)
            if standstill.routes > MOST_ROUTES or combined > self._combined:
                return False
        return (depth, combined) == (self._wish.depth, self._combined)
