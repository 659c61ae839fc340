"""Every file or database call fails in turn, and the power is cut after each."""

from itertools import count, groupby
from operator import ge
from typing import NamedTuple

import pytest

from gemhex.core.shell_ids import Choice, Dialog
from gemhex.shell.progress import Solved
from gemhex.storage.envelope import FileKind, read_stored
from gemhex_tools.emulators.base import StorageFault
from support.stored_files import (
    LATEST,
    SEED,
    each_release,
    each_stand_in,
    new_table,
    old_table,
    prepare_to_save_game,
    prepare_to_save_score,
    stored_files,
    troubles,
)
from support.systems import COLOUR, PALM, each_game

NO_FAULT = StorageFault()
SLOW = pytest.mark.slow
MARK = 0x12345678

# Release 1's files are migrated at the launch on the Palm, and at Quit on the ST.
latest_release = pytest.mark.parametrize("release", [LATEST, pytest.param(1, marks=SLOW)])


class Found(NamedTuple):
    table: list
    sound: int  # of the preferences
    marked: bool = False  # the position is the one that `prepare_both` leaves
    solved: bool = False  # the progress is that which `prepare_all` leaves


def lasting_part(machine):
    """What no save in these tests changes."""
    state = machine.state
    state.round.seconds //= 15  # the clock may have ticked
    state.get("extras", {}).pop("records", None)  # another game may add to them
    settings = {
        each: option for each, option in machine.choices.items() if each is not Choice.SOUND
    }
    return state.game, state.get("extras"), state.overlay, state.round, settings


def progress(machine):
    """Numbers that may grow, and never shrink."""
    state = machine.state
    return [*state.book.solved, *state.extras.records] if "book" in state else []


def shown_when_saved(machine, files):
    """A Palm resumes in its dialogs, and one may say that the preferences could not be read."""
    saved = files.get(machine.game_file) or files[machine.game_file[:-1] + "N"]
    return {Dialog.UNREADABLE} if machine.on_palm and b"unreadable" in saved else set()


def prepare_both(machine):
    """Changes the position and the preferences."""
    for member, data in (("seeded", b"\1"), ("next_seed", MARK.to_bytes(4))):
        machine.emulator.write_state(machine.record.span(member).start, data)
    return prepare_to_save_game(machine)


def prepare_all(machine):
    """Changes the progress too."""
    last_puzzle = machine.record.span("book.solved").stop - 1
    machine.emulator.write_state(last_puzzle, bytes([Solved.SOMEHOW]))
    button = prepare_both(machine)
    machine.emulator.write_state(machine.record.span("saver.progress_changed").start, b"\1")
    return button


class Bench:
    def __init__(self, machine, release):
        self.machine, self.emulator = machine, machine.emulator
        self.files = stored_files(machine, release)
        self.old = Found(old_table(machine.game, release), sound=0)
        self.new_table = new_table(machine.game, release)
        self._opened = {}
        self.start(self.files)
        self._lasting, self._progress = lasting_part(machine), progress(machine)

    def start(self, files, fault=NO_FAULT):
        self.emulator.stop()
        self.emulator.set_storage_fault(fault)
        self.emulator.start(files)

    def opens(self, files):
        """What the next launch makes of them. It must resume the game, and not complain."""
        key = frozenset(files.items())
        if key not in self._opened:
            self.start(files)
            machine = self.machine
            assert troubles(machine) == shown_when_saved(machine, files)
            assert (machine.round.seed, lasting_part(machine)) == (SEED, self._lasting)
            assert all(map(ge, progress(machine), self._progress))
            assert machine.scores.has_best or machine.table == self.new_table
            marked = machine.state.next_seed == MARK
            solved = "book" in machine.state and bool(machine.state.book.solved[-1])
            self._opened[key] = Found(machine.table, machine.choices[Choice.SOUND], marked, solved)
        return self._opened[key]

    def saves(self, prepare, kind):
        """Stops after each save that met its fault."""
        for call in count(1):
            self.start(self.files)
            button = prepare(self.machine)
            self.emulator.set_storage_fault(StorageFault(**{kind: call}))
            self.machine.press(button)
            if self.emulator.storage_calls() < call:
                assert call > 10
                return
            self.emulator.set_storage_fault(NO_FAULT)
            yield call

    def launches(self, files, kind):
        for call in count(1):
            self.start(files, StorageFault(**{kind: call}))
            if self.emulator.storage_calls() < call:
                assert call > 6
                return
            self.emulator.set_storage_fault(NO_FAULT)
            yield call


def acknowledge_and_leave(palm):
    while troubles(palm):
        palm.press("OK")
    palm.emulator.relaunch()


@pytest.fixture
def bench(machine_for, game, release):
    return Bench(machine_for(game), release)


