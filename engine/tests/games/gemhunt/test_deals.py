"""What Gem Hunt deals."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest

from gemhex import GemHunt, GemHuntSettings
from gemhex.core.rng import scramble

from ...support.chance import assert_even


def test_the_seed_that_scrambles_to_zero_works():
    assert scramble(0x61C88647) == 0
    assert len(GemHunt.deal(GemHuntSettings(5), 0x61C88647).gems) == 5


@pytest.mark.parametrize("gems", [3, 4, 5])
def test_every_cell_and_pair_of_cells_is_equally_likely(gems):
    layouts = [GemHunt.deal(GemHuntSettings(gems), seed).gems for seed in range(6000)]
    assert {len(layout) for layout in layouts} == {gems}
    assert_even(Counter(cell for layout in layouts for cell in layout), 64)
    assert_even(Counter(p for each in layouts for p in combinations(sorted(each), 2)), comb(64, 2))


@pytest.mark.parametrize("deals", [20_000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_every_layout_is_equally_likely(deals):
    counts = Counter(frozenset(GemHunt.deal(GemHuntSettings(), n).gems) for n in range(deals))
    assert_even(counts, comb(64, 3))
    assert len(counts) == 41_664 or deals < 1_000_000
