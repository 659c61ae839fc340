"""Files with a right checksum and impossible content."""

from collections import Counter
from itertools import islice
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gemhex.core.ids import Show
from gemhex.core.inputs import Gesture
from gemhex.core.shell_ids import Dialog
from gemhex.games.hexmines.records import RECORD_COUNT
from gemhex.script import Move
from gemhex.storage.envelope import LARGEST_FILE, FileKind
from gemhex_tools.compare.replay import steps_for
from gemhex_tools.inspection.recognise import recognise
from gemhex_tools.promises.referee import referee_for
from storage.field_tree import number, with_field
from storage.forgeries import with_any_minefield, with_changed_bytes, with_changed_fields
from storage.version1_bytes import patched
from support.stored_files import (
    LATEST,
    RELEASES,
    SEED,
    each_stand_in,
    old_table,
    rewritten,
    sample_files,
    set_aside,
    started,
    stored_files,
    troubles,
)
from support.systems import COLOUR, MONO, PALM, each_game, on, on_both_machines, on_st


def is_refused(player, files, name):
    """Whether or not, the player, the disk and `inspect` must tell the same story."""
    aside = list(set_aside(player).values())
    assert aside in ([], [files[name]])
    assert bool(recognise(files[name]).warnings) == bool(aside)
    if aside:
        assert Dialog.SET_ASIDE in player.dialogs
    if name != player.game_file:
        assert (player.round.seed, Dialog.SET_ASIDE in player.dialogs) == (SEED, bool(aside))
    if name != player.score_file:
        assert player.emulator.files()[player.score_file] == files[player.score_file]
    return bool(aside)


def play_on(player, random):
    """The open dialogs, the table, each kind of move, and a launch from what that leaves."""
    session, verbs = player.session, player.descriptor.commands.verbs
    own = player.descriptor.player(session.operator, random, faults=False)
    session.play(islice(own.answer_dialogs(), 4))
    player.dismiss()  # which may finish a Quit
    if not session.app.running:
        player.do("switch")
    player.dismiss()
    player.act(Show(Dialog.SCORES))
    player.dismiss()
    for name, verb in random.sample(list(verbs.items()), len(verbs)):
        if verb.after_the_end or not session.app.game.over:
            cell = random.choice(sorted(session.device.board.cells))
            session.play(
                steps_for(session, Move(name, cell if isinstance(verb.does, Gesture) else None))
            )
    if player.on_palm:
        aside = set_aside(player)
        player.do("switch")
        assert set_aside(player) == aside


def marks_excused(player):
    """A forger's marks may lie, or stand in a ranked game. The promises judge the game's own."""
    referee, forged = referee_for(player.descriptor), player.state.overlay
    faults, shown, ended = referee.hint_faults, referee.secrets_are_shown, referee.has_ended

    def has_own_marks(state):
        pairs = zip(state.raw("overlay"), forged, strict=True)
        return any(now not in (0, then) for now, then in pairs)

    return patch.multiple(
        referee,
        hint_faults=lambda state: faults(state) if has_own_marks(state) else (),
        secrets_are_shown=lambda state: shown(state) if has_own_marks(state) else ended(state),
    )


@st.composite
def forged_disks(draw, machine):
    """The samples, and the name of the one that is changed."""
    release = draw(st.sampled_from([LATEST, *RELEASES]))
    files = sample_files(release, draw(st.sampled_from(["palm", "atari"])), machine.game)
    name = draw(st.sampled_from([machine.game_file] * 3 + list(files)))
    ways = [with_changed_bytes(files[name])]
    if release > 1:
        ways += [with_changed_fields(files[name], machine.ids)] * 4
    if release > 1 and name == "HEXMINES.SAV":
        ways.append(with_any_minefield(files[name]))
    return files | {name: draw(draw(st.sampled_from(ways)))}, name


