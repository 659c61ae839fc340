"""A typed code deals one game, whatever the machine."""

from gemhex.core.shell_ids import Dialog
from support.gemhunt import guess_right
from support.systems import on_every_screen
from support.typing_in import enter_code

CODE, GEMS = "02000-02ATV", ["c1", "f1", "f3", "b8", "d8"]
HEXMINES_CODE = "0Q000-02AP9"


def with_look_alikes(code):
    return code.lower().replace("-", "").translate(str.maketrans("0125", "oizs"))


@on_every_screen
def test_a_gem_hunt_code_deals_its_gems_and_earns_no_place(launch):
    player = launch("gemhunt")
    for wrong in (CODE[:-1] + "X", HEXMINES_CODE):
        enter_code(player, wrong)
        assert player.dialogs == [Dialog.CODE, Dialog.BAD_CODE]
    enter_code(player, with_look_alikes(CODE))
    assert player["gems"] == GEMS
    guess_right(player)
    player.press("OK")
    assert (player["status"], player.dialog, player.scores.has_best) == ("won", Dialog.PLAY, 0)
