"""The three steps that define a fair field, written without any of the engine's code.

A hex is (row, column). Nothing here is clever, so that it is easy to see that it is right.
"""

from functools import cache
from itertools import product
from math import dist, sqrt

SIZES = {"S": (9, 9), "M": (12, 12), "L": (15, 16)}  # columns, rows
ONE_NUMBER, TWO_NUMBERS, MINE_COUNT = 1, 2, 3


@cache
def neighbours(size):
    """Hexes touch when their centres are one hex apart."""
    columns, rows = SIZES[size]
    centres = {
        (row, column): (column + row % 2 / 2, row * sqrt(3) / 2)
        for row, column in product(range(rows), range(columns))
    }
    return {
        a: frozenset(b for b in centres if 0.9 < dist(centres[a], centres[b]) < 1.1)
        for a in centres
    }


def zero_regions(size, mines):
    """Each connected region of zero hexes, with its border."""
    around = neighbours(size)
    zeros = {h for h in around if h not in mines and not around[h] & mines}
    regions = []
    while zeros:
        region, edge = set(), {min(zeros)}
        while edge:
            region |= edge
            edge = {near for h in edge & zeros for near in around[h]} - region
        zeros -= region
        regions.append(region)
    return regions


def clean_score(size, mines, opened):
    around = neighbours(size)
    numbers = [len(around[h] & mines) for h in around if h not in mines and h not in opened]
    return sum(6 ** (number - 1) for number in numbers if number)


class Position:
    def __init__(self, size, mine_count, numbers, mines=()):
        self.around = neighbours(size)
        self.mine_count = mine_count
        self.numbers = dict(numbers)
        self.mines = set(mines)
        self.safe = set()
        self.dark = set(self.around) - set(numbers) - self.mines

    def steps(self):
        """(kind, the numbers that prove it, safe hexes, mines), the simplest kind first."""
        dark = {h: self.around[h] & self.dark for h in self.numbers}
        need = {h: self.numbers[h] - len(self.around[h] & self.mines) for h in dark if dark[h]}
        for a in need:
            if need[a] == 0:
                yield ONE_NUMBER, {a}, dark[a], set()
            if need[a] == len(dark[a]):
                yield ONE_NUMBER, {a}, set(), dark[a]
        for a, b in product(need, repeat=2):
            if dark[a] & dark[b] and dark[a] != dark[b]:
                only_a = dark[a] - dark[b]
                if need[a] - need[b] == len(only_a):
                    yield TWO_NUMBERS, {a, b}, dark[b] - dark[a], only_a
        if self.dark and self.mine_count == len(self.mines):
            yield MINE_COUNT, set(), set(self.dark), set()
        if self.dark and self.mine_count == len(self.mines) + len(self.dark):
            yield MINE_COUNT, set(), set(), set(self.dark)

    def settle(self, look=None, allowed=lambda hex_, is_mine: True):
        """Takes steps until none is left. `look` gives the number of a hex found safe."""
        while True:
            safe, mines = set(), set()
            for kind, _, more_safe, more_mines in self.steps():
                if kind > ONE_NUMBER and (safe or mines):
                    break
                safe |= {h for h in more_safe if allowed(h, False)}
                mines |= {h for h in more_mines if allowed(h, True)}
            if not safe and not mines:
                return self
            self.safe |= safe
            self.mines |= mines
            self.dark -= safe | mines
            if look:
                self.numbers |= {h: look(h) for h in safe}
            self.numbers = {h: n for h, n in self.numbers.items() if self.around[h] & self.dark}


def is_fair(size, mines, opened):
    def look(hex_):
        assert hex_ not in mines
        return len(neighbours(size)[hex_] & mines)

    return not Position(size, len(mines), {h: look(h) for h in opened}).settle(look).dark
