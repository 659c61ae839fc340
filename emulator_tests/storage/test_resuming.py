"""Leaving a game, and finding it again."""

from gemhex.core.shell_ids import Action, Choice, Dialog, Entry
from gemhex.play.steps import SystemStep
from gemhex.storage.envelope import is_whole
from support.positions import begin
from support.systems import (
    COLOUR,
    MONO,
    PALM,
    each_game,
    on,
    on_every_disk,
    on_palm,
    on_palm_and_os5,
    on_st,
)
from support.tours import tour


def saved_part(player):
    """Without the clock, which may tick meanwhile."""
    state = player.state
    state.round.seconds = 0
    passing = ("counters", "saver", "cursor", "held", "sound", "sound_count")
    return {name: value for name, value in state.items() if name not in (*passing, "_io")}


def missed(player):
    """These take another disk, a file's attributes or a slip, and have tests of their own."""
    rare = {Dialog.UNREADABLE, Dialog.ASK_QUIT, Dialog.ASK_GIVE_UP, Dialog.OTHER_DISK}
    rare |= {Dialog.SAVE_READ_ONLY, Dialog.KEEP_READ_ONLY}
    return set(player.skin.ui.forms) - set(player.session.seen) - rare


@on_palm
@each_game
def test_leaving_the_palm_with_any_dialog_open(launch, game):
    player, left = launch(game), set()

    def leave_and_return():
        app = player.session.app
        moment = (app.dialogs.top, *app.dialogs.entries.items(), *app.dialogs.draft.values())
        scores = app.disk.files.get(player.score_file)
        if moment in left or not app.disk.writable or (scores and not is_whole(scores)):
            return
        left.add(moment)
        before = saved_part(player)
        player.session.step(SystemStep("switch"))
        if player.dialog is not moment[0]:
            assert (player.dialog, before["extras"].owner[0]) == (Dialog.ABOUT, 0)
            player.press("OK")
        assert saved_part(player) == before

    player.after_step = leave_and_return
    tour(player)
    assert missed(player) == set()
    assert {moment[0] for moment in left} == set(player.session.seen)
    assert any((Entry.PLAYER, "Ad") in moment for moment in left)


@on_palm_and_os5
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
    before = player.state
    if not player.on_palm:
        player.act(Action.QUIT)
        assert (player.emulator.running, player.emulator.exit_code) == (False, 0)
    player.do("switch")
    assert Dialog.TITLE not in player.dialogs
    assert (player.state.game, player["status"]) == (before.game, "playing")
    assert player.choices[Choice.SOUND] == 0
    assert 0 <= player.round.seconds - before.round.seconds <= 1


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
