"""A slip costs no shot, no game and no score."""

from gemhex import GemHuntSettings, encode_code
from gemhex.core.shell_ids import Choice, Dialog
from support.gemhunt import THREE_GEMS, finish
from support.positions import earn_a_place
from support.systems import COLOUR, PALM, on, on_both_machines, on_palm


@on_palm
def test_a_hold_that_slides_onto_a_laser_fires_nothing(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do(f"press {player.at('a3')}, wait 1, move {player.at('left 3')}, release")
    assert player["shots"] == 0 and not player.round.started


@on_both_machines
def test_changing_the_sound_keeps_a_game_with_another_number_of_gems(launch):
    player = launch("gemhunt", f"code={encode_code(GemHuntSettings(5), 7)}")
    gems = player["gems"]
    player.do("mark a1")
    player.show(Dialog.PREFERENCES)
    player.choose(Choice.SOUND, 0)
    player.press("OK")
    assert player["gems"] == gems


def win_again_with_three_shots(player):
    earn_a_place(player)
    player.press("Cancel")
    player.deal("at=c3,d4,g7")
    player.do("fire left 1, fire left 2, fire left 8")


@on_both_machines
def test_a_second_win_puts_the_waiting_score_into_the_table(launch):
    player = launch("gemhunt")
    win_again_with_three_shots(player)
    finish(player)
    player.type("Ada")
    player.press("Save")
    assert player.stored_table() == [("Anonymous", 1), ("Ada", 3)]


@on(PALM, COLOUR)
def test_if_it_cannot_be_saved_the_better_score_waits_on(launch):
    player = launch("gemhunt")
    win_again_with_three_shots(player)
    player.do("disk full")
    finish(player)
    assert player.scores.best.points == 1
