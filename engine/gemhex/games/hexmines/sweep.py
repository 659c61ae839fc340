"""All that some numbers and the mine count prove, found in one sweep there and back.

Hexes are decided in turn. Layouts that leave the numbers with the same needs are merged, so the
work grows with the width of the frontier and not with its length.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gemhex.games.hexmines.masks import bits

# A state holds each number's need in four bits. The highest stays set unless the need goes below 0.
_GUARD = 8


class Need(NamedTuple):
    hexes: int
    mines: int


class TooWideError(Exception):
    """The sweep had to keep more states than it was allowed."""


def parts(needs: Sequence[Need]) -> list[int]:
    """The hexes of each connected part of the frontier."""
    found: list[int] = []
    for hexes, _ in needs:
        joined = hexes | sum(part for part in found if part & hexes)
        found = [*(part for part in found if not part & hexes), joined]
    return found


def proved(needs: Sequence[Need], count: Need | None = None, widest: int | None = None) -> int:
    """The hexes that are alike in every layout. `count` is all unsettled hexes and their mines."""
    order = [bit for part in parts(needs) for bit in bits(part)]
    # For each hex: what a mine takes from a state, and what overflows if a need cannot be met.
    takes, slack = dict.fromkeys(order, 0), dict.fromkeys(order, 0)
    start = guards = 0
    for index, (hexes, mines) in enumerate(needs):
        unit = 1 << 4 * index
        start += mines * unit
        guards += _GUARD * unit
        for passed, bit in enumerate(bits(hexes), 1):
            takes[bit] += unit
            slack[bit] += (_GUARD - 1 - hexes.bit_count() + passed) * unit

    # Each state has the totals of mines that reach it, as bits.
    layers = [{start: 1}]
    for bit in order:
        layer: dict[int, int] = {}
        take, room = takes[bit], slack[bit]
        for state, totals in layers[-1].items():
            if not (state + room) & guards:
                layer[state] = layer.get(state, 0) | totals
            if ((state | guards) - take) & guards == guards:
                layer[state - take] = layer.get(state - take, 0) | totals << 1
        if widest and len(layer) > widest:
            raise TooWideError
        layers.append(layer)

    found, totals = 0, layers.pop()[0]
    if count:
        inland = count.hexes & ~sum(order)
        fewest = count.mines - inland.bit_count()
        totals &= (2 << count.mines) - (1 << max(fewest, 0))
        if totals == 1 << count.mines or (fewest >= 0 and totals == 1 << fewest):
            found = inland

    ahead = {0: totals}
    for bit in reversed(order):
        layer, take, safe, mine = {}, takes[bit], 0, 0
        for state, totals in layers.pop().items():
            if_safe = totals & ahead.get(state, 0)
            if_mine = totals & ahead.get(state - take, 0) >> 1
            if if_safe or if_mine:
                layer[state] = if_safe | if_mine
                safe |= if_safe
                mine |= if_mine
        if not (safe and mine):
            found |= bit
        ahead = layer
    return found
