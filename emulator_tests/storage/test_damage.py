"""Damaged, newer and foreign files, and disks that take no more."""

from dataclasses import replace

import pytest

from gemhex.core.shell_ids import Choice, Dialog
from gemhex.shell.progress import Solved
from gemhex.storage.envelope import read_stored
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.formats.floppy import SECTOR, write_floppy
from gemhex_tools.pack.targets import target_for
from storage.field_tree import tree_of
from support.player import Machine, text_of
from support.positions import POINTS, earn_a_place
from support.roms import each_tos
from support.stored_files import (
    SEED,
    each_stand_in,
    new_table,
    old_table,
    prepare_to_save_game,
    prepare_to_save_score,
    rewritten,
    set_aside,
    started,
    stored_files,
    troubles,
)
from support.systems import COLOUR, each_game, on_both_machines, on_every_disk, on_st


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]


def cut(data, at):
    return data[:at]


def of_the_other_game(data):
    return rewritten(data, game=3 - read_stored(data).game)


DAMAGES = {
    "empty": lambda data: b"",
    "halved": lambda data: cut(data, len(data) // 2),
    "a byte short": lambda data: data[:-1],
    "a byte more": lambda data: data + b"\0",
    "header": lambda data: flipped(data, 9),
    "payload": lambda data: flipped(data, len(data) // 2),
    "checksum": lambda data: flipped(data, len(data) - 1),
    "newer": lambda data: rewritten(data, version=read_stored(data).kind.version + 1),
    "of version 0": lambda data: rewritten(data, version=0),
    "the other game's": of_the_other_game,
    "foreign and long": lambda data: b"DOUCET,20044\r\n" * 200 + data,
}


@each_stand_in
def test_files_that_are_damaged_newer_or_foreign_are_set_aside(machine_for, game):
    machine = machine_for(game)
    for what, damage in DAMAGES.items():
        files = {name: damage(data) for name, data in stored_files(machine).items()}
        machine.emulator.start(files)
        assert (troubles(machine), machine.table) == ({Dialog.SET_ASIDE}, []), what
        assert (machine.round.seed != SEED, machine.choices[Choice.SOUND]) == (True, 1), what
        assert sorted(set_aside(machine).values()) == sorted(files.values()), what


@on_both_machines
def test_progress_that_is_damaged_during_play_is_set_aside_and_written_anew(machine_for):
    machine = machine_for("hexmines")
    files, name = stored_files(machine), machine.progress_file
    player, bad = started(machine, files), flipped(files[name], 40)
    player.deal("size=S seed=1")
    player.put_file(name, bad)
    player.do(f"flag {player['mines'][0]}")  # which counts a game
    if player.on_palm:
        player.do("switch")
    else:
        player.keys("q")
        player.press("Quit")
    assert list(set_aside(player).values()) == [bad]
    assert dict(tree_of(player.emulator.files()[name]))["solved"][0] == Solved.CLEAN


@pytest.mark.slow
@each_stand_in
@pytest.mark.parametrize("damage", [cut, flipped])
@pytest.mark.parametrize("what", ["score", "game", "preferences"])
def test_damage_at_any_position_is_set_aside(machine_for, game, damage, what):
    """A save reads the file first, which is quicker to repeat than a launch."""
    machine = machine_for(game)
    emulator, files = machine.emulator, stored_files(machine)
    name = getattr(machine, f"{what}_file")
    emulator.start(files)
    button = (prepare_to_save_score if what == "score" else prepare_to_save_game)(machine)
    ready, spare = machine.memory(), f"{game.upper()}.001"
    for at in range(len(files[name])):
        emulator.put_file(name, damage(files[name], at))
        machine.press(button)
        assert troubles(machine) == {Dialog.SET_ASIDE}, at
        assert set_aside(machine) == {spare: damage(files[name], at)}, at
        emulator.put_file(spare, None)
        emulator.write_state(0, ready)
        emulator.write_state(machine.record.span("dialogs.changed").start, b"\1")
        machine.type("~")


@each_stand_in
@pytest.mark.parametrize("damage", ["payload", "newer"])
def test_damage_to_one_file_costs_none_of_the_others(machine_for, game, damage):
    machine = machine_for(game)
    good = stored_files(machine)
    for name in good:
        bad = DAMAGES[damage](good[name])
        machine.emulator.start(good | {name: bad})
        whole = {
            machine.score_file: machine.table == old_table(game),
            machine.game_file: machine.round.seed == SEED,
            machine.preferences_file: machine.choices[Choice.SOUND] == 0,
        }
        if machine.descriptor.puzzles:
            whole[machine.progress_file] = any(machine.state.book.solved)
        assert whole == {each: each != name for each in good}
        assert (troubles(machine), list(set_aside(machine).values())) == ({Dialog.SET_ASIDE}, [bad])
        if machine.on_palm and game == "gemhunt" and name != machine.preferences_file:
            assert text_of(machine.state.extras.owner) == "Ada L"


@on_every_disk
def test_one_bad_file_takes_no_other_with_it(machine_for):
    machine = machine_for("hexmines")
    good, earlier = stored_files(machine), {"HEXMINES.001": b"set aside earlier"}
    bad_game = flipped(good["HEXMINES.SAV"], 100)
    machine.emulator.start(good | earlier | {"HEXMINES.SAV": bad_game})
    assert (machine.dialog, machine.table) == (Dialog.SET_ASIDE, old_table("hexmines"))
    assert set_aside(machine) == earlier | {"HEXMINES.002": bad_game}
    assert machine.emulator.files()["HEXMINES.SCR"] == good["HEXMINES.SCR"]

    machine.emulator.start(good | {"HEXMINES.SCR": b"of 1993"})
    assert (machine.dialog, machine.table, machine.round.seed) == (Dialog.SET_ASIDE, [], SEED)
    machine.press("OK")
    machine.press(prepare_to_save_score(machine))
    assert machine.stored_table() == [("Zoe", 1296)]
    assert set_aside(machine) == {"HEXMINES.001": b"of 1993"}


@on_every_disk
@each_game
def test_a_full_or_protected_disk_is_reported_and_the_score_waits(launch, game):
    player = launch(game)
    earn_a_place(player)
    player.press("Save", "OK")
    earn_a_place(player)
    player.type("Ada")
    player.do("disk full")
    before = player.emulator.files()
    for _ in range(2):
        player.press("Save")
        assert (player.dialog, player.emulator.files()) == (Dialog.SAVE_FAILED, before)
        player.press("OK")
    player.do("disk ok")
    player.press("Save")
    assert player.stored_table() == [("Anonymous", POINTS[game]), ("Ada", POINTS[game])]


@on_st
def test_a_foreign_file_on_a_protected_disk_is_left_and_quitting_stays_possible(launch):
    player = launch("gemhunt", "")
    player.do("spoil scores, disk full, switch")
    assert player.dialog is Dialog.UNREADABLE
    player.do("fire top a, key q")
    assert player.dialog is Dialog.KEEP_FAILED
    player.press("Quit anyway")
    assert player.emulator.exit_code == 0
    assert player.emulator.files() == {"GEMHUNT.SCR": b"Not one of ours."}


def without_free_clusters(image):
    """Marks them as bad, in both copies of the FAT."""
    size = 3 * SECTOR
    fat = int.from_bytes(image[SECTOR : SECTOR + size], "little")
    for shift in range(0, 8 * size, 12):
        fat |= 0 if fat >> shift & 0xFFF else 0xFF7 << shift
    return image[:SECTOR] + 2 * fat.to_bytes(size, "little") + image[SECTOR + 2 * size :]


@each_tos
def test_a_floppy_without_a_free_cluster(build, rom, tmp_path):
    program, floppy = build.program(target_for("hexmines", "atari")), tmp_path / "full.st"
    machine = Machine(replace(COLOUR, build=build).skin("hexmines"), None)
    files = stored_files(machine) | {"AUTO/HEXMINES.PRG": program.path.read_bytes()}
    floppy.write_bytes(without_free_clusters(write_floppy(files)))
    with Hatari(program, rom, floppy=floppy) as machine.emulator:
        machine.emulator.start()
        machine.press(prepare_to_save_score(machine))
        assert (machine.dialog, machine.table) == (Dialog.SAVE_FAILED, old_table("hexmines"))
        assert machine.emulator.files() == {}
        machine.emulator.put_file("ROOM", b"")  # the image is written anew, with free clusters
        machine.press("OK", "Save")
        machine.emulator.relaunch()
        assert machine.table == new_table("hexmines")