def with_a_long_note_on_a_panel(machine):
    """No game shows these together, but each is possible alone."""
    files, name = stored_files(machine), machine.game_file
    notes = machine.skin.ui.notes
    note = max(notes, key=lambda each: len(" ".join(notes[each]))).key.encode()
    panel = b"boom" if machine.game == "hexmines" else b"twin"
    return files | {name: with_field(with_field(files[name], "note", note), "dialog", panel)}, name


def with_the_widest_score(machine):
    files, name = stored_files(machine), machine.score_file
    points, merit = (2**31 - 1,) * 2 if machine.game == "hexmines" else (999, 2**32 - 999)
    level = 0 if machine.game == "hexmines" else 3
    numbers = {"points": points, "merit": merit, "level": level}
    score = [["name", b"W" * 12], *([key, number(each)] for key, each in numbers.items())]
    return files | {name: with_field(files[name], "score", score)}, name


def check_forgeries(machine, examples):
    refusals = Counter()

    @settings(max_examples=examples)
    @example(with_a_long_note_on_a_panel(machine), 0)
    @example(with_the_widest_score(machine), 0)
    @given(forged_disks(machine), st.integers(0, 999))
    def check(disk, seed):
        player = started(machine, disk[0])
        refused = is_refused(player, *disk)
        refusals[refused] += 1
        if not refused:
            with marks_excused(player):
                play_on(player, Random(seed))

    check()
    assert refusals[True] and refusals[False]


@each_stand_in
def test_any_content_is_played_or_set_aside(machine_for, game):
    machine = machine_for(game)
    check_forgeries(machine, 40 if machine.on_palm else 8)


@pytest.mark.slow
@on(PALM, COLOUR, MONO)
@each_game
def test_much_more_content_is_played_or_set_aside(machine_for, game):
    machine = machine_for(game)
    check_forgeries(machine, 1500 if machine.on_palm else 150)


@on_both_machines
@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("gemhunt", {"choices": bytes([99]) * 12}),
        ("hexmines", {"size": b"\3"}),
        ("hexmines", {"dialogs": bytes([99]) * 12, "depth": b"\1"}),
    ],
    ids=["settings", "size", "dialog"],
)
def test_files_that_crashed_release_1_at_every_launch(machine_for, game, changes):
    machine = machine_for(game)
    files, name = stored_files(machine, 1), machine.game_file
    files[name] = patched(files[name], **changes)
    player = started(machine, files)
    assert is_refused(player, files, name)
    assert player.table == old_table(game, 1)
    player.press("OK")
    player.do("switch")
    assert troubles(player) == set()


def column(value):
    return value.to_bytes(2) * RECORD_COUNT


