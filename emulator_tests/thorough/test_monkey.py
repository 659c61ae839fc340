"""100,000 random events for each binary, in parts that xdist can spread."""

import pytest

from gemhex.machines import find_machine
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.verify import on_options, plan, run_sitting
from gemhex_tools.pack.targets import game_targets

PARTS, EVENTS_A_PART = 20, 5000


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("target", game_targets(), ids=lambda target: target.name)
def test_the_monkey_finds_no_difference(build, target, part):
    screens = find_machine(target.machine).screens
    screen, seed = screens[part % len(screens)], 1000 + part
    on = " ".join(on_options(Platform(screen)))
    again = f"gemhex verify --game {target.game} {on} --monkey {EVENTS_A_PART}"
    compared = 0
    for sitting in plan(target.game, Platform(screen, build), seed, 0, EVENTS_A_PART):
        outcome = run_sitting(sitting)
        assert not outcome.failure, f"{outcome.failure}\nTo shrink it: {again} --seed {seed}"
        compared += outcome.compared
    assert compared >= EVENTS_A_PART
