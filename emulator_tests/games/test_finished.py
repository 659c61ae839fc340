"""A finished game says how to go on, and can still be looked at."""

from gemhex.core.book_ids import BookDialog
from gemhex.core.shell_ids import Dialog, Note
from gemhex.play.operator import click
from gemhex.shell.play_screen import note_rect
from gemhex.shell.values import note_lines
from support import gemhunt, hexmines
from support.systems import on_every_screen, on_palm


def words(player):
    """The oracle's, whose picture the machine's has been compared with."""
    return " ".join(note_lines(player.session.app, player.skin.ui))


@on_every_screen
def test_a_field_says_it_however_it_ended(launch):
    player = launch("hexmines", f"{hexmines.RING} lives=2")
    player.do("open d4")
    assert words(player) and "go on" not in words(player)
    player.do("open e4")
    assert player["status"] == "lost" and "go on" in words(player)
    onward = "Tap a hex to go on" if player.on_palm else "Left click: new game"
    for moves in ("open e5, flagrest", "open e5, escape"):
        player.deal(hexmines.CORNERS)
        player.do(moves)
        assert onward in words(player)
    player.deal("puzzle=1")
    player.do(hexmines.FIRST_PUZZLE)
    assert "go on" in words(player)
    player.tap("a1")
    assert player.dialog is BookDialog.SOLVED


@on_palm
def test_a_tap_goes_through_that_note_and_lays_the_field_bare(launch):
    player = launch("hexmines", "size=L seed=1")
    player.do("escape")
    player.step(click(note_rect(player.skin, player.session.app), "the note"))
    assert player.dialog is Dialog.WHAT_NOW
    player.press("Back to the field")
    assert (player["status"], player.note) == ("escaped", Note.NONE)


@on_every_screen
def test_a_hunt_says_it_however_it_ended(launch):
    player = launch("gemhunt", gemhunt.THREE_GEMS)
    player.do("giveup")
    assert "Press New" in words(player)
    for deal in (gemhunt.THREE_GEMS, "puzzle=1"):
        player.deal(deal)
        gemhunt.guess_right(player)
        player.dismiss()
        assert player["status"] == "won" and "Press New" in words(player)
