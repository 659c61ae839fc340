"""The Mega STE, the TT and the Falcon, and the single-sided drive of the first ST."""

import pytest

from gemhex.core.inputs import NAMED_KEYS, Key
from gemhex.core.shell_ids import Action, Dialog
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.hatari.model import FALCON_MODE, TT_HIGH, TT_LOW, UNKNOWN_MODE
from gemhex_tools.emulators.hatari.rom import read_tos
from gemhex_tools.pack.atari.disk import FLOPPY, small_floppy_image
from gemhex_tools.pack.targets import CHOOSER, target_for
from support.player import Machine
from support.positions import begin
from support.roms import each_tos, each_tos_that
from support.systems import COLOUR, TOS_ROMS, each_game, on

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
@pytest.mark.parametrize(
    ("machine", "mode"),
    [("falcon", FALCON_MODE), ("tt", UNKNOWN_MODE), ("tt", TT_LOW), ("tt", TT_HIGH)],
)
def test_a_later_machine_s_own_mode_is_named_and_left_alone(build, rom, machine, mode):
    program = build.program(target_for("hexmines", "atari"))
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


LATER = [
    Platform(COLOUR.screen, rom=rom, machine=machine, from_floppy=machine != "falcon")
    for rom in TOS_ROMS
    for machine in read_tos(rom).machines[2:]
]


@on(COLOUR, *LATER)
@each_game
def test_a_game_in_st_low_is_played_kept_and_resumed(launch, game):
    player = launch(game)
    begin(player)
    before = player.state.game
    player.act(Action.QUIT)
    assert player.emulator.exit_code == 0
    player.emulator.relaunch()
    assert (player.dialog, player.state.game) == (Dialog.PLAY, before)
