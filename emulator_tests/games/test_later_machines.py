"""The video modes of the TT and the Falcon, and the single-sided drive of the first ST."""

import pytest

from gemhex.core.inputs import NAMED_KEYS, Key
from gemhex.core.shell_ids import Action, Dialog
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.hatari.model import FALCON_MODE, TT_HIGH, TT_LOW, UNKNOWN_MODE
from gemhex_tools.pack.atari.disk import FLOPPY, small_floppy_image
from gemhex_tools.pack.targets import CHOOSER, target_for
from support.player import Machine, Player
from support.positions import begin
from support.roms import each_tos, each_tos_that
from support.systems import COLOUR, each_game

each_program = pytest.mark.parametrize("name", ["gemhunt", "hexmines", "chooser"])
each_late_tos = each_tos_that(lambda tos: "falcon" in tos.machines)


def check_refusal(hatari):
    with hatari:
        hatari.typed_ahead = [Key(ord(" "))]
        hatari.start()
        assert "video mode is unknown" in hatari.console
        assert (hatari.running, hatari.exit_code, hatari.files()) == (False, 1, {})


@each_program
def test_a_mode_that_getrez_calls_monochrome_is_not_taken_for_it(build, name):
    check_refusal(Hatari(build.program(target_for(name, "atari")), resolution=FALCON_MODE))


@each_late_tos
@each_program
@pytest.mark.parametrize(
    ("machine", "mode"),
    [("falcon", FALCON_MODE), ("tt", UNKNOWN_MODE), ("tt", TT_LOW), ("tt", TT_HIGH)],
)
def test_a_later_machine_s_own_mode_is_named_and_left_alone(build, rom, name, machine, mode):
    program = build.program(target_for(name, "atari"))
    check_refusal(Hatari(program, rom, mode == TT_HIGH, machine, resolution=mode))


@each_tos
def test_a_single_sided_drive_boots_the_small_floppy_and_saves_on_it(build, rom, tmp_path):
    floppy = tmp_path / "small.st"
    floppy.write_bytes(small_floppy_image((build.folder / FLOPPY).read_bytes()))
    with Hatari(build.program(CHOOSER), rom, floppy=floppy) as hatari:
        hatari.start()
        hatari.follow(build.program(target_for("hexmines", "atari")), [Key(NAMED_KEYS["return"])])
        machine = Machine(Platform(COLOUR.screen, build).skin("hexmines"), hatari)
        assert machine.dialog is Dialog.TITLE
        machine.press("Play")
        machine.tap(machine["mines"][0])
        machine.keys("q")
        assert "HEXMINES.SAV" in hatari.files()


@each_late_tos
@each_game
def test_a_falcon_plays_in_st_low(build, rom, game):
    platform = Platform(COLOUR.screen, build, rom, "falcon")
    with platform.emulator(game) as hatari:
        player = Player(Session(platform.skin(game), 1, hatari))
        player.session.start()
        begin(player)
        player.act(Action.QUIT)
        assert hatari.exit_code == 0
