"""The files of every release open whole."""

import pytest

from gemhex.core.shell_ids import Choice, Dialog, Entry
from gemhex.games.gemhunt.ids import GemAction, GemChoice
from gemhex.games.hexmines.grid import HexminesSettings
from gemhex.games.hexmines.hint_ids import HintNote
from gemhex.games.hexmines.ids import HexChoice
from gemhex.games.hexmines.records import RECORD_COUNT, record_number
from gemhex.machines import MACHINES
from gemhex.shell.progress import Solved
from gemhex.storage.envelope import FileKind, read_stored
from storage.sample_recipe import make_samples
from storage.version1_bytes import patched
from support.player import text_of
from support.positions import POINTS
from support.stored_files import (
    LATEST,
    SEED,
    UNSAVED,
    each_release,
    each_stand_in,
    new_table,
    old_table,
    prepare_to_save_score,
    sample_files,
    started,
    stored_files,
)
from support.systems import each_game, on_both_machines, on_palm

POSITIONS = {
    (1, "gemhunt"): {
        "gems": ["d1", "g1", "a3", "f4"],
        "marks": ["c4"],
        "empties": ["f6"],
        "shots": 3,
        "lasers": {"top b": 3, "bottom e": 2, "bottom c": 3, "left 5": 2, "left 3": "stop"},
    },
    (1, "hexmines"): {
        "mines": "e1 g1 h1 h2 b3 c3 d3 e3 i3 h4 i4 a5 d5 d6 h7 c8 d8 f8 i8 h9".split(),  # noqa: SIM905
        "lives": 2,
        "flags_left": 19,
        "percent": {"T": 38, "B": 5, "F": 36},
    },
    (2, "gemhunt"): {
        "gems": ["d1", "g1", "a3", "f4"],
        "marks": ["c4"],
        "empties": ["f6"],
        "shots": 2,
        "lasers": {"top b": 2, "bottom c": 2, "left 3": "stop"},
    },
    (2, "hexmines"): {
        "mines": "e1 h1 h2 c3 d3 e3 i3 h4 i4 a5 d6 h7 d8 f8 h9".split(),  # noqa: SIM905
        "lives": 1,
        "flags_left": 14,
        "percent": {"T": 24, "B": 6, "F": 21},
    },
}
SETTINGS = {
    (1, "gemhunt"): {GemChoice.GEMS: 1},
    (1, "hexmines"): {HexChoice.SIZE: 0, HexChoice.DENSITY: 2},
    (2, "gemhunt"): {GemChoice.GEMS: 1},
    (2, "hexmines"): {HexChoice.SIZE: 0, HexChoice.DENSITY: 1},
}


def check_what_release_2_adds(machine):
    """An open dialog, a hint, progress, and a practice."""
    if machine.on_palm:
        assert (machine.dialogs, machine.entry(Entry.CODE)) == ([Dialog.CODE], "12")
        machine.press("Cancel")
    assert list(machine.state.book.solved[:2]) == [Solved.CLEAN, Solved.NOT_YET]
    if machine.game == "hexmines":
        assert (machine.note, machine.round.ranked) == (HintNote.HINT_CROWDED, 0)
        assert any(machine.state.overlay)
        games = machine.state.extras.records[:RECORD_COUNT]
        assert (sum(games), games[record_number(HexminesSettings("S"))]) == (1, 1)
    else:
        games, wins, _, fewest, _ = machine.state.extras.records
        assert (games, wins, fewest) == ([1, 1, 0], [1, 0, 0], [1, 0, 0])
        assert (machine["status"], machine["gems"]) == ("practice", ["d4"])
        assert machine["lasers"] == {"top c": 1, "left 3": 1}
        if machine.on_palm:
            machine.act(GemAction.PRACTICE)
        else:
            machine.press("Practice")


def check_whole(machine, release):
    game = machine.game
    if release == 2:
        check_what_release_2_adds(machine)
    assert (machine.dialogs, machine.table) == ([], old_table(game, release))
    assert {key: machine[key] for key in POSITIONS[release, game]} == POSITIONS[release, game]
    assert machine.choices.items() >= (SETTINGS[release, game] | {Choice.SOUND: 0}).items()
    assert machine.round.seed == SEED
    assert machine.round.ranked == ((release, game) != (2, "hexmines"))
    unsaved = (machine.scores.best.points, machine.entry(Entry.PLAYER))
    assert unsaved == (POINTS[game], UNSAVED[release])
    if game == "hexmines":
        assert machine.round.seconds in range(65, 69)
    elif machine.on_palm:
        assert text_of(machine.state.extras.owner) == "Ada L"


@each_game
@pytest.mark.parametrize("machine", MACHINES, ids=str)
def test_the_latest_samples_hold_every_kind_of_file_in_the_version_that_we_write(game, machine):
    samples = map(read_stored, sample_files(LATEST, machine.name, game).values())
    versions = {each.kind: each.version for each in samples}
    assert versions == {kind: kind.version for kind in FileKind}


@on_both_machines
@each_game
@each_release
def test_the_files_of_each_release_open_whole(machine_for, game, release):
    machine = machine_for(game)
    machine.emulator.start(stored_files(machine, release))
    check_whole(machine, release)
    machine.press(prepare_to_save_score(machine))
    assert machine.stored_table() == new_table(game, release)


@on_both_machines
@each_game
def test_version_1_is_whole_after_its_migration(machine_for, game):
    machine = machine_for(game)
    machine.emulator.start(stored_files(machine, 1))
    if not machine.on_palm:
        machine.keys("q")
        machine.press("Quit")
    machine.emulator.relaunch()
    files = machine.emulator.files()
    assert read_stored(files[machine.game_file]).version == FileKind.GAME.version
    assert machine.preferences_file in files
    check_whole(machine, 1)


@on_palm
@each_game
def test_a_palm_of_version_1_resumes_in_its_dialogs(machine_for, game):
    machine = machine_for(game)
    files = stored_files(machine, 1)
    code_under_bad_code = {"dialogs": bytes([8, 9]), "depth": b"\2", "code": b"12\xe9"}
    files[machine.game_file] = patched(files[machine.game_file], **code_under_bad_code)
    player = started(machine, files)
    assert player.dialogs == [Dialog.CODE, Dialog.BAD_CODE]
    player.press("OK")
    player.keys("backspace 3")
    assert player.entry(Entry.CODE) == "123"


@each_stand_in
def test_the_recipe_makes_such_samples(platform, machine_for, game):
    files, machine = make_samples(platform, game), machine_for(game)
    assert files.keys() == stored_files(machine).keys()
    machine.emulator.start(files)
    check_whole(machine, LATEST)
