"""The scripts in cases/, whose results were worked out apart from the oracle."""

import json
from pathlib import Path

import pytest

from gemhex.machines import SCREENS
from gemhex.script import parse_script
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import play_lines, replay, set_up
from support.systems import each_game, on_every_system

CASES = sorted((Path(__file__).parents[1] / "fixtures" / "cases").glob("*.play"))


def script_of(case):
    return parse_script(case.name, case.read_text())


def check(case, result):
    expected = json.loads(case.with_suffix(".json").read_text())
    assert {key: result[key] for key in expected} == expected, case.name


@pytest.mark.parametrize("screen", SCREENS.values(), ids=str)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_the_oracle(case, screen):
    check(case, replay(script_of(case), Platform(screen)))


@on_every_system
@each_game
def test_the_binary(launch, game):
    player = launch(game)
    cases = [case for case in CASES if case.name.startswith(game)]
    assert len(cases) >= 5
    for case in cases:
        script = script_of(case)
        set_up(player.session, script.deal)
        play_lines(player.session, script)
        check(case, player.session.summary())
