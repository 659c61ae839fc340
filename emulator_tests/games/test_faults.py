"""Every file or database call fails in turn, and the power is cut after each."""

from itertools import count
from typing import NamedTuple

import pytest

from gemhex.shell.ids import Choice, Dialog
from gemhex_tools.emulators.base import StorageFault
from support.stored_files import (
    NEW_TABLES,
    OLD_TABLES,
    SEED,
    each_stand_in,
    prepare_to_save_game,
    prepare_to_save_score,
    stored_files,
    troubles,
)

NO_FAULT = StorageFault()
SLOW = pytest.mark.slow


class Found(NamedTuple):
    table: list
    sound: int


class Bench:
    def __init__(self, machine):
        self.machine, self.emulator = machine, machine.emulator
        self.files = stored_files(machine)
        self.old = Found(OLD_TABLES[machine.game], sound=0)
        self._opened = {}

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
            assert (troubles(machine), machine.desk.seed) == (set(), SEED)
            self._opened[key] = Found(machine.table, machine.desk.choices[Choice.SOUND])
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
def bench(machine_for, game):
    return Bench(machine_for(game))


@each_stand_in
def test_a_failed_save_of_a_score_is_reported_and_can_be_made_good(bench, game):
    machine, new, reports = bench.machine, bench.old._replace(table=NEW_TABLES[game]), 0
    for call in bench.saves(prepare_to_save_score, "fail_call"):
        after_fault, reported = bench.emulator.files(), Dialog.SAVE_FAILED in machine.dialogs
        if reported:
            reports += 1
            while machine.dialog is not Dialog.NAME:
                machine.press("OK")
            machine.press("Save")
        assert (machine.table, machine.desk.has_best) == (new.table, 0), call
        assert bench.opens(bench.emulator.files()) == new, call
        assert bench.opens(after_fault) == (bench.old if reported else new), call
    assert reports > 5


@each_stand_in
def test_a_failed_save_of_the_game_is_reported_and_can_be_made_good(bench):
    machine, new, reports = bench.machine, bench.old._replace(sound=1), 0
    for call in bench.saves(prepare_to_save_game, "fail_call"):
        after_fault, reported = bench.emulator.files(), Dialog.KEEP_FAILED in troubles(machine)
        reports += reported
        if reported and machine.on_palm:
            acknowledge_and_leave(machine)
        elif reported:
            machine.press("Try again")
        assert bench.opens(bench.emulator.files()) == new, call
        assert bench.opens(after_fault) == (bench.old if reported else new), call
    assert reports > 5


@each_stand_in
@pytest.mark.parametrize("what", ["score", "game"])
def test_a_power_cut_during_a_save_leaves_the_old_or_the_new(bench, game, what):
    prepare, new = {
        "score": (prepare_to_save_score, bench.old._replace(table=NEW_TABLES[game])),
        "game": (prepare_to_save_game, bench.old._replace(sound=1)),
    }[what]
    found = []
    for _ in bench.saves(prepare, "cut_after_call"):
        assert not bench.emulator.running
        found.append(bench.opens(bench.emulator.files()))
    olds = found.index(new)
    assert found == [bench.old] * olds + [new] * (len(found) - olds)
    assert olds > 5


@each_stand_in
@pytest.mark.parametrize("kind", ["fail_call", "cut_after_call"])
@pytest.mark.parametrize("ending", ["as saved", pytest.param("as drafts", marks=SLOW)])
def test_a_fault_during_a_launch_loses_nothing(bench, kind, ending):
    machine, files = bench.machine, bench.files
    if ending == "as drafts":
        files = {name[:-1] + "N": data for name, data in files.items()}
    for call in bench.launches(files, kind):
        if bench.emulator.running:
            whole = (machine.table, machine.desk.seed) == (bench.old.table, SEED)
            assert whole or Dialog.UNREADABLE in machine.dialogs, call
            if machine.on_palm:
                acknowledge_and_leave(machine)
            elif machine.desk.seed != SEED:
                quit_another_game(machine)
        assert bench.opens(bench.emulator.files()) == bench.old, call


def quit_another_game(machine):
    machine.press("OK", "Play")
    machine.tap(machine["mines"][0] if machine.game == "hexmines" else "a1")
    machine.keys("q")
    assert Dialog.KEEP_FAILED in troubles(machine)


@each_stand_in
@pytest.mark.parametrize("kind", ["fail_call", pytest.param("cut_after_call", marks=SLOW)])
def test_a_fault_while_files_are_set_aside_loses_none_of_them(bench, kind):
    foreign = {name: f"Not our {name}".encode() for name in bench.files}
    for call in bench.launches(foreign, kind):
        assert troubles(bench.machine) or not bench.emulator.running, call
        assert set(foreign.values()) <= set(bench.emulator.files().values()), call
