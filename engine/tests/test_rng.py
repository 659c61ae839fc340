"""The generator of random numbers."""

from collections import Counter

import pytest

from gemhex.core.rng import Rng

from .support.chance import assert_even


@pytest.mark.parametrize("limit", [3, 64, 240, 43_691])
def test_draws_are_even(limit):
    """At the last limit, scaling without rejection would make every third value half as likely."""
    rng = Rng(limit)
    counts = Counter(rng.below(limit) for _ in range(30_000))
    assert set(counts) <= set(range(limit))
    assert_even(counts, limit)
