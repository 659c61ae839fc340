"""The exact chance of a mine on each hex, if all layouts that fit are equally likely."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb

from gemhex.games.hexmines.masks import bits
from gemhex.games.hexmines.sweep import Need, parts

# The mines that are left, and what each number still lacks. Layouts with one state are merged.
_State = tuple[int, tuple[int, ...]]


def _rooms(needs: Sequence[Need], hex_: int) -> dict[int, int]:
    """For each number beside the hex, how many of its hexes come later."""
    return {
        n: (hexes & -2 * hex_).bit_count() for n, (hexes, _) in enumerate(needs) if hexes & hex_
    }


def _following(state: _State, rooms: dict[int, int]) -> Iterator[tuple[bool, _State]]:
    left, lacks = state
    for mine in (False, True):
        if mine <= left and all(0 <= lacks[n] - mine <= room for n, room in rooms.items()):
            after = list(lacks)
            for number in rooms:
                after[number] -= mine
            yield mine, (left - mine, tuple(after))


def mine_odds(needs: Sequence[Need], count: Need) -> dict[int, Fraction]:
    """By the bit of each hex in `count`, which is all unsettled hexes and their mines."""
    order = [hex_ for part in parts(needs) for hex_ in bits(part)]
    layers = [Counter({(count.mines, tuple(need.mines for need in needs)): 1})]
    for hex_ in order:
        layer, rooms = Counter[_State](), _rooms(needs, hex_)
        for state, ways in layers[-1].items():
            for _, after in _following(state, rooms):
                layer[after] += ways
        layers.append(layer)

    # Whatever is left lies on the hexes that no number touches.
    inland, last = list(bits(count.hexes & ~sum(order))), layers.pop()
    ahead = Counter({state: comb(len(inland), state[0]) for state in last})
    layouts = sum(ways * ahead[state] for state, ways in last.items())
    inland_mines = sum(ways * ahead[state] * state[0] for state, ways in last.items())
    odds = {hex_: Fraction(inland_mines, layouts * len(inland)) for hex_ in inland}
    for hex_ in reversed(order):
        layer, rooms, with_mine = Counter[_State](), _rooms(needs, hex_), 0
        for state, ways in layers.pop().items():
            for mine, after in _following(state, rooms):
                layer[state] += ahead[after]
                with_mine += mine * ways * ahead[after]
        odds[hex_], ahead = Fraction(with_mine, layouts), layer
    return odds
