"""The Best 10."""

from gemhex.core.scores import Score
from gemhex.core.shell_ids import Dialog
from support.hexmines import CORNERS, RING, offer_score
from support.positions import earn_a_place
from support.systems import on_both_machines
from support.typing_in import sign


@on_both_machines
def test_the_best_of_the_sitting_is_saved_once(launch):
    player = launch("hexmines")
    bests = []
    for deal, moves in (
        (CORNERS, "open e5, flag a1, flag i9"),
        (RING, "open e5, escape"),
        (RING, "open e5, open e4"),
        (RING, "open f4, open e4"),
    ):
        player.deal(f"{deal} lives=1")
        player.do(moves)
        bests.append((player["score"], player.scores.best.points))
    assert bests == [(5, 5), (0, 5), (1296, 1296), (1, 1296)]
    offer_score(player)
    sign(player, " Ada ")
    assert (player.stored_table(), player.scores.best.points) == ([("Ada", 1296)], 0)
    offer_score(player)
    assert player.dialog is Dialog.NO_SCORE


@on_both_machines
def test_a_full_best_10_takes_only_a_score_that_beats_the_tenth(launch):
    player = launch("hexmines", f"{CORNERS} lives=1")
    points = [20044, 100_000, 1296, *[5] * 7]
    player.give_table([Score(each, each, 0, "Old") for each in sorted(points, reverse=True)])
    player.do("open e5, flag a1, flag i9")
    offer_score(player)
    assert player.dialog is Dialog.NO_SCORE
    earn_a_place(player)
    sign(player, "New")
    top = [("Old", 100_000), ("Old", 20044), ("Old", 1296), ("New", 1296)]
    assert player.stored_table() == [*top, *[("Old", 5)] * 6]
