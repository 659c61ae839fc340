"""The fields of the stored files. docs/formats.md lists them."""

from collections.abc import Mapping
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from gemhex.core.cells import Cell
from gemhex.core.charset import decode
from gemhex.core.codes import CODE_LENGTH
from gemhex.core.errors import InputError
from gemhex.core.ids import ChoiceId, DialogId, NoteId
from gemhex.core.scores import NAME_LENGTH, PLACES, Score, ScoreTable
from gemhex.core.shell_ids import Note
from gemhex.forms.notes import HIGHEST_FIGURE, MOST_FIGURES
from gemhex.shell.book import MOST_CHAPTERS
from gemhex.shell.progress import BOOK_ROOM, Solved
from gemhex.storage import version1
from gemhex.storage.envelope import FileKind, Stored
from gemhex.storage.fields import Group, Reader, require, write_fields

if TYPE_CHECKING:
    from gemhex.shell.app import App

LONGEST_TIME = 99 * 60 + 59
_HIGHEST_LEVEL = 0xFFFF


def read_file(app: "App[Any]", stored: Stored) -> None:
    """Into the app. After an InputError, that part of it must be read again or cleared."""
    if stored.kind is FileKind.SCORES:
        table = ScoreTable(read_scores(stored))
        for score in table.entries:
            _check_score(app, score)
        in_order = all(a.merit >= b.merit for a, b in pairwise(table.entries))
        require(in_order, "the scores are out of order")
        app.scores.table = table
    elif stored.kind is FileKind.PREFERENCES:
        read_preferences(app, Reader(stored.payload))
    elif stored.kind is FileKind.PROGRESS:
        read_progress(app, Reader(stored.payload))
    elif stored.version > 1:
        _read_position(app, Reader(stored.payload))
    elif own := app.descriptor.version_1:
        position, preferences = version1.saved_game_fields(stored.game, own, stored.payload)
        _read_position(app, Reader(write_fields(position)))
        read_preferences(app, Reader(write_fields(preferences)))
    else:
        raise InputError("this game never had a version 1")


# Scores.


def _score_fields(score: Score) -> Group:
    merit = score.merit.to_bytes(4, signed=True)
    return {"name": score.name, "points": score.points, "merit": merit, "level": score.level}


def _read_score(fields: Reader) -> Score:
    merit = int.from_bytes(fields.number("merit").to_bytes(4), signed=True)
    level, name = fields.number("level", _HIGHEST_LEVEL), fields.text("name", NAME_LENGTH)
    return Score(fields.number("points"), merit, level, name)


def _check_score(app: "App[Any]", score: Score) -> None:
    fault = f"no game scores {score.points} with the merit {score.merit} at level {score.level}"
    require(app.score_is_possible(score), fault)


def table_fields(table: ScoreTable) -> Group:
    return {"score": [_score_fields(score) for score in table.entries]}


def read_scores(stored: Stored) -> list[Score]:
    """Without asking the game whether they are possible."""
    payload = stored.payload
    if stored.version == 1:
        payload = write_fields(version1.scores_fields(payload))
    entries = Reader(payload).each("score")
    require(len(entries) <= PLACES, f"the score table has {len(entries)} entries")
    return [_read_score(Reader(entry)) for entry in entries]


# Preferences.


def _choice_fields(app: "App[Any]", choices: Mapping[ChoiceId, int]) -> Group:
    return {choice.key: choices[choice] for choice in app.descriptor.ids.of(ChoiceId)}


def _read_choices(fields: Reader, missing: Mapping[ChoiceId, int]) -> dict[ChoiceId, int]:
    return {c: fields.number(c.key, c.role.options - 1, option) for c, option in missing.items()}


def preference_fields(app: "App[Any]") -> Group:
    return {"choices": _choice_fields(app, app.choices), "game": app.preference_fields()}


def read_preferences(app: "App[Any]", fields: Reader) -> None:
    defaults = {choice: choice.role.default for choice in app.descriptor.ids.of(ChoiceId)}
    app.choices |= _read_choices(fields.group("choices"), defaults)
    app.read_preferences(fields.group("game"))


# Progress.


def progress_fields(app: "App[Any]") -> Group:
    return {
        "solved": bytes(app.progress.solved) if app.progress else None,
        "game": app.progress_fields(),
    }


