"""The texts that a game fills into a dialog."""

from gemhex.core.codes import encode_code
from gemhex.core.scores import PLACES
from gemhex.shell.app import AnyApp
from gemhex.shell.ids import Value


def value_texts(app: AnyApp, value: Value) -> list[str]:
    """One text, or one for each row of the score table."""
    desk, entries = app.desk, app.scores.table.entries
    return {
        Value.CODE: [encode_code(*desk.origin) if desk.origin and not app.shelved else "-"],
        Value.OWNER: [desk.owner],
        Value.POINTS: [str(app.points())],
        Value.BEST: [str(desk.best.points if desk.best else 0)],
        Value.PENALTY: [str(desk.penalty)],
        Value.TIME: [f"{desk.seconds // 60}:{desk.seconds % 60:02}"],
        Value.PLACES: [">" if n == desk.new_place else str(n + 1) for n in range(PLACES)],
        Value.NAMES: [entry.name for entry in entries],
        Value.SCORES: [str(entry.points) for entry in entries],
        Value.GEMS: [str(entry.gems) for entry in entries],
    }[value]
