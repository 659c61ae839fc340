"""The verdict on a mine is prepared while the player thinks, and input comes first."""

from random import Random

import pytest

from gemhex.core.inputs import Buttons, Key, Pointer
from gemhex.core.shell_ids import Dialog
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.ids import HexCounter
from gemhex_tools.errors import Crash
from support.hexmines import CORNERS
from support.systems import PALM, on, on_every_system, on_palm, on_st


def scattered(launch):
    """A position that keeps the solver busy for many frames, and its dark mines."""
    player = launch("hexmines", "size=L density=H lives=3 seed=1")
    game = player.session.app.game
    for cell in Random(1).sample(sorted(set(game.grid.cells) - game.mines), 90):
        game.open(cell)
    player.session.impose_all()
    return player, [str(cell) for cell in sorted(game.mines)]


@on_every_system
def test_a_prepared_verdict_tells_a_provable_mine_from_another(launch):
    player = launch("hexmines")
    for mine, note in (("b1", HintNote.MINE_AND_SAFE), ("i9", HintNote.SAFE_BY_ONE)):
        player.deal("size=S lives=3 at=b1,a2,i9")
        player.do(f"open a1, open b2, wait 1, open {mine}")
        assert (player.note, player.overlay("c2")) == (note, Aid.SAFE)


@on(PALM)
def test_a_verdict_that_was_prepared_before_the_last_move_is_not_shown(launch):
    player = launch("hexmines", "size=S lives=3 at=a1,c1,i9")
    player.do("open e5, wait 1, open b1, open a1")
    assert not player.overlay("b1")


@on_st
def test_after_a_pause_the_st_has_no_thinking_left_to_do(launch):
    player, mines = scattered(launch)
    hatari = player.emulator
    hatari.wait(0.5)
    hatari.deliver([Pointer(*player.centre(mines[0]), Buttons.LEFT)])
    hatari.run_to("hex_verdict")
    assert hatari.run_to("hex_think", end := hatari.caller()) == end


@on(PALM)
def test_after_a_pause_the_palm_has_none_either(launch):
    player, mines = scattered(launch)
    palm = player.emulator
    palm.wait(0.5)
    palm.watch("hex_think")
    player.tap(mines[0])
    assert player["lives"] == 2
    with pytest.raises(Crash, match="has not run"):
        assert palm.reached_at


@on_st
def test_a_key_stops_the_work_and_is_answered_in_the_next_frames(launch):
    player, _ = scattered(launch)
    hatari = player.emulator
    hatari.run_to("hex_think")
    hatari.deliver([Key(ord("m"))])
    hatari.step_frames(3)
    assert player.dialog is Dialog.MENU


@on_palm
def test_a_tap_at_any_moment_of_the_work_is_kept(launch):
    player, mines = scattered(launch)
    player.right_click(mines[-1])
    for hundredths, mine in zip(range(1, 30, 4), mines, strict=False):
        player.emulator.wait(hundredths / 100)
        player.right_click(mine)
    player.emulator.wait(0.05)
    player.tap(mines[-2])
    assert (player["flags_left"], player["lives"]) == (len(mines) - 9, 2)


@on(PALM)
def test_the_clock_shows_a_second_that_passes_during_the_work(launch):
    player, mines = scattered(launch)
    player.right_click(mines[0])
    player.emulator.wait(0.95)
    player.right_click(mines[1])
    player.emulator.wait(0.08)
    assert player.emulator.idle_timeout == 1  # it is still at work
    assert player.counters[HexCounter.SECONDS] == player.round.seconds == 1


@on_palm
def test_the_game_can_be_left_in_the_middle_of_the_work(launch):
    player, mines = scattered(launch)
    player.right_click(mines[0])
    player.emulator.wait(0.05)
    player.do("switch")
    assert player["flags_left"] == len(mines) - 1


@on(PALM)
def test_nothing_is_prepared_once_the_game_is_over(launch):
    player = launch("hexmines", f"{CORNERS} lives=1")
    player.do("open a1")
    before = player.emulator.calls["EvtGetEvent"]
    player.do("wait 60")
    assert player.emulator.calls["EvtGetEvent"] - before == 1
