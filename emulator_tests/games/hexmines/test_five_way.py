"""Hexmines without the pen."""

import pytest

from gemhex.core.book_ids import BookDialog
from gemhex.core.shell_ids import Dialog, Note
from gemhex.games.hexmines.ids import HexDialog, HexNote
from gemhex_tools.emulators.palm.keys import FiveWay
from support.buttons import hold, push, take_offer, tap
from support.hexmines import CORNERS, RING
from support.systems import PALM, on, on_palm_and_os5


@on_palm_and_os5
def test_a_field_is_won_and_the_next_dealt(launch):
    player = launch("hexmines", CORNERS)
    push(player, "centre")
    assert player.state.cursor and not player.round.started
    tap(player, "e5")
    assert player.note is HexNote.ALL_SAFE_OPEN
    push(player, "centre")
    assert (player["status"], player.dialog) == ("won", Dialog.WIN)
    push(player, "centre centre")  # and the score
    assert (player.dialogs, player.note) == ([], Note.OVER)
    push(player, "centre")
    assert player.dialog is Dialog.WHAT_NOW
    push(player, "centre")
    assert (player["status"], player.dialogs) == ("playing", [])


@on(PALM)
@pytest.mark.parametrize("five_way", [FiveWay.CHANGES, FiveWay.PAGES, FiveWay.ROCKER])
def test_a_held_centre_flags_and_chords(launch, five_way):
    player = launch("hexmines", RING)
    player.emulator.fit_five_way(five_way)
    push(player, "left")
    tap(player, "c5")
    hold(player, "d5")
    assert player["rows"][4].startswith("##1F")
    hold(player, "c5")
    assert "#" not in player["rows"][4][:4] and player["lives"] == 2


@on(PALM)
def test_the_last_mine_a_hint_and_a_solved_puzzle_are_passed(launch):
    player = launch("hexmines", f"{RING} lives=1")
    push(player, "left")
    tap(player, "d5")
    assert player.dialog is HexDialog.BOOM
    push(player, "centre centre")  # and the verdict
    assert (player.dialogs, player.note) == ([], Note.NONE)
    push(player, "centre centre")
    assert player["status"] == "playing"
    take_offer(player, "down")
    assert player.dialog is HexDialog.ASK_HINT
    push(player, "centre")
    hint = player["hint"]
    push(player, "up")
    assert hint and (player["hint"], player.note) == (hint, Note.NONE)
    player.deal("puzzle=1")
    push(player, "left")
    tap(player, "e3")
    push(player, "left")
    hold(player, "d3", "f3")
    assert player.dialog is BookDialog.SOLVED
    push(player, "centre")
    assert player.round.puzzle == 2
