"""Records, Take back, Quick open, and the score on the panel."""

from gemhex.core.shell_ids import Action, Dialog
from gemhex.games.hexmines.ids import HexAction, HexChoice, HexCounter, HexDialog, HexNote, HexValue
from gemhex.shell.values import value_texts
from support.hexmines import CORNERS, RING, clear
from support.systems import on_both_machines, on_both_monitors

EASY = "size=S density=L lives=1"
LOW_FAIR, TRICKY = 1, 6  # rows


def win(player, seconds=0):
    player.do(f"flag {player['mines'][0]}")
    if seconds:
        player.do(f"wait {seconds}")
    clear(player)


def record(player, row):
    """As the dialog shows it."""
    player.dismiss()
    player.show(Dialog.SCORES)
    player.press("Records")
    columns = (HexValue.GAMES, HexValue.WINS, HexValue.STREAK, HexValue.BEST_TIME)
    shown = [value_texts(player.session.app, player.skin.ui, each)[row] for each in columns]
    player.dismiss()
    return shown


@on_both_machines
def test_records_count_games_wins_the_best_run_and_the_best_time(launch):
    player = launch("hexmines", f"{EASY} seed=1")
    win(player, seconds=121)
    player.deal(f"{EASY} seed=2")
    win(player, seconds=61)
    player.deal(f"{EASY} seed=3")
    player.do(f"flag {player['mines'][0]}")
    player.act(Action.NEW)  # which ends the run
    player.press("New game")
    win(player, seconds=121)
    again = launch("hexmines", f"{EASY} seed=9", files=player.emulator.files())
    *counts, time = record(again, LOW_FAIR)
    assert counts == ["4", "3", "2"] and time.startswith("1:")
    assert record(again, TRICKY) == ["-"] * 4


@on_both_machines
def test_a_tricky_field_has_its_own_record_and_a_hinted_win_is_none(launch):
    player = launch("hexmines", "size=S logic=tricky seed=1")
    assert len(player["mines"]) == 20 and player["percent"]["T"] <= 25
    player.do(f"flag {player['mines'][1]}, hint")
    win(player)
    assert player["status"] == "won"
    assert record(player, TRICKY) == ["1", "0", "0", "-"]


@on_both_machines
def test_take_back_undoes_the_fatal_move_even_after_a_launch(launch):
    player = launch("hexmines", f"{RING} lives=1")
    player.do("open e5")
    before = player["rows"], player["score"]
    player.tap("e4")
    assert player.dialog is HexDialog.BOOM
    if player.on_palm:
        player.do("switch")
    player.press("Take back")
    assert (player["rows"], player["score"]) == before
    assert (player["status"], player["lives"], player.round.ranked) == ("playing", 1, False)


@on_both_machines
def test_only_the_last_life_can_be_taken_back(launch):
    player = launch("hexmines", f"{RING} lives=2")
    player.do("open e4")
    player.act(Action.GIVE_UP)
    player.right_click("a1")
    player.act(HexAction.TAKE_BACK)
    assert (player.note, player["status"]) == (HexNote.NO_TAKE_BACK, "escaped")


@on_both_machines
def test_the_final_field_shows_which_hexes_were_dark(launch):
    player = launch("hexmines", f"{CORNERS} lives=1")
    player.do("open b1, escape")
    player.park()
    player.session.play(player.session.operator.put_note_away())
    board = player.session.device.board

    def picture(name):
        x, y = player.centre(name)
        return player.pixels(board.area._replace(x=x - 6, y=y - 2, width=12, height=4))

    assert picture("b1") != picture("a2") == picture("i8")  # three times a 1


@on_both_machines
def test_a_plain_click_opens_all_round_only_with_quick_open(launch):
    player = launch("hexmines", "size=S at=b1,i9")
    player.do("open a1, flag b1, open a1")
    assert player["rows"][1][0] == "#"
    player.show(Dialog.PREFERENCES)
    player.choose(HexChoice.QUICK_CHORD, 1)
    player.press("OK")
    player.tap("a1")
    assert player["rows"][1][0] == "1"


@on_both_monitors
def test_the_panel_shows_the_score_again_once_a_note_is_gone(launch):
    player = launch("hexmines", RING)
    player.do("hint, open e5")
    assert player.counters[HexCounter.SCORE] == player["score"] == 7776
    player.do("open e4, flag a1")
    assert player.counters[HexCounter.SCORE] == 1296
