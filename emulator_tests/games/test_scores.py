"""What the score tables of all games do alike."""

from gemhex.core.shell_ids import Action, Dialog
from support.positions import POINTS, earn_a_place
from support.systems import each_game, on_every_disk, on_st
from support.typing_in import sign


@on_every_disk
@each_game
def test_the_table_lasts_until_its_file_is_deleted(launch, game):
    player = launch(game)
    earn_a_place(player)
    sign(player, "Ada")
    player.do("switch")
    assert player.table == [("Ada", POINTS[game])]
    player.put_file(player.score_file, None)
    player.do("switch")
    assert player.table == []
    assert not {Dialog.SET_ASIDE, Dialog.UNREADABLE} & set(player.dialogs)


@on_st
@each_game
def test_quit_offers_to_save_a_waiting_score(launch, game):
    player = launch(game)
    earn_a_place(player)
    player.press("Cancel")
    player.act(Action.QUIT)
    assert player.dialog is Dialog.ASK_QUIT
    player.press("Save it")
    sign(player, "Ada")
    player.dismiss()
    assert (player.emulator.running, player.stored_table()) == (False, [("Ada", POINTS[game])])
