"""The notes of forms.txt: sentences on the play screen, and the box that they must fit."""

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.lines import Place, blaming
from gemhex.forms.form import Form
from gemhex.forms.layout import DialogLayout
from gemhex.forms.placing import check_clear_of_note
from gemhex.graphics.fonts import Metrics
from gemhex.shell.ids import Dialog, Note

LONGEST_NOTE = 99
NOTE_MARGIN = 3
# The Boom panel shows these too, on one line.
_ONE_LINE_NOTES = (Note.PROVABLY_A_MINE, Note.ANOTHER_WAS_SAFE, Note.NOTHING_TO_OFFER)


class NoteReader:
    """Of two lines that disagree, the later is blamed: it is the user's."""

    def __init__(self, font: Metrics, on_palm: bool) -> None:
        self._font, self._on_palm = font, on_palm
        self.texts: dict[Note, tuple[Place, str]] = {}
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

    def wrapped(self) -> dict[Note, list[str]]:
        high_place, high = self.boxes["high"]
        notes = {}
        for note, (place, text) in self.texts.items():
            with blaming(f"{max(place, high_place)}: note {note.name.lower()}"):
                notes[note] = self._wrap(note, text, high.grown(-NOTE_MARGIN))
        return notes

    def _wrap(self, note: Note, text: str, room: Rect) -> list[str]:
        if len(text) > LONGEST_NOTE:
            raise InputError(f"it has {len(text)} characters, and the limit is {LONGEST_NOTE}")
        lines = self._font.wrap(text, room.width)
        if len(lines) > (most := max(room.height + 1, 0) // self._font.line):
            raise InputError(f"it takes {len(lines)} lines, and the limit is {most}")
        if note in _ONE_LINE_NOTES:
            DialogLayout(Dialog.BOOM, "", self._on_palm, self._font).fit_line(text)
        return lines
