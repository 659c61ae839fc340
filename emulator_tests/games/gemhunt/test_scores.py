"""The Top Ten."""

from gemhex.core.scores import Score
from gemhex.core.shell_ids import Dialog
from support.gemhunt import guess_right
from support.systems import on_both_machines
from support.typing_in import sign


def win(player, gems, shots):
    player.deal("at=" + ",".join(["a1", "b1", "c1", "d1", "e1"][:gems]))
    player.tap(*[f"left {row + 2}" for row in range(shots)])
    guess_right(player)
    assert (player.dialog, player["shots"]) == (Dialog.WIN, shots)
    player.press("OK")


@on_both_machines
def test_the_top_ten_allows_three_shots_a_gem_and_keeps_the_older_of_a_tie(launch):
    player = launch("gemhunt")
    for name, gems, shots in (("Al", 3, 1), ("Bo", 4, 4), ("Cy", 5, 6), ("", 3, 2)):
        win(player, gems, shots)
        sign(player, name)
    assert player.table == [("Cy", 6), ("Al", 1), ("Bo", 4), ("Anonymous", 2)]
    assert [each.level for each in player.scores.table.entries[:4]] == [5, 3, 4, 3]
    assert player.stored_table() == player.table


@on_both_machines
def test_a_full_top_ten_takes_only_a_score_that_beats_the_tenth(launch):
    player = launch("gemhunt", "")
    player.give_table([Score(2, -2, 3, f"No. {n}") for n in range(1, 11)])
    win(player, 3, 2)
    assert player.dialog is Dialog.PLAY
    win(player, 3, 1)
    sign(player, "Bartholomew Jones")
    assert player.table == [("Bartholomew", 1), *((f"No. {n}", 2) for n in range(1, 10))]
