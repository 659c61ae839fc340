"""Choosing a puzzle, solving it, and what the book remembers."""

from gemhex.core.book_ids import BookAction, BookDialog, BookNote
from gemhex.core.shell_ids import Action
from gemhex.games.hexmines.ids import HexDialog
from gemhex.shell.progress import Solved
from support.systems import on_both_machines, on_every_screen


def dark_hexes(player):
    rows = player["rows"]
    cells = ((x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#")
    return [f"{chr(ord('a') + x)}{y + 1}" for x, y in cells]


def solve(player):
    while player["status"] == "playing":
        name = dark_hexes(player)[0]
        (player.right_click if name in player["mines"] else player.tap)(name)


def entries(player):
    device = player.session.device
    values = (each for each in device.form.widgets if getattr(each.target, "key", "") == "puzzles")
    return [device.value_texts(each)[0].strip() for each in values]


@on_every_screen
def test_the_first_puzzle_teaches_and_leads_to_the_second(launch):
    player = launch("hexmines", "seed=1")
    player.act(BookAction.BOOK)
    assert entries(player) == [str(number) for number in range(1, 11)]
    player.dismiss()
    player.deal("puzzle=1")
    assert player.note is BookNote.LESSON and not player.round.ranked
    solve(player)
    assert player.dialog is BookDialog.SOLVED and not player.scores.has_best
    player.press("Next puzzle")
    assert (player.round.puzzle, player["status"]) == (2, "playing")


@on_both_machines
def test_the_book_tells_clean_from_solved_even_after_a_power_cut(launch):
    player = launch("hexmines", "puzzle=1")
    solve(player)
    player.press("Next puzzle")
    player.do("hint")
    solve(player)
    player.press("Next puzzle")
    player.do(f"open {player['mines'][0]}")
    solve(player)
    again = launch("hexmines", "seed=1", files=player.emulator.files())
    again.act(BookAction.BOOK)
    assert entries(again)[:4] == ["1 clean", "2 solved", "3 solved", "4"]


@on_both_machines
def test_a_mine_as_the_last_move_is_not_clean(launch):
    player = launch("hexmines", "puzzle=1")
    player.do("flag d3, open e3, open f3")
    assert (player["status"], player.state.book.solved[0]) == ("won", Solved.SOMEHOW)


@on_both_machines
def test_a_worse_solution_does_not_spoil_a_clean_one(launch):
    player = launch("hexmines", "puzzle=1")
    solve(player)
    player.deal("puzzle=1")
    player.do("hint")
    solve(player)
    assert player.state.book.solved[0] == Solved.CLEAN


@on_both_machines
def test_a_puzzle_is_resumed_and_tried_again_as_itself(launch):
    player = launch("hexmines", "puzzle=100")
    start = player["rows"]
    player.do(f"flag {player['mines'][0]}")
    player.do("switch" if player.on_palm else "key q, switch")
    assert (player.round.puzzle, player.round.clean) == (100, True)
    player.act(Action.GIVE_UP)
    player.show(HexDialog.ASK_RETRY)
    player.press("Try again")
    assert (player["rows"], player.round.puzzle, player.round.clean) == (start, 100, False)


@on_both_machines
def test_the_chapters_go_round(launch):
    player = launch("hexmines", "seed=1")
    player.act(BookAction.BOOK)
    player.press("Back")
    assert entries(player)[-1] == "100"
    player.press("Next", "Next")
    assert entries(player)[0] == "11"
