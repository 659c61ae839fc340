"""A program's state, as its memory holds it."""

from functools import cache

from gemhex.core.ids import DialogId, NoteId
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.state import SCORE, state_record


@cache
def _span(game: Descriptor, name: str) -> slice:
    return state_record(game).span(name)


class State:
    def __init__(self, game: Descriptor, memory: bytes) -> None:
        self.game, self._memory = game, memory

    def raw(self, name: str) -> bytes:
        return self._memory[_span(self.game, name)]

    def __getitem__(self, name: str) -> int:
        return int.from_bytes(self.raw(name))

    @property
    def dialog(self) -> DialogId:
        """The one on top."""
        stack = b"\0" + self.raw("dialogs.stack")
        return self.game.ids.of(DialogId)[stack[self["dialogs.depth"]]]

    @property
    def note(self) -> NoteId:
        return self.game.ids.of(NoteId)[self["note"]]

    @property
    def waiting_merit(self) -> int | None:
        """Of the score that is not yet in the table."""
        merit = int.from_bytes(self.raw("scores.best.merit"), signed=True)
        return merit if self["scores.has_best"] else None

    @property
    def table_merits(self) -> list[int]:
        entries, merit = self.raw("scores.table.entries"), SCORE.span("merit")
        rows = (entries[row * SCORE.size :] for row in range(self["scores.table.count"]))
        return [int.from_bytes(row[merit], signed=True) for row in rows]
