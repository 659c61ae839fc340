"""A typed code deals one game, whatever the machine."""

from gemhex.shell.ids import Dialog
from support.positions import guess_right
from support.systems import on_every_screen

GEM_HUNT, GEMS = "02000-02ATV", ["c1", "f1", "f3", "b8", "d8"]
HEXMINES, MINES = "0Q000-02AP9", "b1 d1 g1 h1 i3 h4 d5 e5 h5 h6 a7 e7 g7 i8 e9"


def enter(player, code):
    player.dismiss()
    player.show(Dialog.CODE)
    player.type(code)
    player.press("Play")


def with_look_alikes(code):
    return code.lower().replace("-", "").translate(str.maketrans("0125", "oizs"))


@on_every_screen
def test_a_gem_hunt_code_deals_its_gems_and_earns_no_place(launch):
    player = launch("gemhunt")
    for wrong in (GEM_HUNT[:-1] + "X", HEXMINES):
        enter(player, wrong)
        assert player.dialogs == [Dialog.CODE, Dialog.BAD_CODE]
    enter(player, with_look_alikes(GEM_HUNT))
    assert player["gems"] == GEMS
    guess_right(player)
    player.press("OK")
    assert (player["status"], player.dialog, player.desk.has_best) == ("won", Dialog.PLAY, 0)


@on_every_screen
def test_a_hexmines_code_deals_its_field_and_earns_no_place(launch):
    player = launch("hexmines")
    enter(player, GEM_HUNT)
    assert player.dialog is Dialog.BAD_CODE
    enter(player, HEXMINES)
    assert (player["mines"], player["lives"]) == (MINES.split(), 1)
    player.tap(player["start"], "i5", player["mines"][0])
    assert (player["status"], player.desk.has_best) == ("lost", 0)
    assert player["score"] > 0
