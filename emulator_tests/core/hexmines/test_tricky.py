"""The C's tricky fields against the oracle's."""

import random

import pytest

from gemhex import Hexmines, HexminesSettings
from gemhex.core.rng import SEEDS
from gemhex.games.hexmines.grid import SIZES
from support.host_core import words

from .test_rules import deal_command, state

TRICKY = 2


@pytest.mark.parametrize("size", SIZES)
def test_the_same_fields(shells, thorough, size):
    chance, settings = random.Random(size), HexminesSettings(size, tricky=True)
    seeds = [0, SEEDS - 1, *(chance.randrange(SEEDS) for _ in range(300 if thorough else 15))]
    dialogue = []
    for seed in seeds:
        fresh = state(Hexmines.deal(settings, seed))
        dialogue += [(deal_command(settings, seed), fresh), ("restart", fresh)]
    shells("hexmines", thorough).agrees(dialogue)


def test_density_and_zones_are_ignored(shells):
    fresh = state(Hexmines.deal(HexminesSettings("S", lives=1, tricky=True), 5))
    shells("hexmines", False).agrees([(words("deal", 0, 0, 2, 0, TRICKY, 5), fresh)])