def read_progress(app: "App[Any]", fields: Reader) -> None:
    solved = (
        bytes(BOOK_ROOM) if fields.data("solved") is None else fields.sized("solved", BOOK_ROOM)
    )
    require(max(solved) <= max(Solved), f"no puzzle is solved in the way {max(solved)}")
    if app.progress:
        app.progress.solved[:] = solved
    app.read_progress(fields.group("game"))


# The position.


def _cells(app: "App[Any]") -> list[Cell]:
    return sorted(app.descriptor.native.cell_bits(app.game))


def _place_in_book(app: "App[Any]") -> Group:
    if not app.progress:
        return {}
    return {"puzzle": app.round.puzzle, "clean": app.round.clean, "chapter": app.progress.chapter}


def position_fields(app: "App[Any]") -> Group:
    round, dialogs, best = app.round, app.dialogs, app.scores.best
    return {
        "game": app.position_fields(),
        "overlay": bytes(app.overlay.get(cell, 0) for cell in _cells(app)),
        "note": app.note.key,
        "figures": bytes(app.figures).ljust(MOST_FIGURES, b"\0"),
        "note_low": app.note_low,
        "code": round.origin and app.descriptor.encode_code(*round.origin),
        "ranked": round.ranked,
        "started": round.started,
        "seconds": round.seconds,
        **_place_in_book(app),
        "next_seed": app.next_seed,
        "best": _score_fields(best) if best else None,
        "new_best": app.scores.new_best,
        "dialog": [dialog.key for dialog in dialogs.stack],
        "new_place": 0 if dialogs.new_place is None else dialogs.new_place + 1,
        "draft": _choice_fields(app, dialogs.draft),
        "typed": {entry.key: text for entry, text in dialogs.entries.items()},
    }


def _read_position(app: "App[Any]", fields: Reader) -> None:
    app.clear_position()
    app.read_position(fields.group("game"))
    _read_aids(app, fields)
    round = app.round
    if code := fields.text("code", CODE_LENGTH + 1):
        round.origin = app.descriptor.decode_code(code)
    round.ranked, round.started = fields.flag("ranked"), fields.flag("started")
    round.seconds = fields.number("seconds", LONGEST_TIME)
    _read_place_in_book(app, fields)
    app.next_seed = fields.number("next_seed")
    if fields.data("best") is not None:
        app.scores.best = _read_score(fields.group("best"))
        _check_score(app, app.scores.best)
    app.scores.new_best = fields.flag("new_best")
    _read_dialogs(app, fields)


def _read_place_in_book(app: "App[Any]", fields: Reader) -> None:
    """The book may be a shorter one than that which the file was written with."""
    if not app.descriptor.puzzles:
        return
    puzzle, clean = fields.number("puzzle", BOOK_ROOM), fields.flag("clean")
    chapter = fields.number("chapter", MOST_CHAPTERS - 1)
    if app.progress:
        app.round.puzzle, app.round.clean = puzzle if puzzle <= app.progress.count else 0, clean
        app.progress.chapter = chapter if chapter < len(app.progress.book.chapters) else 0


def _read_aids(app: "App[Any]", fields: Reader) -> None:
    cells = _cells(app)
    if fields.data("overlay") is not None:
        marks = zip(cells, fields.sized("overlay", len(cells)), strict=True)
        app.overlay = {cell: mark for cell, mark in marks if mark}
    for cell, mark in app.overlay.items():
        require(app.overlay_is_possible(cell, mark), f"no aid puts the mark {mark} on {cell}")
    app.note = app.descriptor.ids.named(NoteId, decode(fields.data("note") or b"")) or Note.NONE
    if fields.data("figures") is not None:
        app.figures = tuple(fields.sized("figures", MOST_FIGURES))
        require(max(app.figures) <= HIGHEST_FIGURE, "a note quotes a number of three digits")
    app.note_low = fields.flag("note_low")


def _read_dialogs(app: "App[Any]", fields: Reader) -> None:
    """A dialog that this program lacks is not worth losing the game for."""
    dialogs = app.dialogs
    for name in fields.each("dialog"):
        dialog = app.descriptor.ids.named(DialogId, decode(name))
        if dialog and dialog in app.forms:
            dialogs.show(dialog)
    place = fields.number("new_place", PLACES)
    dialogs.new_place = place - 1 if place else None
    dialogs.draft = _read_choices(fields.group("draft"), app.choices)
    typed = fields.group("typed")
    dialogs.entries = {entry: typed.text(entry.key, entry.role.length) for entry in dialogs.entries}
