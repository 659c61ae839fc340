"""The texts that a game fills into a dialog."""

from typing import Any

from gemhex.core.book_ids import BookNote, BookValue
from gemhex.core.ids import NoteId, ValueId
from gemhex.core.scores import NAMELESS, PLACES
from gemhex.core.shell_ids import Note, Value
from gemhex.forms.form import Forms
from gemhex.forms.messages import Message
from gemhex.forms.notes import ONWARD, with_figures
from gemhex.shell.app import App


def note_lines(app: App[Any], ui: Forms) -> list[str]:
    lines = ui.notes.get(app.note, [])
    if app.note is BookNote.LESSON:
        lines = ui.lessons.get(app.round.puzzle, lines)
    return _filled(app, ui, lines)


def _filled(app: App[Any], ui: Forms, lines: list[str]) -> list[str]:
    onward = ui.notes.get(Note.ONWARD, [""])[0] if app.over else ""
    return [with_figures(line, app.figures).replace(ONWARD, onward) for line in lines]


def time_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def value_texts(app: App[Any], ui: Forms, value: ValueId) -> list[str]:
    """One text, or one for each row of a table."""
    if (own := app.value_text(value)) is not None:
        if isinstance(own, NoteId):
            return _filled(app, ui, ui.notes.get(own, [""])[:1])
        return [own] if isinstance(own, str) else own
    if app.progress and isinstance(value, BookValue):
        return app.progress.value_texts(value, ui.solved_words)
    round, best, entries = app.round, app.scores.best, app.scores.table.entries
    nameless = ui.messages[Message.NAMELESS]
    texts: dict[ValueId, list[str]] = {
        Value.CODE: [app.descriptor.encode_code(*round.origin) if round.origin else "-"],
        Value.POINTS: [str(app.points())],
        Value.BEST: [str(best.points if best else 0)],
        Value.TIME: [time_text(round.seconds)],
        Value.NOTE: [*note_lines(app, ui), ""][:1],
        Value.PLACES: [">" if n == app.dialogs.new_place else str(n + 1) for n in range(PLACES)],
        Value.NAMES: [nameless if each.name == NAMELESS else each.name for each in entries],
        Value.SCORES: [str(entry.points) for entry in entries],
        Value.LEVELS: [str(entry.level) for entry in entries],
    }
    return texts[value]
