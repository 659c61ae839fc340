"""The random generator. Seeds and game codes depend on every bit of it, so it never changes."""

from collections.abc import Iterable, Sequence

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError

SEEDS = 1 << 32
_GOLDEN = 0x9E3779B9


def check_seed(seed: int) -> None:
    if not (isinstance(seed, int) and 0 <= seed < SEEDS):
        raise InputError(f"a seed is a number from 0 to {SEEDS - 1}, not {seed!r}")


def scramble(value: int) -> int:
    """Spread every bit over the whole word, so that neighbouring seeds deal unlike games."""
    value = (value + _GOLDEN) % SEEDS
    value = (value ^ value >> 16) * 0x85EBCA6B % SEEDS
    value = (value ^ value >> 13) * 0xC2B2AE35 % SEEDS
    return value ^ value >> 16


class Rng:
    """Marsaglia's 32-bit xorshift."""

    def __init__(self, seed: int) -> None:
        check_seed(seed)
        self._state = scramble(seed) or _GOLDEN

    def below(self, limit: int) -> int:
        """One of range(limit), each equally likely. The limit is at most 65,535."""
        while True:
            self._state ^= (self._state << 13) % SEEDS
            self._state ^= self._state >> 17
            self._state ^= (self._state << 5) % SEEDS
            value, fraction = divmod((self._state >> 16) * limit, 0x10000)
            if fraction >= 0x10000 % limit:
                return value

    def choose(self, cells: Iterable[Cell]) -> Cell:
        ordered = sorted(cells)
        return ordered[self.below(len(ordered))]

    def scatter(self, cells: Sequence[Cell], count: int) -> set[Cell]:
        chosen: set[Cell] = set()
        while len(chosen) < count:
            chosen.add(cells[self.below(len(cells))])
        return chosen
