"""A typed code deals one game, whatever the machine."""

from gemhex.core.shell_ids import Dialog
from support.systems import on_every_screen
from support.typing_in import enter_code

CODE, MINES = "0Q000-02AP9", "b1 d1 g1 h1 i3 h4 d5 e5 h5 h6 a7 e7 g7 i8 e9"
GEM_HUNT_CODE = "02000-02ATV"


@on_every_screen
def test_a_hexmines_code_deals_its_field_and_earns_no_place(launch):
    player = launch("hexmines")
    enter_code(player, GEM_HUNT_CODE)
    assert player.dialog is Dialog.BAD_CODE
    enter_code(player, CODE)
    assert (player["mines"], player["lives"]) == (MINES.split(), 1)
    player.tap(player["start"], "i5", player["mines"][0])
    assert (player["status"], player.scores.has_best) == ("lost", 0)
    assert player["score"] > 0
