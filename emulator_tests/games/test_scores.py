"""The Top Ten and the Best 10."""

from gemhex.core.scores import Score
from gemhex.shell.ids import Action, Dialog
from support.positions import CORNERS, POINTS, RING, earn_a_place, guess_right, offer_score
from support.systems import each_game, on_both_machines, on_every_disk, on_st


def win(player, gems, shots):
    player.deal("at=" + ",".join(["a1", "b1", "c1", "d1", "e1"][:gems]))
    player.tap(*[f"left {row + 2}" for row in range(shots)])
    guess_right(player)
    assert (player.dialog, player["shots"]) == (Dialog.WIN, shots)
    player.press("OK")


def sign(player, name):
    for _ in player.desk.entries[0].rstrip(b"\0"):
        player.keys("backspace")
    if name:
        player.type(name)
    player.press("Save")
    assert player.dialog is Dialog.SCORES
    player.press("OK")


@on_both_machines
def test_the_top_ten_allows_three_shots_a_gem_and_keeps_the_older_of_a_tie(launch):
    player = launch("gemhunt")
    for name, gems, shots in (("Al", 3, 1), ("Bo", 4, 4), ("Cy", 5, 6), ("", 3, 2)):
        win(player, gems, shots)
        sign(player, name)
    assert player.table == [("Cy", 6), ("Al", 1), ("Bo", 4), ("Anonymous", 2)]
    assert [each.gems for each in player.state.live.table.entries[:4]] == [5, 3, 4, 3]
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
        bests.append((player["score"], player.desk.best.points))
    assert bests == [(5, 5), (0, 5), (1296, 1296), (1, 1296)]
    offer_score(player)
    sign(player, " Ada ")
    assert (player.stored_table(), player.desk.best.points) == ([("Ada", 1296)], 0)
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


@on_every_disk
@each_game
def test_the_table_lasts_until_its_file_is_deleted(launch, game):
    player = launch(game)
    earn_a_place(player)
    sign(player, "Ada")
    player.do("switch")
    assert player.table == [("Ada", POINTS[game])]
    player.emulator.put_file(f"{game.upper()}.SCR", None)
    player.session.app.scores.file.content = None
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
    player.act(Action.QUIT)
    assert (player.emulator.running, player.stored_table()) == (False, [("Ada", POINTS[game])])
