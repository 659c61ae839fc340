"""A slip of the pen or of a finger costs nothing."""

import pytest

from gemhex.core.shell_ids import Dialog
from support.hexmines import CORNERS
from support.systems import on_both_monitors, on_palm, on_st

# a1 is a 1 with its mine flagged, so a chord there opens a2.
READY_TO_CHORD = "size=S lives=1 at=b1,i9", "open a1, flag b1"


def hold_and_slide(player, first, last):
    player.do(f"press {player.at(first)}, wait 1, move {player.at(last)}, release")


@on_palm
def test_a_hold_that_slides_still_flags(launch):
    player = launch("hexmines", "size=S lives=1 at=a1,i9,h9")
    hold_and_slide(player, "b1", "a1")
    assert player["rows"][0] == "F########" and player["lives"] == 1


@on_palm
@pytest.mark.parametrize("path", ["a2 a1", "a1 a2", "a2 b1", "b1 c1"])
def test_a_hold_does_nothing_where_it_would_do_something_else(launch, path):
    player = launch("hexmines", READY_TO_CHORD[0])
    player.do(READY_TO_CHORD[1])
    before = player["rows"]
    hold_and_slide(player, *path.split())
    assert player["rows"] == before and player.dialog is Dialog.PLAY


@on_palm
def test_a_hold_that_leaves_the_field_and_returns_still_flags(launch):
    player = launch("hexmines", CORNERS)
    player.do(f"press {player.at('a1')}, wait 1, move 2 140, move {player.at('a1')}, release")
    assert player["rows"][0].startswith("F")


@on_palm
def test_a_hold_shows_a_flag_only_where_it_sets_one(launch):
    player = launch("hexmines", READY_TO_CHORD[0])
    player.do(READY_TO_CHORD[1])
    previews = []
    for name in ("e5", "a1", "b1"):
        before = player.look(name, reach=4)  # in colour, a number lights up at its rim
        player.do(f"press {player.at(name)}, wait 1")
        previews.append(player.look(name, reach=4))
        assert previews[-1] != before
        player.do("move 2 140, release")
    assert len(set(previews)) == 3


@on_both_monitors
def test_an_esc_after_one_that_closed_a_dialog_asks_first(launch):
    player = launch("hexmines", CORNERS)
    player.do("open b1, key m, key escape, key escape")
    assert player.dialog is Dialog.ASK_GIVE_UP
    player.keys("escape escape escape escape return")
    assert player.dialog is Dialog.PLAY and player["status"] == "playing"
    player.keys("m escape escape")
    player.press("Give up")
    assert player["status"] == "escaped"


@on_st
@pytest.mark.parametrize("between", ["key left", "click 2 2"])
def test_an_esc_in_plain_play_gives_up_at_once(launch, between):
    player = launch("hexmines", CORNERS)
    player.do(f"open b1, key m, key escape, {between}, key escape")
    assert player["status"] == "escaped"
