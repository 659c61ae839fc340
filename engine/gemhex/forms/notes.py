"""The notes of forms.txt: sentences on the play screen, and the box that they must fit."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from gemhex.core.errors import Faults, InputError
from gemhex.core.geometry import Rect
from gemhex.core.ids import NoteId
from gemhex.core.lines import Place, blaming
from gemhex.forms.form import Form
from gemhex.forms.placing import check_clear_of_note
from gemhex.forms.style import Stage
from gemhex.graphics.fonts import Metrics

LONGEST_NOTE = 120
MOST_FIGURES = 4
HIGHEST_FIGURE = 99
# In a wrapped note, the characters 1 to 4 stand for {1} to {4}.
FIGURES = "".join(chr(number + 1) for number in range(MOST_FIGURES))
NOTE_MARGIN = 3
_FEWEST_LINES_TO_CUT = 4


def with_figures(line: str, figures: Sequence[int]) -> str:
    values = dict(zip(FIGURES, (*figures, *[0] * MOST_FIGURES), strict=False))
    return "".join(str(values.get(character, character)) for character in line)


def _making_room_for_figures(font: Metrics) -> Metrics:
    """The last has two digits, and the others one."""
    digit = max(font.advances[each] for each in "0123456789")
    room = dict.fromkeys(FIGURES, digit) | {FIGURES[-1]: 2 * digit}
    return Metrics({**font.advances, **room}, font.line)


class NoteReader:
    """Of two lines that disagree, the later is blamed: it is the user's."""

    def __init__(self, stage: Stage) -> None:
        self._font, self._stage = _making_room_for_figures(stage.font), stage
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

    def make_room(self, lessons: Iterable[tuple[Place, str]]) -> None:
        """Where notes lie over the board, a user's box grows until ours fit into it."""
        _, high = self.boxes["high"]
        ours = [text for place, text in (*self.texts.values(), *lessons) if self._yields(place)]
        if not self._stage.layout.crowded or not ours:
            return
        with suppress(InputError):  # `wrapped` names the note
            lines = max(len(self._lines(text)) for text in ours)
            height = max(high.height, lines * self._font.line + 2 * NOTE_MARGIN - 1)
            lowest = self._stage.layout.board_area.bottom - height
            for name, (place, rect) in self.boxes.items():
                self.boxes[name] = (place, rect._replace(y=min(rect.y, lowest), height=height))

    def wrapped(self) -> dict[NoteId, list[str]]:
        notes, faults = {}, Faults()
        for note, (place, text) in self.texts.items():
            with faults.noting():
                notes[note] = self.wrap(f"note {note.key}", place, text)
        faults.report()
        return notes

    def _yields(self, place: Place) -> bool:
        """Ours grow from release to release, and must not break a user's box or font."""
        return place.name in self._stage.yielding

    def _lines(self, text: str) -> list[str]:
        marked = re.sub(rf"\{{([1-{MOST_FIGURES}])\}}", lambda found: chr(int(found[1])), text)
        return self._font.wrap(marked, self.boxes["high"][1].width - 2 * NOTE_MARGIN)

    def wrap(self, what: str, place: Place, text: str) -> list[str]:
        high_place, high = self.boxes["high"]
        # The last line needs no gap below it, and its tails may reach into the margin.
        most = max(high.height - 2 * NOTE_MARGIN + 2, 0) // self._font.line
        with blaming(f"{max(place, high_place)}: {what}"):
            if len(text) > LONGEST_NOTE:
                raise InputError(f"it has {len(text)} characters, and the limit is {LONGEST_NOTE}")
            lines = self._lines(text)
            if len(lines) > most >= _FEWEST_LINES_TO_CUT and self._yields(place):
                return [*lines[: most - 1], "..."]
            if len(lines) > most:
                raise InputError(f"it takes {len(lines)} lines, and the limit is {most}")
        return lines
