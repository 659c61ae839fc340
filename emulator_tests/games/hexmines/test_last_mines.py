"""The end of a field: when only mines are left, and when the flags are not."""

import pytest

from gemhex.core.shell_ids import Dialog, Note
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.ids import HexAction, HexNote
from gemhex.shell.play_screen import note_rect
from support.hexmines import CORNERS
from support.systems import on_both_machines, on_every_screen, on_palm


def tap_the_note(player):
    player.do("click {} {}".format(*note_rect(player.skin, player.session.app).centre))


@on_every_screen
def test_a_note_says_when_every_safe_hex_is_open_and_a_tap_on_it_wins(launch):
    player = launch("hexmines", CORNERS)
    player.do("open e5")
    assert player.note is HexNote.ALL_SAFE_OPEN and player["status"] == "playing"
    tap_the_note(player)
    assert player.dialog is Dialog.WIN and player["flags_left"] == 0
    assert player.scores.best.points == 5


@on_palm
@pytest.mark.parametrize("mines", ["a1,i1", "a9,i9"])
def test_that_note_keeps_clear_of_the_last_mines(launch, mines):
    player = launch("hexmines", f"size=S at={mines}")
    player.do("open e5")
    note = note_rect(player.skin, player.session.app)
    assert not any(note.holds(*player.centre(name)) for name in mines.split(","))


@on_both_machines
def test_flag_the_rest_waits_until_every_safe_hex_is_open(launch):
    player = launch("hexmines", CORNERS)
    player.do("open b1, flag a1")
    player.act(HexAction.FLAG_REST)
    assert player.note is HexNote.SAFE_REMAIN and player["flags_left"] == 1
    player.do("open e5, flagrest")
    assert player["status"] == "won" and player.round.ranked


@on_both_machines
def test_the_last_mines_can_still_be_flagged_one_by_one(launch):
    player = launch("hexmines", CORNERS)
    player.do("open e5, flag i9")
    assert player["status"] == "playing"
    player.do("flag a1")
    assert player["status"] == "won"


@on_every_screen
def test_a_hint_says_when_the_flags_have_run_out(launch):
    """Nothing shows which of the three flags is on the third mine, if any."""
    player = launch("hexmines", "size=S at=b1,a2,i9")
    player.do("open a1, flag e5, flag f5, flag g5, hint")
    assert player.note is HintNote.HINT_OUT_OF_FLAGS
    player.do("flag e5, flag f5, hint")
    assert player.note is HintNote.HINT_CROWDED


@on_palm
def test_one_tap_on_a_note_shows_the_marks_beneath_it(launch):
    player = launch("hexmines", "size=L at=a1,b1,a2,o16,n16,o15")
    player.do("open h8, flag b1, flag a2, flag n16, flag o15")
    dark = {name: player.look(name) for name in ("a1", "o16")}
    player.do("hint")
    tap_the_note(player)
    assert player.note is Note.NONE
    for name, before in dark.items():
        assert player.overlay(name) == Aid.MINE and player.look(name) != before
