"""Registering the game, on a machine that has an owner."""

import pytest

from gemhex import InputError, registration_code
from gemhex.core.shell_ids import Action, Dialog
from gemhex.games.gemhunt import GEM_HUNT
from gemhex.games.gemhunt.ids import GemAction, GemDialog, GemEntry

from ...support.apps import started


def test_a_registration_code_is_the_crc_of_the_name():
    assert registration_code("123456789") == "10673"  # 0x29B1, CRC-16/CCITT-FALSE's check value
    assert registration_code(" ada  Lovelace ") == registration_code("ADALOVELACE")
    assert registration_code("Zoë") != registration_code("Zoe")


@pytest.mark.parametrize(
    ("name", "cause"), [("  ", "1 to 20"), ("x" * 21, "not 21"), ("Łukasz", "character 'Ł'")]
)
def test_names_that_a_palm_cannot_take(name, cause):
    with pytest.raises(InputError, match=cause):
        registration_code(name)


def test_about_appears_at_each_launch_until_the_game_is_registered():
    app = started(GEM_HUNT)
    app.dialogs.entries |= {GemEntry.OWNER: "123456789", GemEntry.KEY: "10674"}
    app.act(GemAction.REGISTER)
    assert app.dialogs.top is GemDialog.BAD_KEY
    app.dialogs.close_all()
    app.saver.keep()
    app.launch(2)
    assert app.dialogs.top is Dialog.ABOUT
    app.act(GemAction.FILL_KEY)
    assert app.dialogs.entries[GemEntry.KEY] == "10673"
    app.act(GemAction.REGISTER)
    app.act(Action.CLOSE)
    app.saver.keep()
    app.launch(3)
    assert app.dialogs.top is Dialog.PLAY
    app.act(GemAction.ABOUT)
    assert (app.dialogs.top, app.owner) == (GemDialog.ABOUT_REGISTERED, "123456789")
