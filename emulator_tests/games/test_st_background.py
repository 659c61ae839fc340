"""The ST's copy of the play screen, from which what a dialog covered comes back.

Every step compares the whole screen with the oracle's.
"""

from itertools import pairwise

import pytest

from gemhex.core.inputs import Buttons, Pointer
from gemhex.core.shell_ids import Dialog
from gemhex.games.hexmines.ids import HexDialog
from gemhex_tools.emulators.hatari.model import CYCLES_PER_FRAME
from support.systems import on_both_monitors, on_st

ONE_LIFE = "size=L density=H lives=1 seed=1"


def middle_mine(player):
    return min(player["mines"], key=lambda mine: abs(player.centre(mine)[1] - 100))


@on_both_monitors
@pytest.mark.parametrize("then", [", ", "; "], ids=["after a pause", "at once"])
def test_the_field_is_whole_under_the_dialogs_that_end_a_game(launch, then):
    player = launch("hexmines")
    for button, dialog in (("left", Dialog.PLAY), ("right", HexDialog.SCORE)):
        player.deal(ONE_LIFE)
        x, y = player.centre(middle_mine(player))
        player.do(f"click {x} {y}{then}click 130 60 {button}")
        assert player.dialog is dialog
        player.keys("escape")


@on_both_monitors
def test_the_pointer_stays_out_of_the_copy(launch):
    player = launch("hexmines", ONE_LIFE)
    player.do("click 120 100 right, move 300 5")
    before = player.emulator.screen().tobytes()
    player.keys("m escape")
    assert player.emulator.screen().tobytes() == before


@on_st
def test_no_step_of_the_copying_keeps_an_input_waiting_for_long(launch):
    player = launch("hexmines", ONE_LIFE)
    hatari, steps = player.emulator, []
    hatari.deliver([Pointer(*player.centre(middle_mine(player)), Buttons.LEFT)])
    hatari.run_to("respond")
    hatari.run_to(hatari.caller())
    while hatari.run_to("background_catch_up", "idle_point") != "idle_point":
        steps.append(hatari.cycles())
    assert len(steps) > 20
    assert max(b - a for a, b in pairwise(steps)) < CYCLES_PER_FRAME[50] // 3
