"""The hint, the verdict, the records and the puzzles, as a player meets them."""

from gemhex.core.book_ids import BookDialog
from gemhex.core.inputs import NAMED_KEYS, Key, Pointer
from gemhex.core.shell_ids import Action, Dialog
from gemhex.games.gemhunt.ids import AdviceNote, GemAction, GemDialog, GemNote, Glow
from gemhex.games.gemhunt.rules import CELLS, LASERS, trace
from gemhex.play.operator import button_for
from gemhex.shell.progress import Solved
from support.gemhunt import THREE_GEMS, follow_hints, guess_right, tap_note
from support.gemhunt_positions import slow_position
from support.systems import COLOUR, on, on_both_machines, on_every_screen

EVERY_SHOT = ", ".join(f"fire {laser}" for laser in LASERS)


@on_every_screen
def test_hints_alone_win_a_game_that_is_proved_and_unranked(launch):
    player = launch("gemhunt", "at=c3,f2,e6")
    player.act(GemAction.HINT)
    assert (player.dialog, player["hint"]) == (GemDialog.ASK_HINT, None)
    player.press("Cancel")
    assert player.round.ranked
    follow_hints(player)
    assert (player.dialog, player["proved"], player["hint"]) == (Dialog.WIN, True, None)
    player.press("OK")
    assert (player.dialog, player.state.extras.records[1]) == (Dialog.PLAY, [0, 0, 0])


@on_both_machines
def test_a_wrong_mark_comes_first_and_then_a_gem(launch):
    player = launch("gemhunt", "at=c3,f2,e6")
    player.do(f"{EVERY_SHOT}, mark a8, empty f2, hint")
    assert (player.note, player["hint"]["empty"]) == (AdviceNote.HINT_WRONG_MARK, ["a8"])
    player.do("mark a8, hint")
    assert (player.note, player["hint"]["gems"]) == (AdviceNote.HINT_WRONG_EMPTY, ["f2"])
    player.do("mark f2, hint")
    hint = player["hint"]
    assert hint["gems"] in (["c3"], ["e6"]) and 1 <= len(hint["lasers"]) <= 4


@on_both_machines
def test_a_hint_of_several_squares_stays_while_it_is_followed(launch):
    player = launch("gemhunt", "at=c3,f2,e6")
    player.do(f"{EVERY_SHOT}, mark c3, mark f2, mark e6, hint, empty a1")
    assert "b1" in player["hint"]["empty"]
    player.do("mark b1")
    assert player["hint"] is None


@on_every_screen
def test_a_lucky_win_shows_another_layout_that_fitted(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do("fire left 3, fire bottom e")
    fired = dict(player.session.app.game.exits)
    guess_right(player)
    assert player["proved"] is False
    player.dismiss()
    tap_note(player)
    other = {cell for cell in CELLS if player.overlay(str(cell)) == Glow.OTHER}
    assert len(other) == 3 and sorted(map(str, other)) != sorted(player["gems"])
    assert {laser: trace(other, laser).exit for laser in fired} == fired


@on_both_machines
def test_records_keep_games_proved_wins_and_the_fewest_shots(launch):
    player = launch("gemhunt", "at=c3,f2,e6")
    player.do(EVERY_SHOT)
    proving = player["shots"]
    guess_right(player)
    player.deal(THREE_GEMS)
    player.do("fire left 3, giveup")
    player.deal("at=a1,b2,c3,d4")
    player.do("fire left 3")
    player.deal("at=c3,d4,g7")
    player.do("fire left 3, fire left 1")
    guess_right(player)
    again = launch("gemhunt", files=player.emulator.files())
    three, four, five = zip(*again.state.extras.records, strict=True)
    assert (three, four[:2], five[:2]) == ((3, 2, 1, 2, proving), (1, 0), (0, 0))


@on_both_machines
def test_a_puzzle_allows_no_shot_and_is_remembered(launch):
    player = launch("gemhunt", "puzzle=60")
    results = player["lasers"]
    player.tap(next(laser.name for laser in LASERS if laser.name not in results))
    assert (player["lasers"], player.note) == (results, GemNote.NO_MORE_SHOTS)
    guess_right(player)
    assert (player.dialog, player["proved"]) == (BookDialog.SOLVED, True)
    player.deal("puzzle=1")
    follow_hints(player)
    player.deal("puzzle=2")
    wrong = next(str(cell) for cell in CELLS if str(cell) not in player["gems"])
    player.do(", ".join(f"mark {name}" for name in [wrong, *player["gems"][1:]]) + ", guess")
    player.do(f"mark {wrong}, mark {player['gems'][0]}, guess")
    assert player.table == []
    solved = launch("gemhunt", files=player.emulator.files()).state.book.solved
    assert [*solved[:3], solved[59]] == [Solved.SOMEHOW, Solved.SOMEHOW, 0, Solved.CLEAN]


@on_both_machines
def test_input_stops_a_long_search_and_nothing_else_does(launch):
    player = launch("gemhunt", THREE_GEMS)
    slow_position(player)
    session = player.session
    x, y = button_for(session.device.form, GemAction.HINT).rect.centre
    player.do(f"press {x} {y}")
    inputs = [Pointer(x, y), Key(ord("x") if player.on_palm else NAMED_KEYS["left"])]
    session.app.input_waits = True
    for each in inputs:
        session.device.send(each)
    player.emulator.send(inputs)
    session.compare()
    assert (player.note, player["hint"]) == (AdviceNote.HINT_UNDECIDED, None)
    assert player.on_palm or player.state.cursor  # the key was not lost
    session.app.input_waits = False
    player.do("hint")
    assert player["hint"]


@on(COLOUR)
def test_a_long_search_shows_that_it_is_working(launch):
    player = launch("gemhunt", THREE_GEMS)
    slow_position(player)
    player.park()
    note = player.skin.ui.note_rects[0]
    before, machine = player.pixels(note), player.alone()
    machine.emulator.deliver([Key(ord("h"))])
    machine.emulator.run_to("platform_input_waits")
    assert machine.note is AdviceNote.THINKING and machine.pixels(note) != before


@on_both_machines
def test_a_hinted_game_is_unranked_after_a_power_cut(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do("fire left 3")
    if not player.on_palm:
        player.act(Action.QUIT)
    player.do("switch, hint")
    assert not launch("gemhunt", files=player.emulator.files()).round.ranked