@each_stand_in
@latest_release
def test_a_failed_save_of_a_score_is_reported_and_can_be_made_good(bench):
    machine, new, reports = bench.machine, bench.old._replace(table=bench.new_table), 0
    for call in bench.saves(prepare_to_save_score, "fail_call"):
        after_fault, reported = bench.emulator.files(), Dialog.SAVE_FAILED in machine.dialogs
        if reported:
            reports += 1
            while machine.dialog is not Dialog.NAME:
                machine.press("OK")
            machine.press("Save")
        assert (machine.table, machine.scores.has_best) == (new.table, 0), call
        assert bench.opens(bench.emulator.files()) == new, call
        assert bench.opens(after_fault) == (bench.old if reported else new), call
    assert reports > 5


@each_stand_in
@latest_release
def test_a_failed_save_of_the_game_is_reported_and_can_be_made_good(bench):
    machine, new, reports = bench.machine, bench.old._replace(sound=1, marked=True), 0
    for call in bench.saves(prepare_both, "fail_call"):
        after_fault, reported = bench.emulator.files(), Dialog.KEEP_FAILED in troubles(machine)
        reports += reported
        if reported and machine.on_palm:
            acknowledge_and_leave(machine)
        elif reported:
            machine.press("Try again")
        assert bench.opens(bench.emulator.files()) == new, call
        found = bench.opens(after_fault)  # each of the two files is the old or the new
        assert (found.table, found != new) == (new.table, reported), call
    assert reports > 5


@each_stand_in
@pytest.mark.parametrize(
    ("what", "release"),
    [
        ("score", LATEST),
        ("game", 1),
        pytest.param("score", 1, marks=SLOW),
        pytest.param("game", LATEST, marks=SLOW),
    ],
)
def test_a_power_cut_during_a_save_leaves_the_old_or_the_new(bench, what):
    prepare, new = {
        "score": (prepare_to_save_score, bench.old._replace(table=bench.new_table)),
        "game": (prepare_both, bench.old._replace(sound=1, marked=True)),
    }[what]
    found = []
    for _ in bench.saves(prepare, "cut_after_call"):
        assert not bench.emulator.running
        found.append(bench.opens(bench.emulator.files()))
    half = new._replace(marked=False)  # the preferences are written before the position
    assert [each for each, _ in groupby(found)] in ([bench.old, new], [bench.old, half, new])
    assert found.count(bench.old) > 5


@pytest.mark.parametrize(
    "platform", [PALM, pytest.param(COLOUR, marks=SLOW)], indirect=True, ids=str
)
@pytest.mark.parametrize(("game", "release"), [("hexmines", LATEST)])
@pytest.mark.parametrize("kind", ["fail_call", "cut_after_call"])
def test_a_fault_during_a_save_leaves_the_old_progress_or_the_new(bench, kind):
    solved = []
    for call in bench.saves(prepare_all, kind):
        told = not bench.emulator.running or Dialog.KEEP_FAILED in troubles(bench.machine)
        solved.append(bench.opens(bench.emulator.files()).solved)
        assert solved[-1] or told, call
    assert solved.count(False) > 5 < solved.count(True)
    assert kind == "fail_call" or solved == sorted(solved)


@each_stand_in
@pytest.mark.parametrize("kind", ["fail_call", "cut_after_call"])
@pytest.mark.parametrize("ending", ["as saved", pytest.param("as drafts", marks=SLOW)])
@each_release
def test_a_fault_during_a_launch_loses_nothing(bench, kind, ending):
    machine, files = bench.machine, bench.files
    if ending == "as drafts":
        files = {name[:-1] + "N": data for name, data in files.items()}
    for call in bench.launches(files, kind):
        if bench.emulator.running:
            found = (machine.table, machine.choices[Choice.SOUND], machine.round.seed)
            whole = found == (bench.old.table, bench.old.sound, SEED)
            assert whole or Dialog.UNREADABLE in machine.dialogs, call
            if machine.on_palm:
                acknowledge_and_leave(machine)
            elif machine.round.seed != SEED:
                quit_another_game(machine)
        assert bench.opens(bench.emulator.files()) == bench.old, call


@pytest.mark.parametrize(("platform", "release"), [(PALM, 1)], indirect=["platform"], ids=["palm"])
@each_game
def test_a_migration_that_was_cut_off_is_completed_by_the_next_launch(bench):
    for call in bench.launches(bench.files, "cut_after_call"):
        bench.start(bench.emulator.files())
        files = bench.emulator.files()
        assert read_stored(files[bench.machine.game_file]).version == FileKind.GAME.version, call
        assert bench.opens(files) == bench.old, call


def quit_another_game(machine):
    machine.press("OK", "Play")
    machine.tap(machine["mines"][0] if machine.game == "hexmines" else "a1")
    machine.keys("q")
    assert Dialog.KEEP_FAILED in troubles(machine)


@each_stand_in
@pytest.mark.parametrize("kind", ["fail_call", pytest.param("cut_after_call", marks=SLOW)])
@pytest.mark.parametrize("release", [LATEST])
def test_a_fault_while_files_are_set_aside_loses_none_of_them(bench, kind):
    foreign = {name: f"Not our {name}".encode() for name in bench.files}
    for call in bench.launches(foreign, kind):
        assert troubles(bench.machine) or not bench.emulator.running, call
        assert set(foreign.values()) <= set(bench.emulator.files().values()), call
