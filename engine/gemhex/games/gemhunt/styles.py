"""The characters that a composed puzzle can have."""

from collections.abc import Callable, Set
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.routes import Result
from gemhex.games.gemhunt.rules import SIDE

FAVOURITES = 3


class Kind(Enum):
    NUMBER = auto()
    REFLECTION = auto()
    STOP = auto()


def kind_of(result: Result) -> Kind:
    if result.exit is None:
        return Kind.STOP
    return Kind.REFLECTION if result.exit == result.laser else Kind.NUMBER


def _on_the_edge(gems: Set[Cell]) -> int:
    return sum(not {0, SIDE - 1}.isdisjoint(gem) for gem in gems)


def _apart(gems: Set[Cell]) -> bool:
    """No beam is turned back, and no gem hides behind another."""
    gaps = [(abs(a.row - b.row), abs(a.column - b.column)) for a, b in combinations(gems, 2)]
    return not _on_the_edge(gems) and all(min(gap) > 0 and max(gap) > 1 for gap in gaps)


def _with_a_mirror(gems: Set[Cell]) -> bool:
    """Two gems with one square between them turn a beam back."""
    return any({(row + 2, column), (row, column + 2)} & gems for row, column in gems)


class Style(NamedTuple):
    suits: Callable[[Set[Cell]], bool] = lambda _: True
    kinds: frozenset[Kind] = frozenset(Kind)  # that may be shown
    favourite: Kind | None = None  # shown FAVOURITES times or more


STYLES = {
    "mixed": Style(),
    "open": Style(_apart),
    "numbers": Style(kinds=frozenset([Kind.NUMBER])),
    "edge": Style(lambda gems: 2 * _on_the_edge(gems) > len(gems)),
    "mirrors": Style(_with_a_mirror, favourite=Kind.REFLECTION),
    "stops": Style(favourite=Kind.STOP),
}
