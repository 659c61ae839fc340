"""The notes of forms.txt: sentences on the play screen, and the box that they must fit."""

from gemhex.core.errors import Faults, InputError
from gemhex.core.geometry import Rect
from gemhex.core.ids import NoteId
from gemhex.core.lines import Place, blaming
from gemhex.forms.form import Form
from gemhex.forms.placing import check_clear_of_note
from gemhex.forms.style import Stage

LONGEST_NOTE = 99
NOTE_MARGIN = 3


class NoteReader:
    """Of two lines that disagree, the later is blamed: it is the user's."""

    def __init__(self, stage: Stage) -> None:
        self._font, self._stage = stage.font, stage
        self.texts: dict[NoteId, tuple[Place, str]] = {}
        self.boxes: dict[str, tuple[Place, Rect]] = {}  # high, and perhaps low

    def rects(self, play_screen: Form, last_placed: Place) -> list[Rect]:
        high_place, high = self.boxes["high"]
        boxes = [self.boxes[name] for name in ("high", "low") if name in self.boxes]
        for place, rect in boxes:
            if rect[2:] != high[2:]:
                blamed = max(place, high_place)
                raise InputError(f"{blamed}: the high and low notes must be the same size")
            with blaming(max(place, last_placed)):
                check_clear_of_note(play_screen, rect)
        return [rect for _, rect in boxes]

    def wrapped(self) -> dict[NoteId, list[str]]:
        high_place, high = self.boxes["high"]
        notes, faults = {}, Faults()
        for note, (place, text) in self.texts.items():
            with faults.noting(), blaming(f"{max(place, high_place)}: note {note.key}"):
                notes[note] = self._wrap(note, text, high.grown(-NOTE_MARGIN))
        faults.report()
        return notes

    def _wrap(self, note: NoteId, text: str, room: Rect) -> list[str]:
        if len(text) > LONGEST_NOTE:
            raise InputError(f"it has {len(text)} characters, and the limit is {LONGEST_NOTE}")
        lines = self._font.wrap(text, room.width)
        if len(lines) > (most := max(room.height + 1, 0) // self._font.line):
            raise InputError(f"it takes {len(lines)} lines, and the limit is {most}")
        if note.role.one_line:
            style = self._stage.style
            self._stage.plain.fit(text, style.width - 2 * style.margin)
        return lines
