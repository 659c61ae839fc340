"""The notes of forms.txt: sentences on the play screen, and the box that they must fit."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from gemhex.core.book_ids import BookNote
from gemhex.core.errors import Faults, InputError
from gemhex.core.geometry import Rect
from gemhex.core.ids import NoteId
from gemhex.core.lines import Place, blaming
from gemhex.core.shell_ids import Note
from gemhex.forms.form import Form
from gemhex.forms.placing import check_clear_of_note
from gemhex.forms.style import Stage
from gemhex.graphics.fonts import Metrics

LONGEST_NOTE = 120
MOST_FIGURES = 4
HIGHEST_FIGURE = 99
# In a wrapped note, the characters 1 to 4 stand for {1} to {4}.
FIGURES = "".join(chr(number + 1) for number in range(MOST_FIGURES))
# And the next for {onward}, which is the note of that name once the game has ended.
ONWARD = chr(MOST_FIGURES + 1)
NOTE_MARGIN = 3
USUAL, ASIDE = ("high", "low"), ("top", "bottom")  # the places of notes
HIGHEST_BANNER_NUMBER = 100
_FEWEST_LINES_TO_CUT = 4


def with_figures(line: str, figures: Sequence[int]) -> str:
    values = dict(zip(FIGURES, (*figures, *[0] * MOST_FIGURES), strict=False))
    return "".join(str(values.get(character, character)) for character in line)


def banner_layout(text: str, room: Rect, line: int) -> tuple[Rect, list[tuple[str, Rect]]]:
    """Its box, and texts to centre. An upright banner has one letter to a line, and ends there."""
    if room.width >= room.height:
        return room, [(text, room)]
    letters = [
        (each, room._replace(y=room.y + 2 + line * n, height=line)) for n, each in enumerate(text)
    ]
    return room._replace(height=line * len(text) + 4), letters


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
        self.boxes: dict[str, tuple[Place, Rect]] = {}  # by the names of their places
        self.banner: tuple[Place, Rect] | None = None

    def rects(self, names: tuple[str, str], play_screen: Form, last_placed: Place) -> list[Rect]:
        boxes = [self.boxes[name] for name in names if name in self.boxes]
        for place, rect in boxes:
            if rect[2:] != boxes[0][1][2:]:
                blamed = max(place, boxes[0][0])
                raise InputError(f"{blamed}: the {' and '.join(names)} notes must be the same size")
            with blaming(max(place, last_placed)):
                check_clear_of_note(play_screen, rect)
        return [rect for _, rect in boxes]

    def _names(self, note: NoteId) -> list[str]:
        """Of the boxes that it can take."""
        aside = [name for name in ASIDE if name in self.boxes and note.role.aside]
        return aside or [name for name in USUAL if name in self.boxes]

    def make_room(self, lessons: Iterable[tuple[Place, str]]) -> None:
        """Where notes lie over the board, a user's box grows until ours fit into it."""
        texts = [*self.texts.items(), *((BookNote.LESSON, lesson) for lesson in lessons)]
        for note, (place, text) in texts if self._stage.layout.crowded else ():
            if self._yields(place):
                with suppress(InputError):  # `wrapped` names the note
                    self._grow(self._names(note), len(self._lines(note, text)))

    def _grow(self, names: list[str], lines: int) -> None:
        for name in names:
            place, rect = self.boxes[name]
            height = max(rect.height, lines * self._font.line + 2 * NOTE_MARGIN - 1)
            lowest = self._stage.layout.board_area.bottom - height
            self.boxes[name] = (place, rect._replace(y=min(rect.y, lowest), height=height))

    def wrapped(self) -> dict[NoteId, list[str]]:
        notes, faults = {}, Faults()
        for note, (place, text) in self.texts.items():
            with faults.noting():
                wrap = self._fit_banner if note.role.banner else self.wrap
                notes[note] = wrap(note, f"note {note.key}", place, text)
        faults.report()
        return notes

    def _yields(self, place: Place) -> bool:
        """Ours grow from release to release, and must not break a user's box or font."""
        return place.name in self._stage.yielding

    def _lines(self, note: NoteId, text: str) -> list[str]:
        marked = re.sub(rf"\{{([1-{MOST_FIGURES}])\}}", lambda found: chr(int(found[1])), text)
        room, onward = self._room(note), self._font.width(self._onward())
        fits = 0 < onward <= min(room, self._room(Note.ONWARD)) and note is not Note.ONWARD
        font = Metrics({**self._font.advances, ONWARD: onward}, self._font.line)
        return font.wrap(marked.replace("{onward}", ONWARD * fits), room)

    def _room(self, note: NoteId) -> int:
        return self.boxes[self._names(note)[0]][1].width - 2 * NOTE_MARGIN

    def _onward(self) -> str:
        return self.texts[Note.ONWARD][1] if Note.ONWARD in self.texts else ""

    def wrap(self, note: NoteId, what: str, place: Place, text: str) -> list[str]:
        box_place, box = self.boxes[self._names(note)[0]]
        # The last line needs no gap below it, and its tails may reach into the margin.
        most = max(box.height - 2 * NOTE_MARGIN + 2, 0) // self._font.line
        if note.role.one_line and not self._yields(place):
            most = min(most, 1)
        with blaming(f"{max(place, box_place)}: {what}"):
            if (length := len(text.replace("{onward}", self._onward()))) > LONGEST_NOTE:
                raise InputError(f"it has {length} characters, and the limit is {LONGEST_NOTE}")
            lines = self._lines(note, text)
            if len(lines) > most >= _FEWEST_LINES_TO_CUT and self._yields(place):
                return [*lines[: most - 1], "..."]
            if len(lines) > most:
                raise InputError(f"it takes {len(lines)} lines, and the limit is {most}")
        return lines

    def _fit_banner(self, note: NoteId, what: str, place: Place, text: str) -> list[str]:
        if not self.banner:
            raise InputError(f"{place}: {what}: `place banner` is missing")
        box_place, box = self.banner
        with blaming(f"{max(place, box_place)}: {what}"):
            used, lines = banner_layout(f"{text} {HIGHEST_BANNER_NUMBER}", box, self._font.line)
            if used.height > box.height:
                raise InputError("it is too long for the banner")
            for line, rect in lines:
                self._font.fit(line, rect.width - 2)
        return [text]
