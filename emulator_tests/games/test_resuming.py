"""Leaving a game, and finding it again."""

from gemhex.play.steps import SystemStep
from gemhex.shell.ids import Action, Choice, Dialog, Entry
from support.positions import begin
from support.systems import COLOUR, MONO, PALM, each_game, on, on_every_disk, on_palm, on_st
from support.tours import tour


def saved_part(player):
    """Without the clock, which may tick meanwhile."""
    saved = player.state.saved
    saved.desk.seconds = 0
    return saved


def missed(player):
    """These two take several troubles at once; other tests reach them."""
    rare = {Dialog.UNREADABLE, Dialog.ASK_QUIT}
    return set(player.skin.ui.forms) - set(player.session.seen) - rare


@on_palm
@each_game
def test_leaving_the_palm_with_any_dialog_open(launch, game):
    player, left = launch(game), set()

    def leave_and_return():
        app = player.session.app
        moment = (app.desk.dialog, *app.desk.entries.values(), *app.desk.draft.values())
        if moment in left or not app.disk.writable or app.scores.file.damaged:
            return
        left.add(moment)
        before = saved_part(player)
        player.session.step(SystemStep("switch"))
        if player.dialog is not moment[0]:
            assert (player.dialog, before.desk.owner[0]) == (Dialog.ABOUT, 0)
            player.press("OK")
        assert saved_part(player) == before

    player.after_step = leave_and_return
    tour(player)
    assert missed(player) == set()
    assert {moment[0] for moment in left} == set(player.session.seen)
    assert any(moment[1 + Entry.PLAYER] == "Ad" for moment in left)


@on_palm
@each_game
def test_leaving_the_palm_with_the_menu_open(launch, game):
    player = launch(game)
    begin(player)
    before = saved_part(player)
    player.emulator.open_menu()
    player.do("switch")
    player.dismiss()
    assert saved_part(player) == before


@on(PALM)
@each_game
def test_a_palm_1_0_that_is_short_of_memory_gets_its_screen_redrawn(launch, game):
    player = launch(game)
    player.emulator.saves_behind = False
    tour(player)
    assert (player.emulator.os_version, missed(player)) == (0x0100, set())
    assert "PrefGetPreference" not in player.emulator.calls
    before = player.emulator.screen().tobytes()
    player.show(Dialog.HELP_1)
    player.press("Done")
    assert player.emulator.screen().tobytes() == before


@on(COLOUR, MONO)
@each_game
def test_every_dialog_of_the_st_leaves_the_screen_as_it_was(launch, game):
    player = launch(game)
    tour(player)
    assert missed(player) == set()
    player.park()
    before = player.emulator.screen().tobytes()
    player.keys("? escape")
    assert player.emulator.screen().tobytes() == before


@on_every_disk
@each_game
def test_an_unfinished_game_and_the_preferences_come_back(launch, game):
    player = launch(game)
    begin(player)
    player.right_click("b2")
    player.show(Dialog.PREFERENCES)
    player.choose(Choice.SOUND, 0)
    player.press("OK")
    player.do("wait 3")
    before = player.state.saved
    if not player.on_palm:
        player.act(Action.QUIT)
        assert (player.emulator.running, player.emulator.exit_code) == (False, 0)
    player.do("switch")
    assert Dialog.TITLE not in player.dialogs
    assert (player.state.saved.game, player["status"]) == (before.game, "playing")
    assert player.desk.choices[Choice.SOUND] == 0
    assert 0 <= player.desk.seconds - before.desk.seconds <= 1


@on_st
@each_game
def test_a_finished_game_does_not_come_back_on_the_st(launch, game):
    player = launch(game)
    begin(player)
    player.act(Action.QUIT)
    player.do("switch")
    player.act(Action.GIVE_UP)
    player.act(Action.QUIT)
    player.do("switch")
    assert player.dialog is Dialog.TITLE
