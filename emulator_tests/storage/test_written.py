"""What real play writes."""

from dataclasses import replace

import pytest

from gemhex.core.charset import decode
from gemhex.core.ids import DialogId, NoteId
from gemhex.core.scores import NAME_LENGTH, PLACES, ScoreTable
from gemhex.core.shell_ids import Action
from gemhex.shell import contents
from gemhex.shell.snapshot import snapshot
from gemhex.shell.state import state_record
from gemhex.storage.envelope import LARGEST_FILE, FileKind, Stored, write_stored
from gemhex.storage.fields import write_fields
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened
from gemhex_tools.compare.verify import Sitting
from gemhex_tools.inspection.recognise import recognise
from storage.field_tree import tree_of, with_field
from support.positions import GAMES, earn_a_place
from support.stored_files import (
    each_stand_in,
    prepare_to_save_score,
    set_aside,
    started,
    stored_files,
)
from support.systems import COLOUR, PALM, each_game, on

FIELDS = {
    FileKind.PREFERENCES: contents.preference_fields,
    FileKind.GAME: contents.position_fields,
    FileKind.SCORES: lambda app: contents.table_fields(app.scores.table),
    FileKind.PROGRESS: contents.progress_fields,
}
SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 6))]


def stored_now(app, kind):
    return Stored(app.descriptor.number, kind, kind.version, write_fields(FIELDS[kind](app)))


def kinds_of(game):
    """In the order in which a launch reads them."""
    return [kind for kind in FIELDS if game.puzzles or kind is not FileKind.PROGRESS]


def moments(sitting):
    with opened(sitting.script([]).deal, sitting.platform) as session:
        for step in sitting.steps(session):
            session.step(step)
            yield session


@pytest.mark.parametrize("screen", [PALM.screen, COLOUR.screen], ids=str)
@each_game
@pytest.mark.parametrize("seed", SEEDS)
def test_every_moment_of_play_can_be_stored_and_read(screen, game, seed):
    size = (1, 40) if seed == 1 else (4, 500)
    for session in moments(Sitting(game, Platform(screen), seed, *size)):
        app, record = session.app, state_record(session.game)
        if session.compared == 2:
            book = session.device.skin.book
            reader = session.game.flow(session.game, app.traits, 0, forms=app.forms, book=book)
        for kind in kinds_of(session.game):
            contents.read_file(reader, stored_now(app, kind))
        before, after = snapshot(app), snapshot(reader)
        for part in (
            "game",
            "overlay",
            "counters",
            "round",
            "choices",
            "dialogs",
            "scores",
            "note",
            *(("book", "extras") if book else ()),
        ):
            assert before[record.span(part)] == after[record.span(part)], part


def without_the_clock(files):
    """The machine's may tick during a step, and the oracle learns of that afterwards."""
    return {
        name: [field for field in tree_of(data) if field[0] != "seconds"]
        if data.startswith(b"GHEX")
        else data
        for name, data in files.items()
    }


def check_same_files(session):
    """Returns those that the binary has written."""
    files, expected = session.emulator.files(), session.app.disk.files
    assert files == expected or without_the_clock(files) == without_the_clock(expected)
    return {data for data in files.values() if data.startswith(b"GHEX")}


@each_stand_in
def test_the_binary_and_the_oracle_write_the_same_bytes(launch, game):
    player = launch(game)
    earn_a_place(player)
    player.press("Save")
    player.deal("seed=1")
    player.right_click(player[GAMES[game].HIDDEN][0])
    if not player.on_palm:
        player.act(Action.QUIT)
    files = player.session.leave()
    assert files == player.session.app.disk.files
    assert sorted(files) == sorted(kind.file_name(game) for kind in kinds_of(player.descriptor))


@each_stand_in
@pytest.mark.slow
def test_they_write_the_same_in_sittings_and_accept_it(platform, game):
    written = set()
    for seed in range(4):
        for session in moments(Sitting(game, platform, seed, games=2, monkey_events=300)):
            written |= check_same_files(session)
    assert len(written) > 5
    assert [warning for data in written for warning in recognise(data).warnings] == []


@on(PALM)
@each_game
def test_the_largest_files_fit(launch, machine_for, game):
    player = launch(game, f"{GAMES[game].LARGEST_BOARD} seed=1")
    if game == "gemhunt":
        player.do("practice")
    app, machine = player.session.app, machine_for(game)
    best = started(machine, stored_files(machine)).session.app.scores.best
    app.scores.best = replace(best, name="W" * NAME_LENGTH)
    app.scores.table = ScoreTable([app.scores.best] * PLACES)
    app.note = max(player.ids.of(NoteId), key=lambda note: len(note.key))
    app.owner = "W" * 20
    app.dialogs.entries = {entry: "W" * entry.role.length for entry in app.dialogs.entries}
    app.dialogs.stack = [each for each in player.ids.of(DialogId) if each and each in app.forms]
    kinds = kinds_of(player.descriptor)
    files = {kind.file_name(game): write_stored(stored_now(app, kind)) for kind in kinds}
    assert started(machine, files).session.leave() == files
    assert max(map(len, files.values())) < LARGEST_FILE


@on(PALM, COLOUR)
def test_a_name_may_hold_whatever_a_palm_can_write(machine_for):
    """A tab, the shortcut stroke, the ellipsis, the numeric space, and some beyond ASCII."""
    machine, name = machine_for("hexmines"), b"\t\x17\x18\x19\x7f\x8d\xe9\xff"
    files = stored_files(machine)
    files[machine.game_file] = with_field(files[machine.game_file], "typed.player", name)
    player = started(machine, files)
    player.press(prepare_to_save_score(player))
    player.do("switch")
    assert set_aside(player) == {}
    assert (decode(name), 1296) in player.stored_table()
