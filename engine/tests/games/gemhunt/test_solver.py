import random
from collections import Counter
from itertools import combinations, islice
from math import comb, log2

import pytest

from gemhex.core.errors import InputError
from gemhex.games.gemhunt.layout_sets import batches, split, trace_all
from gemhex.games.gemhunt.rules import CELLS, LASERS, parse_laser, signature, trace
from gemhex.games.gemhunt.solver import Analysis, analyse


def entropy(outcomes):
    counts = Counter(outcomes).values()
    return log2(len(outcomes)) - sum(n * log2(n) for n in counts) / len(outcomes)


def assert_agrees_with_brute_force(exits):
    layouts = [
        gems
        for gems in map(set, combinations(CELLS, 3))
        if all(trace(gems, laser).exit == end for laser, end in exits.items())
    ]
    bits = [round(entropy(ends), 9) for ends in zip(*map(signature, layouts), strict=True)]
    found = analyse(3, exits)
    assert found.layouts == len(layouts)
    assert found.gems == set.intersection(*layouts)
    assert found.empty == set(CELLS).difference(*layouts)
    assert found.bits == pytest.approx(max(bits), abs=1e-8)
    assert found.best_shot == (LASERS[bits.index(max(bits))] if max(bits) else None)


def shots_at_random(gem_count, shots):
    rng = random.Random(shots)
    gems = set(rng.sample(CELLS, gem_count))
    return gems, {laser: trace(gems, laser).exit for laser in rng.sample(LASERS, shots)}


@pytest.mark.parametrize("shots", [3, 6, 32, pytest.param(0, marks=pytest.mark.slow)])
def test_three_gems_agree_with_brute_force(shots):
    assert_agrees_with_brute_force(shots_at_random(3, shots)[1])


def test_a_reflection_agrees_with_brute_force():
    laser = parse_laser("top c")
    assert_agrees_with_brute_force({laser: laser, parse_laser("left 4"): parse_laser("top e")})


def test_before_any_shot_every_layout_fits_and_the_tie_goes_to_the_first_laser():
    found = analyse(3, {})
    assert (found.layouts, found.gems, found.empty) == (comb(64, 3), set(), set())
    assert found.best_shot in LASERS[:4]  # the other 28 are their mirror images


@pytest.mark.parametrize("gem_count", [4, 5])
def test_batches_hold_every_layout(gem_count):
    uses = Counter()
    for batch in batches(gem_count):
        uses.update({cell: layouts.bit_count() for cell, layouts in batch.with_gem.items()})
    assert uses == dict.fromkeys(CELLS, comb(63, gem_count - 1))


def test_five_gems_are_traced_as_the_rules_trace_them():
    rng = random.Random(5)
    for batch in islice(batches(5), 0, None, 40):
        outcomes = [split(batch.everything, *each) for each in trace_all(batch).items()]
        for _ in range(30):
            layout = 1 << rng.randrange(batch.everything.bit_length())
            gems = {cell for cell in CELLS if batch.with_gem[cell] & layout}
            ends = [end for each in outcomes for end, layouts in each.items() if layouts & layout]
            assert len(gems) == 5
            assert ends == signature(gems)


@pytest.mark.parametrize("gem_count", [4, pytest.param(5, marks=pytest.mark.slow)])
def test_what_is_certain_is_true(gem_count):
    gems, exits = shots_at_random(gem_count, 32)
    found = analyse(gem_count, exits)
    assert found.gems and found.gems <= gems
    assert found.empty and not found.empty & gems
    assert (found.best_shot, found.bits) == (None, 0)


def test_shots_that_contradict_each_other_prove_nothing():
    top, bottom = parse_laser("top a"), parse_laser("bottom a")
    assert analyse(3, {top: bottom, bottom: None}) == Analysis(0, set(), set(), None, 0)


def test_other_gem_counts_are_refused():
    with pytest.raises(InputError, match="not 6"):
        analyse(6, {})
