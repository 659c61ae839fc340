"""Gem Hunt's registration, and its use of the pen."""

from gemhex.core.shell_ids import Dialog
from gemhex.forms.form import Kind
from gemhex.games.gemhunt.ids import GemDialog, GemEntry
from gemhex.games.gemhunt.registration import registration_code
from support.gemhunt import THREE_GEMS
from support.systems import on_palm


@on_palm
def test_about_appears_at_each_launch_until_a_name_and_its_code_are_entered(launch):
    player = launch("gemhunt")
    player.press("OK")
    player.do("switch")
    assert player.dialog is Dialog.ABOUT
    player.press("Register", "Fill In")
    assert player.dialog is GemDialog.BAD_KEY
    player.press("OK")
    player.type("Ada L")
    key_field = next(each for each in player.session.device.form.widgets if is_key_field(each))
    tap_on_key_field = "click {} {}".format(*key_field.rect.centre)
    player.do(tap_on_key_field)
    player.type(registration_code("Bob"))
    player.press("OK")
    assert (player.dialog, player.state.extras.owner[0]) == (GemDialog.BAD_KEY, 0)
    player.press("OK", "Fill In")
    assert player.entry(GemEntry.KEY) == registration_code("Ada L")
    player.press("OK", "OK")
    player.do("switch")
    assert player.dialog is Dialog.PLAY
    player.do("menu about")
    assert player.dialog is GemDialog.ABOUT_REGISTERED
    assert [text for *_, text in player.session.device.written()] == ["Ada L"]


def is_key_field(widget):
    return widget.kind is Kind.FIELD and widget.target == GemEntry.KEY


@on_palm
def test_a_hold_marks_a_square_empty(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do(f"press {player.at('c4')}, wait 1, release")
    assert (player["marks"], player["empties"]) == ([], ["c4"])