# One for each check of a reader: the file's ending, a field, and its data.
IMPOSSIBLE = {
    "gemhunt": [
        ("SAV", "game", None),
        ("SAV", "game.hunt.squares", b"." * 63),
        ("SAV", "game.hunt.squares", b"?" * 64),
        ("SAV", "game.hunt.results", bytes([33]) * 32),
        ("SAV", "game.hunt.results", bytes([2]) + bytes(31)),
        ("SAV", "game.hunt.shots", 1),
        ("SAV", "game.hunt.shots", 1000),
        ("SAV", "game.hunt.status", 1),
        ("SAV", "game.hunt.status", 3),
        ("SAV", "game.practice.status", 0),
        ("SAV", "game.practice.squares", b"." * 27 + b"M" + b"." * 36),
        ("SAV", "game.penalty", 11),
        ("SAV", "game.hunt.history", bytes(129)),
        ("SAV", "game.lesson", 9),
        ("SAV", "game.phase", 1),
        ("SAV", "game.proof", 1),
        ("REC", "game.games", bytes(5)),
        ("REC", "game.games", b"\x27\x10" * 3),
        ("REC", "game.wins", b"\0\x09" * 3),
        ("REC", "game.proved", b"\0\x09" * 3),
        ("REC", "game.fewest", b"\x03\xe8" * 3),
        ("SAV", "overlay", b"\4" * 96),
        ("SAV", "overlay", b"\x11" * 96),
        ("SAV", "code", b"11000-00079"),
        ("SAV", "best.level", 6),
        ("SAV", "best.merit", 7),
        ("PRF", "choices.gems", 3),
        ("PRF", "game.owner", b"A" * 21),
        ("SCR", "score.points", 4),
    ],
    "hexmines": [
        ("SAV", "game.size", 3),
        ("SAV", "game.size", 1),
        ("SAV", "game.hexes", b"." * 81),
        ("SAV", "game.hexes", b"*" * 81),
        ("SAV", "game.zone_1", 82),
        ("SAV", "game.start", 5),
        ("SAV", "game.lives", 0),
        ("SAV", "game.lives", 4),
        ("SAV", "game.score", 10**6),
        ("SAV", "game.escaped", 2),
        ("SAV", "overlay", b"\x7f" * 81),
        ("SAV", "game.verdict", 2),
        ("SAV", "game.records_size", 3),
        ("SAV", "game.fatal", 5),
        ("SAV", "game.fatal", 82),
        ("SAV", "figures", bytes(3)),
        ("SAV", "figures", bytes([100]) * 4),
        ("SAV", "puzzle", 101),
        ("SAV", "clean", 2),
        ("SAV", "chapter", 10),
        ("SAV", "overlay", bytes(82)),
        ("SAV", "code", b"11000-00078"),
        ("SAV", "seconds", 6000),
        ("SAV", "seconds", b"\0"),
        ("SAV", "ranked", 2),
        ("SAV", "new_place", 11),
        ("SAV", "draft.size", 3),
        ("SAV", "typed.player", b"A" * 13),
        ("SAV", "typed.player", b"A\nB"),
        ("SAV", "typed.player", b"A\0B"),
        ("SAV", "typed", b"\4cut"),
        ("SAV", "later", bytes(LARGEST_FILE)),
        ("PRF", "choices.sound", 2),
        ("PRF", "choices.fair", 3),
        ("SCR", "score.level", 1),
        ("REC", "solved", bytes(99)),
        ("REC", "solved", b"\3" * 100),
        ("REC", "game.games", bytes(41)),
        ("REC", "game.games", column(10_000)),
        ("REC", "game.wins", column(2)),
        ("REC", "game.streak", column(1)),
        ("REC", "game.best_streak", column(1)),
        ("REC", "game.best_time", column(6000)),
        ("REC", "game.unwon", column(2)),
    ],
}


@on(PALM)
@each_game
def test_each_field_is_checked(machine_for, game):
    machine = machine_for(game)
    for ending, path, data in IMPOSSIBLE[game]:
        files, name = stored_files(machine), f"{game.upper()}.{ending}"
        files[name] = with_field(files[name], path, data)
        assert is_refused(started(machine, files), files, name), (path, data)


@on_st
def test_an_impossible_file_that_had_to_stay_is_not_overwritten_later(machine_for):
    machine = machine_for("hexmines")
    impossible = with_field(stored_files(machine)[machine.game_file], "game.size", 3)
    player = started(machine, {})
    player.put_file(machine.game_file, impossible)
    player.do("disk full, switch")
    assert player.dialog is Dialog.UNREADABLE
    player.do("disk ok, flag a1, flag b9, key q")
    assert list(set_aside(player).values()) == [impossible]


@each_stand_in
def test_a_whole_draft_that_is_refused_is_set_aside_too(machine_for, game):
    machine = machine_for(game)
    files, stem = stored_files(machine), game.upper()
    drafts = {
        f"{stem}.SAN": with_field(files[machine.game_file], "ranked", 2),
        f"{stem}.SCN": rewritten(files[machine.score_file], version=FileKind.SCORES.version + 1),
    }
    player = started(machine, drafts)
    assert troubles(player) == {Dialog.SET_ASIDE}
    assert sorted(set_aside(player).values()) == sorted(drafts.values())
