"""The scroll buttons, and what a five-way does in every game."""

import pytest

from gemhex.core.book_ids import BookAction, BookDialog
from gemhex.core.shell_ids import Choice, Dialog, Note
from gemhex.forms.form import Kind
from gemhex_tools.emulators.palm.keys import FiveWay
from support.buttons import hold_centre, push, take_offer
from support.positions import begin
from support.systems import PALM, each_game, on, on_palm


def mode_buttons(player):
    [choice] = player.skin.ui.forms[Dialog.PLAY].of_kind(Kind.CHOICE)
    return [player.pixels(part) for part in choice.parts()]


@on_palm
@each_game
def test_the_scroll_buttons_switch_the_mode_as_a_tap_on_it_would(launch, game):
    player = launch(game)
    begin(player)
    first = mode_buttons(player)
    player.choose(Choice.MODE, 1)
    second = mode_buttons(player)
    player.choose(Choice.MODE, 0)
    for name, mode in (("down", 1), ("up", 0), ("up", 1), ("down", 0), ("down", 1)):
        player.do(f"button scroll-{name} press, button scroll-{name} repeat")
        assert (player.choices[Choice.MODE], player.state.cursor) == (mode, 0)
        assert mode_buttons(player) == (first, second)[mode] != (first, second)[1 - mode]
    player.do("switch")
    assert player.choices[Choice.MODE] == 1


@on_palm
@each_game
def test_the_scroll_buttons_page_through_the_help_and_stop_at_its_ends(launch, game):
    player = launch(game)
    begin(player)
    player.show(Dialog.HELP_1)
    ways = ["up", "down", "down", "down", "up", "up", "up"]
    for way, page in zip(ways, (1, 2, 3, 3, 2, 1, 1), strict=True):
        push(player, f"scroll-{way}")
        assert player.dialogs == [Dialog[f"HELP_{page}"]]
    assert player.choices[Choice.MODE] == 0


@on_palm
@each_game
def test_the_scroll_buttons_turn_the_chapters_and_leave_other_dialogs_alone(launch, game):
    player = launch(game)
    begin(player)
    before = player.state.game
    player.act(BookAction.BOOK)
    for name, chapter in (("scroll-down", 1), ("right", 2), ("scroll-up", 1), ("up", 0)):
        push(player, name)
        assert (player.dialogs, player.state.book.chapter) == ([BookDialog.BOOK], chapter)
    push(player, "centre")
    assert (player.dialogs, player.state.game) == ([], before)
    player.show(Dialog.CODE)
    state = player.memory()
    push(player, "scroll-down scroll-up left")
    assert player.memory() == state


@on(PALM)
@each_game
@pytest.mark.parametrize("five_way", [each for each in FiveWay if each is not FiveWay.NONE])
def test_every_make_of_five_way_steers_taps_and_switches_the_mode(launch, game, five_way):
    player = launch(game)
    player.emulator.fit_five_way(five_way)
    begin(player)
    bare = player.emulator.screen().tobytes()
    push(player, "up")
    start = player.session.app.cursor
    assert player.emulator.screen().tobytes() != bare
    player.do("button up press, button up repeat, button up release, button right")
    assert player.session.app.cursor == (start.row - 2, start.column + 1)
    push(player, "down left")
    assert player.session.app.cursor == (start.row - 1, start.column)
    assert player.choices[Choice.MODE] == 0
    take_offer(player, "up")
    assert (player.choices[Choice.MODE], player.note) == (1, Note.NONE)
    before = player.state.game
    push(player, "down centre")
    assert player.state.game != before


@on(PALM)
@each_game
def test_a_resting_cursor_is_no_hold_and_lets_the_palm_sleep(launch, game):
    player = launch(game)
    begin(player)
    push(player, "left left")
    player.do("wait 1")  # for any work that the game does while idle
    calls = player.emulator.calls["EvtGetEvent"]
    player.do("wait 3")
    assert player.state.cursor and not player.state.held
    assert player.emulator.calls["EvtGetEvent"] - calls <= 3


@on_palm
@each_game
def test_the_pen_and_the_five_way_do_not_finish_each_other_s_moves(launch, game):
    player = launch(game)
    begin(player)
    before = player.state.game
    push(player, "left left")
    player.do("button centre press, wait 1, click 159 159, button centre release")
    assert (player.state.game, player.state.cursor) == (before, 0)
    push(player, "left")
    cursor = player.state.cursor
    player.choose(Choice.MODE, 1)
    assert (player.state.game, player.state.cursor) == (before, cursor)
    player.do(f"press {player.at('b2')}, button right, button centre, button scroll-up")
    assert (player.state.game, player.state.cursor) == (before, player.slot("b2"))
    player.do("move 159 159, release")
    assert (player.state.game, player.choices[Choice.MODE]) == (before, 1)


@on(PALM)
@each_game
def test_a_held_centre_presses_one_button_and_nothing_behind_it(launch, game):
    player = launch(game)
    begin(player)
    push(player, "left left")
    before = player.state.game
    player.show(Dialog.HELP_1)
    hold_centre(player)
    assert player.dialog is Dialog.HELP_2
    push(player, "down")
    hold_centre(player)
    assert (player.dialogs, player.state.game) == ([], before)


@on(PALM)
@each_game
def test_only_a_fresh_push_makes_an_offer_and_another_withdraws_it(launch, game):
    player = launch(game)
    begin(player)
    player.do("; ".join(["button down repeat"] * 12))
    assert player.note is Note.NONE
    edge = player.state.cursor
    push(player, "down")
    assert player.note is Note.BOTTOM_EDGE
    push(player, "down")
    assert (player.note, player.state.cursor) == (Note.NONE, edge)


@on(PALM)
@each_game
def test_a_move_of_the_cursor_puts_the_note_away(launch, game):
    player = launch(game)
    begin(player)
    player.do("; ".join(["button down repeat"] * 12))
    push(player, "down")
    edge = player.state.cursor
    assert player.note is Note.BOTTOM_EDGE
    player.do("button up press")
    assert player.note is Note.NONE and player.state.cursor != edge
