"""What a tricky field promises."""

from collections import Counter

import pytest

from gemhex import Hexmines, HexminesSettings, InputError
from gemhex.core.rng import SEEDS
from gemhex.games.hexmines import HEXMINES

from .plain_grader import grade
from .plain_solver import neighbours

MINES = {"S": 20, "M": 36, "L": 60}
LEAST_DEPTH = {"S": 3, "M": 4, "L": 5}


def deal(size, seed):
    return Hexmines.deal(HexminesSettings(size, tricky=True), seed)


def check_deals(size, seeds):
    depths, opened, fields = Counter(), Counter(), set()
    for seed in seeds:
        game = deal(size, seed)
        assert len(game.mines) == MINES[size]
        assert (game.field.zones, game.field.start) == ((), None)
        assert 0 < 4 * len(game.opened) <= len(neighbours(size)), seed
        assert game.opened == game.field.given, seed
        depth, deep, needs_a_guess = grade(size, game.mines, game.opened)
        assert (deep, needs_a_guess) == (0, False), seed
        assert depth >= LEAST_DEPTH[size], seed
        depths[depth] += 1
        opened[len(game.opened)] += 1
        fields.add(game.mines)
    assert len(fields) == len(seeds)
    print(f"{size}: depths {sorted(depths.items())}, open hexes {sorted(opened.items())}")


@pytest.mark.parametrize("size", "SML")
def test_fields_are_deep_and_need_no_guess(size):
    check_deals(size, [*range(9), SEEDS - 1])


@pytest.mark.slow
@pytest.mark.parametrize("size", "SML")
def test_a_thousand_fields(size):
    check_deals(size, range(334))


def test_any_hex_can_be_a_mine_or_open():
    games = [deal("S", seed) for seed in range(120)]
    assert set().union(*(game.mines for game in games)) == set(neighbours("S"))
    assert set().union(*(game.opened for game in games)) == set(neighbours("S"))


def test_tricky_overrules_density_zones_and_fair():
    settings = HexminesSettings("S", "L", 2, 3, False, True)
    assert (settings.density, settings.zones, settings.fair) == ("H", 0, True)
    assert (
        settings == HexminesSettings("S", lives=3, tricky=True) != HexminesSettings("S", "H", 0, 3)
    )


def test_tricky_kinds_follow_the_others():
    assert not any(kind.tricky for kind in HEXMINES.kinds[:162])
    assert HEXMINES.kinds[162:171] == [
        HexminesSettings(size, lives=lives, tricky=True) for size in "SML" for lives in (1, 2, 3)
    ]


@pytest.mark.parametrize("seed", [-1, SEEDS, 1.5])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InputError, match="a seed is"):
        deal("S", seed)


def test_tricky_is_true_or_false():
    with pytest.raises(InputError, match="tricky is one of"):
        HexminesSettings(tricky="yes")
