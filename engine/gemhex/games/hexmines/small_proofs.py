"""Whether a person can get through a field's deep standstills."""

from functools import lru_cache

from gemhex.games.hexmines.grading import Solving
from gemhex.games.hexmines.sweep import Need, proved

MOST_NUMBERS = 5
MOST_NUMBERS_WITH_COUNT = 4
MOST_HEXES_WITH_COUNT = 20


def _needed(needs: list[Need], count: Need | None) -> list[Need]:
    """Some that still prove a hex, of which none can be spared. Fewer others may do."""
    kept = needs
    for need in needs:
        if proved(rest := [other for other in kept if other is not need], count):
            kept = rest
    return kept


@lru_cache(maxsize=1024)
def _by_few_numbers(needs: tuple[Need, ...]) -> int:
    if not (found := proved(needs)):
        return 0
    # Those that touch a proved hex are the last to be spared.
    kept = _needed(sorted(needs, key=lambda need: bool(need.hexes & found)), None)
    return proved(kept) if len(kept) <= MOST_NUMBERS else 0


def _by_the_count(needs: list[Need], count: Need) -> int:
    if count.hexes.bit_count() > MOST_HEXES_WITH_COUNT:
        return 0
    kept = _needed(needs, count)
    return proved(kept, count) if len(kept) <= MOST_NUMBERS_WITH_COUNT else 0


def small_proofs_suffice(solving: Solving) -> bool:
    """Plays on, taking at a deep standstill only what one small proof gives."""
    while solving.reach_standstill():
        found = (
            solving.two_number_steps()
            or _by_few_numbers(tuple(solving.needs()))
            or _by_the_count(solving.needs(), solving.count)
        )
        if not found:
            return False
        solving.settle(found)
    return True
