"""What only Palm OS 5 can show. After each step, state and screen are compared as everywhere."""

from dataclasses import replace

import pytest

from gemhex.core.book_ids import BookDialog
from gemhex.core.shell_ids import Choice, Dialog
from gemhex.games.gemhunt.ids import GemDialog
from gemhex.games.hexmines.ids import HexDialog
from gemhex.machines.palm.displays import HIRES, ONE_BIT
from gemhex_tools.compare.difference import Difference
from gemhex_tools.compare.verify import plan, run_sitting
from support.buttons import hold, push, tap
from support.hexmines import RING
from support.positions import GAMES, POINTS, begin
from support.systems import OS5_ROMS, each_game, on

pytestmark = pytest.mark.roms


@on(*OS5_ROMS)
@each_game
def test_a_game_is_left_resumed_finished_and_entered(launch, game):
    player = launch(game)
    assert player.skin.display == HIRES
    begin(player)
    before = player.session.summary()
    player.do("switch")
    player.dismiss()
    assert player.session.summary() == before
    GAMES[game].finish(player)
    player.type("Ad")
    player.do("switch")
    if player.dialog is Dialog.ABOUT:  # of a game that is not registered
        player.press("OK")
    assert player.dialog is Dialog.NAME
    player.type("a")
    player.press("Save")
    assert player.stored_table() == [("Ada", POINTS[game])]


@on(*OS5_ROMS)
@each_game
def test_a_whole_game_by_the_seeded_player(platform, game):
    [sitting] = plan(game, platform, 2, games=2, events=0)
    outcome = run_sitting(sitting)
    assert outcome.failure == "", sitting.script_text(outcome.lines)
    assert {Dialog.WIN, GemDialog.TWIN, HexDialog.BOOM, BookDialog.SOLVED} & set(outcome.seen)


@on(*OS5_ROMS)
def test_the_device_s_own_centre_flags_and_chords_when_it_is_held(launch):
    player = launch("hexmines", RING)
    player.emulator.set_game_sound(True)  # it can disturb only the pen
    push(player, "left")
    tap(player, "c5")
    hold(player, "d5")
    assert player["rows"][4].startswith("##1F")
    hold(player, "c5")
    assert "#" not in player["rows"][4][:4]


@on(*OS5_ROMS)
def test_a_long_job_that_the_centre_begins_is_not_cut_short_by_it(launch):
    player = launch("gemhunt", "seed=7")
    player.do("menu hint")
    long_steps = player.session.app.long_steps
    push(player, "centre")
    assert player.session.app.long_steps > long_steps
    assert player["hint"]["fire"]


@on(*OS5_ROMS)
def test_a_script_s_scroll_buttons_switch_the_mode(launch):
    player = launch("hexmines", RING)
    for mode, button in ((1, "scroll-down"), (0, "scroll-up")):
        push(player, button)
        assert (player.choices[Choice.MODE], player.state.cursor) == (mode, 0)


@on(*(replace(each, lite=True) for each in OS5_ROMS))
@each_game
def test_the_lite_build_is_doubled_by_the_system(launch, game):
    player = launch(game)
    begin(player)
    assert (player.skin.display, player.emulator.screen().size) == (ONE_BIT, HIRES.pixels)


@on(*OS5_ROMS)
def test_one_pixel_in_the_nearest_other_colour_is_noticed(launch, monkeypatch):
    player = launch("hexmines", RING)
    screen = player.emulator.screen()
    red, green, blue = screen.getpixel((161, 161))
    screen.putpixel((161, 161), (red, green ^ 4, blue))
    monkeypatch.setattr(player.emulator, "screen", lambda: screen)
    with pytest.raises(Difference, match="161,161 to 161,161"):
        player.session.compare()
