"""How hard a field is, worked out without any of the engine's code. A hex is (row, column).

Take every one-number step. When they run out with the field unsettled, that is a standstill: take
every two-number step that is then available, or if there is none, all that the numbers and the
mine count prove. The depth is the number of standstills. One that no two-number step ends is deep.
"""

from itertools import combinations, product
from typing import NamedTuple

from .plain_solver import neighbours


class Grade(NamedTuple):
    depth: int
    deep: int  # how many of the standstills
    needs_a_guess: bool  # if so, the other two count the standstills before it


def grade(size, mines, opened):
    """A blank hex among `opened` need not be flooded first: that is a one-number step."""
    around, mines = neighbours(size), set(mines)
    assert not mines & set(opened)
    dark, depth, deep = set(around) - set(opened), 0, 0
    while 0 < len(dark & mines) < len(dark):
        rings = {around[h] & dark for h in around if h not in dark and h not in mines}
        clues = [(ring, len(ring & mines)) for ring in rings if ring]
        proved = by_one_number(clues)
        if not proved:
            proved = by_two_numbers(clues)
            if not proved:
                proved = by_any_reasoning(clues, dark, len(dark & mines))
                if not proved:
                    return Grade(depth, deep, True)
                deep += 1
            depth += 1
        assert all(is_mine == (h in mines) for h, is_mine in proved.items())
        dark -= set(proved)
    return Grade(depth, deep, False)


# A clue is a number's dark hexes and how many mines are among them. Each of the next three
# functions says of every hex that it proves whether that is a mine.


def by_one_number(clues):
    return {h: need > 0 for ring, need in clues if need in (0, len(ring)) for h in ring}


def by_two_numbers(clues):
    proved = {}
    for (a, need_a), (b, need_b) in product(clues, repeat=2):
        if a & b and need_a - need_b == len(a - b):
            proved |= dict.fromkeys(a - b, True) | dict.fromkeys(b - a, False)
    return proved


def by_any_reasoning(clues, dark, mines_left):
    """Exact: a hex is proved if it is the same in every layout that fits."""
    parts = [totals_of(part) for part in connected_parts(clues)]
    if unseen := dark.difference(*(ring for ring, _ in clues)):
        parts.append(
            {
                total: (unseen if total else set(), unseen if total < len(unseen) else set())
                for total in range(len(unseen) + 1)
            }
        )
    may_be_mine, may_be_safe = set(), set()
    for part in parts:
        elsewhere = {0}
        for other in parts:
            if other is not part:
                elsewhere = {a + b for a in elsewhere for b in other}
        for total, (mines, safe) in part.items():
            if mines_left - total in elsewhere:
                may_be_mine |= mines
                may_be_safe |= safe
    return {h: h in may_be_mine for h in may_be_mine ^ may_be_safe}


def connected_parts(clues):
    """Lists of clues, in which each but the first shares a hex with one before it."""
    left = sorted(clues, key=lambda clue: sorted(clue[0]))
    while left:
        part = [left.pop(0)]
        for ring, _ in part:
            part += [clue for clue in left if clue[0] & ring]
            left = [clue for clue in left if not clue[0] & ring]
        yield part


def totals_of(clues):
    """For each count of mines that fits: the hexes that can then be mines, and those safe.

    Layouts grow clue by clue. Those with equal counts that agree on the hexes of later clues have
    the same future, and are kept as one.
    """
    layouts, decided = {(0, frozenset()): (frozenset(), frozenset())}, set()
    for at, (ring, need) in enumerate(clues):
        fresh, later = ring - decided, set().union(*(hexes for hexes, _ in clues[at + 1 :]))
        grown = {}
        for (total, laid), (mines, safe) in layouts.items():
            missing = need - len(ring & laid)
            for more in map(frozenset, combinations(fresh, missing) if missing >= 0 else ()):
                key = total + missing, (laid | more) & later
                old_mines, old_safe = grown.get(key, (mines, safe))
                grown[key] = old_mines | mines | more, old_safe | safe | fresh - more
        layouts, decided = grown, decided | ring
    return {total: hexes for (total, _), hexes in layouts.items()}
