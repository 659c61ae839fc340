"""On a real Palm OS: the display that a game picks, and the screen that it leaves behind."""

from dataclasses import replace

import pytest
from PIL import Image

from gemhex.core.shell_ids import Dialog
from gemhex.machines.palm import displays
from gemhex_tools.cli import main
from gemhex_tools.emulators.cloudpilot.display import DepthAndPalette
from support.hexmines import RING
from support.player import Machine
from support.positions import begin
from support.systems import OS5_ROMS, PALM_ROMS, each_game, on

pytestmark = pytest.mark.roms

HOME, SECOND_BUTTON = 0x108, 0x205
OUR_ENTRY, SYSTEM_ENTRY = 240, 100  # of the palette
ODD_COLOUR = bytes([0x10, 0x20, 0x30])


@on(*PALM_ROMS, *OS5_ROMS)
@each_game
def test_the_screen_has_the_depth_size_and_colours_of_the_best_display(launch, platform, game):
    player = launch(game)
    begin(player)
    display, palm = platform.screen.display, player.emulator
    depth = {displays.ONE_BIT: 1, displays.GREY: 4}.get(display, 8)
    assert (player.skin.display, palm.depth_and_palette().depth) == (display, depth)
    board = palm.screen().convert("RGB").crop(player.session.device.board.area.box(display.scale))
    colours = [colour for _, colour in board.getcolors()]
    assert palm.screen().size == display.pixels
    assert len(colours) > 2 or depth == 1
    assert any(red != blue for red, _, blue in colours) == (depth == 8)


@on(*PALM_ROMS, *OS5_ROMS)
def test_replay_follows_the_rom_and_records_its_colours(platform, tmp_path, capsys):
    script, shot, gif = (tmp_path / name for name in ("game.play", "last.png", "game.gif"))
    script.write_text(f"hexmines {RING}\nopen e5\nflag d4\n")
    files = ("--rom", platform.rom, "--build", platform.build.folder, "--screenshot", shot)
    assert main(list(map(str, ["replay", script, "--on", "pose", *files, "--gif", gif]))) == 0
    assert capsys.readouterr().err.startswith(f"{platform} agrees")
    with Image.open(shot) as last, Image.open(gif) as film:
        film.seek(film.n_frames - 1)
        shown = [{colour for _, colour in each.convert("RGB").getcolors()} for each in (last, film)]
        assert last.size == platform.screen.display.pixels
    assert shown[0] == shown[1]
    assert len(shown[0]) > 4 or platform.screen.display == displays.ONE_BIT


def _ways_of_leaving(machine):
    palm = machine.emulator

    def from_a_dialog():
        machine.show(Dialog.PREFERENCES)
        palm.leave()

    def from_the_menu():
        palm.open_menu()
        palm.leave()

    def after_another_launch_code():
        palm.launch_with_code(1)
        palm.leave()

    yield "for another application", palm.leave
    yield "from a dialog", from_a_dialog
    yield "from the menu", from_the_menu
    yield "after another launch code", after_another_launch_code
    yield "by Home", lambda: palm.press_system_key(HOME)
    yield "by an application's button", lambda: palm.press_system_key(SECOND_BUTTON)


def _screens_left_behind(platform, game, odd_palette) -> dict[str, DepthAndPalette]:
    left = {}
    with platform.emulator(game) as palm:
        machine = Machine(platform.skin(game), palm)
        palm.switch_on()
        for name, leave in _ways_of_leaving(machine):
            palm.leave()
            if odd_palette and palm.depth_and_palette().depth == 8:
                palm.set_colour(OUR_ENTRY, ODD_COLOUR)
                palm.set_colour(SYSTEM_ENTRY, ODD_COLOUR)
            palm.launch()
            while machine.dialogs:
                machine.press(next(filter(machine.has_button, ("Cancel", "OK"))))
            leave()
            assert not palm.running, name
            left[name] = palm.depth_and_palette()
    return left


@on(*PALM_ROMS, *OS5_ROMS)
@each_game
@pytest.mark.parametrize("odd_palette", [False, True], ids=["default", "odd"])
def test_depth_and_palette_are_as_found_after_every_way_of_leaving(platform, game, odd_palette):
    """The lite build never touches them, and so shows what Palm OS does by itself."""
    untouched = _screens_left_behind(replace(platform, lite=True), game, odd_palette)
    assert _screens_left_behind(platform, game, odd_palette) == untouched
