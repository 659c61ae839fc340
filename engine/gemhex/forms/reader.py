"""Reads forms.txt. docs/resources.md describes the format."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from gemhex.core.book_ids import BookDialog, BookNote
from gemhex.core.errors import Faults, InputError
from gemhex.core.geometry import Rect
from gemhex.core.ids import ChoiceId, Command, DialogId, EntryId, NoteId, Show
from gemhex.core.inputs import NAMED_KEYS
from gemhex.core.lines import Place, blaming, listed
from gemhex.core.scores import PLACES
from gemhex.core.shell_ids import Action, Dialog, Note
from gemhex.core.traits import Trait
from gemhex.forms.captions import CAPTIONS, add_caption
from gemhex.forms.comments import form_lines
from gemhex.forms.form import Form, Forms, Kind, Widget
from gemhex.forms.layout import DialogLayout
from gemhex.forms.menus import MenuReader
from gemhex.forms.messages import read_message
from gemhex.forms.notes import ASIDE, USUAL, NoteReader
from gemhex.forms.placing import Placer, give_way
from gemhex.forms.style import Stage
from gemhex.forms.vocabulary import Vocabulary

_LINE = re.compile(r"(?:([a-z]+) ?: ?)?([a-z]+) ?([^=]*?) ?(?:= ?(.*))?", re.IGNORECASE)
_SECTIONS = ("dialog", "screen", "note", "message", "menu", "entry", "key", "place")
_NEED_TEXT = ("screen", "note", "message", "menu", "text", "centre", "item", "button")
_ROWS = (
    *("text", "centre", "space", "picture", "value", "field", "choice", "table", "rows"),
    *("columns", "puzzles", "games", "item", "button", "escape", "clicks"),
)
_NEED_TRAIT = {"menu": Trait.MENU_BAR, "entry": Trait.MENU_BAR, "key": Trait.KEYBOARD}
_PLACED = {"note": 4, "button": 4, "choice": 4, "counter": 3, "tile": 3}  # and how many numbers


def _likeliest(word: str, known: Collection[str]) -> str:
    """The word itself, or what it is a slip for, or else nothing."""
    return word if word in known else "".join(get_close_matches(word, known, n=1, cutoff=0.75))


class _Reader:
    def __init__(self, words: Vocabulary, stage: Stage) -> None:
        self.words, self.stage = words, stage
        self.placer = Placer(words, stage)
        self.result = Forms()
        self.layout: DialogLayout | None = None
        self.skipping = False  # within a dialog of another machine, or one that has no name
        self.lost: set[str] = set()  # the keywords of its faulty rows
        self.faults = Faults()
        # A later file can change what a line depends on, so some checks wait for the end.
        self.here = Place(0, 0, "forms.txt")
        self.began: dict[DialogId, Place] = {}
        self.shown: dict[DialogId, Place] = {}
        self.menus = MenuReader(stage.bold)
        self.notes = NoteReader(stage)
        self.misplaced = False  # a `place` line is faulty, and may be a box that seems missing
        self.notes_named: set[str] = set()  # for any machine, since one may do without a note

    def read(self, here: Place, line: str) -> None:
        match = _LINE.fullmatch(line)
        keyword = match[2].lower() if match else ""
        meant = _likeliest(keyword, (*_SECTIONS, *_ROWS))
        if meant in _SECTIONS:
            if meant != keyword:
                self.lost.add(meant)
            self.close_dialog()
        self.here = here
        try:
            with blaming(here):
                if not match:
                    raise InputError(
                        "a line is a keyword, perhaps a name, and perhaps = and a text"
                    )
                self._read_line(keyword, meant, match[1] or "", match[3], match[4] or "")
        except InputError as error:
            self.faults.add(error)
            machine, name = (match[1] or "", match[3]) if match else ("", "")
            self._recover(meant, machine.lower(), name.lower())

    def _recover(self, keyword: str, machine: str, name: str) -> None:
        """Stands in for a faulty line, so that later ones show their own faults, and no echo."""
        if self.layout:
            self.lost.add(keyword)
            return
        self.skipping = True
        if keyword == "dialog":
            dialogs = {each.key: each for each in self.words.members(DialogId) if each}
            if dialog := dialogs.get(_likeliest(name, dialogs)):
                self.began[dialog] = self.here
                if _likeliest(machine, self.words.machines) in ("", self.words.machine):
                    self.layout, self.skipping = DialogLayout(dialog, "", self.stage), False
                    self.lost.add(keyword)
        elif keyword == "screen":
            self._begin_screen("")
        elif keyword == "menu":
            self.menus = MenuReader(self.stage.bold)
            self.menus.begin(self.here, "")
        elif keyword == "note":
            self.notes_named.add(_likeliest(name, [n.key for n in self.words.members(NoteId)]))
        elif keyword == "place":
            self.misplaced = True

    def _read_line(self, keyword: str, meant: str, machine: str, name: str, text: str) -> None:
        if machine and machine.lower() not in self.words.machines:
            raise InputError(f"a line may start with {self._prefixes(Trait.NONE)}, not {machine!r}")
        if keyword == "note":
            self.notes_named.add(name.lower())
        foreign = machine.lower() not in ("", self.words.machine)
        if meant in _SECTIONS:
            self.skipping = foreign
        if foreign or self.skipping:
            return
        if keyword in _NEED_TEXT and not text:
            raise InputError(f"{keyword} needs = and a text")
        if keyword in _SECTIONS:
            self._read_section(keyword, name, text)
        elif self.layout:
            self._read_row(self.layout, keyword, name, text)
        else:
            raise InputError(f"{keyword!r} is no keyword, or stands outside a dialog")

    def _prefixes(self, trait: Trait) -> str:
        machines = self.words.machines
        return " or ".join(f"`{name}:`" for name in machines if trait in machines[name])

    def close_dialog(self) -> None:
        layout, self.layout, self.skipping = self.layout, None, False
        lost, self.lost = self.lost, set()
        if layout:
            dialog = layout.form.dialog
            if lost and Action.CLOSE not in dict(layout.buttons):  # that may be the faulty row
                layout.form.widgets.append(Widget(Kind.BUTTON, Rect(0, 0, 0, 0), Action.CLOSE))
            with self.faults.noting(), blaming(f"{self.began[dialog]}: dialog {dialog.key}"):
                self.result.forms[dialog] = layout.finish()

    def _action(self, name: str, within: DialogId | None) -> Command:
        action = self.words.action(name, within)
        self._notice(action)
        return action

    def _notice(self, action: Command) -> None:
        if isinstance(action, Show):
            self.shown[action.dialog] = self.here

    def _read_section(self, keyword: str, name: str, text: str) -> None:
        if (trait := _NEED_TRAIT.get(keyword, Trait.NONE)) not in self.words.traits:
            raise InputError(
                f"{keyword} is for one machine: write {self._prefixes(trait)} before it"
            )
        if keyword == "dialog":
            dialog = self.words.named(DialogId, name)
            self.began[dialog] = self.here
            if self.stage.native and not text:
                raise InputError("on this machine, a dialog needs = and a title")
            self.layout = DialogLayout(dialog, text, self.stage)
        elif keyword == "screen":
            self._begin_screen(text)
            if room := self.stage.style.play_title_room:
                self.stage.bold.fit(text, room)
        elif keyword == "place":
            self._place(name.lower().split(), text)
        elif keyword == "note":
            self.notes.texts[self.words.named(NoteId, name)] = (self.here, text)
        elif keyword == "message":
            self.result.messages |= read_message(name, text)
        elif keyword == "menu":
            self.menus.begin(self.here, text)
        elif keyword == "entry":
            self.menus.add(self.here, self._action(name, Dialog.PLAY), text)
        elif name in NAMED_KEYS or re.fullmatch("[a-z0-9?]", name):
            self.result.keys[NAMED_KEYS.get(name) or ord(name)] = self._action(text, None)
        else:
            raise InputError(f"a key is a small letter, a digit, ? or a key's name, not {name!r}")

    def _begin_screen(self, title: str) -> None:
        self.began[Dialog.PLAY] = self.here
        whole = Rect(0, 0, *self.stage.layout.size)
        self.result.forms[Dialog.PLAY] = Form(Dialog.PLAY, title, whole)

    def _place(self, words: list[str], text: str) -> None:
        kind = words[0] if words else ""
        if kind in CAPTIONS:
            add_caption(self.result.captions, self.stage.sheets, self.here, words, text)
            return
        if not self.words.is_game:
            raise InputError(f"the {self.words.program} has no play screen")
        if kind == "banner" and len(words) == 5:
            self.notes.banner = (self.here, self.placer.banner(words[1:]))
            return
        if kind == "banner":
            raise InputError("write: place banner and 4 numbers")
        if kind not in _PLACED:
            raise InputError(
                f"{kind!r} is not label, headline, note, banner, button, choice, counter or tile"
            )
        if len(words) != 2 + _PLACED[kind] or Dialog.PLAY not in self.result.forms:
            raise InputError(
                f"after a `screen` line, write: place {kind} NAME and {_PLACED[kind]} numbers"
            )
        name, numbers, form = words[1], words[2:], self.result.forms[Dialog.PLAY]
        if kind == "button" and not text:
            raise InputError("a button needs = and a text")
        if kind != "note":
            self.placer.add(form, kind, name, numbers, text)
            self.began[Dialog.PLAY] = self.here
            self._notice(form.widgets[-1].target)
        elif name in (*USUAL, *ASIDE):
            self.notes.boxes[name] = (self.here, rect := self.placer.note(numbers))
            give_way(form, rect)
        else:
            raise InputError(f"a note's place is high, low, top or bottom, not {name!r}")

    def _read_row(self, layout: DialogLayout, keyword: str, name: str, text: str) -> None:
        words, dialog = self.words, layout.form.dialog
        if keyword == "text":
            layout.text(text)
        elif keyword == "centre":
            layout.centred(text)
        elif keyword == "space":
            layout.space()
        elif keyword == "picture":
            sheet = self.stage.sheets.get(name.lower())
            if not sheet or not sheet.is_picture:
                raise InputError(f"there is no picture called {name!r}")
            layout.picture(sheet.first, sheet.width, sheet.height)
        elif keyword == "value":
            layout.value(words.value(name, text, dialog), text)
        elif keyword == "field":
            layout.field(words.named(EntryId, name), text)
        elif keyword == "choice":
            choice = words.named(ChoiceId, name)
            if choice.role.on_play_screen:
                raise InputError(f"the choice {choice.key} belongs on the play screen")
            most = choice.role.options
            label, *options = listed(text, (choice.role.fewest_options or most) + 1, most + 1)
            layout.choice(choice, label, options)
        elif keyword == "table" and words.is_game:
            layout.table(listed(text, 2, 1 + words.score_columns))
        elif keyword == "rows":
            layout.rows(listed(text, 1, PLACES))
        elif keyword == "columns":
            values = [words.column(each, len(layout.row_labels)) for each in name.split()]
            headings = listed(text, max(len(values), 1), len(values))
            if layout.row_labels or "rows" not in self.lost:
                layout.columns(values, headings)
        elif keyword == "puzzles" and dialog is BookDialog.BOOK:
            label, *self.result.solved_words = listed(text, 3, 3)
            layout.puzzles(label, self.result.solved_words)
        elif keyword == "games" and words.games:
            for action, label in words.games:
                layout.item(action, label)
        elif keyword == "item":
            layout.item(self._action(name, dialog), text)
        elif keyword == "button":
            self._button(layout, self._action(name, dialog), text)
        elif keyword == "escape":
            layout.form.escape = self._action(name, dialog)
        elif keyword == "clicks":
            left, right = (self._action(each, dialog) for each in listed(text, 2, 2))
            layout.form.clicks = (left, right)
        else:
            raise InputError(f"{keyword!r} is no keyword here")

    def _button(self, layout: DialogLayout, action: Command, label: str) -> None:
        try:
            layout.button(action, label)
        except InputError:
            layout.buttons.pop()  # or else each later one would be blamed for it too
            raise

    def finish(self, last_file: str) -> Forms:
        for dialog in (*self.words.needed_dialogs(), *self.shown):
            if dialog not in self.began:
                what = f"dialog {dialog.key}" if dialog else "`screen` line"
                self.faults.add(f"{self.shown.get(dialog, last_file)}: the {what} is missing")
        if self.words.is_game:
            self._finish_play_screen(last_file)
        self.faults.report()
        return self.result

    def _finish_play_screen(self, last_file: str) -> None:
        faults, play = self.faults, self.result.forms.get(Dialog.PLAY)
        # After a faulty line these two would only be its echo.
        if play and not play.of_kind(Kind.BUTTON) and not faults:
            faults.add(f"{self.began[Dialog.PLAY]}: the play screen needs a button")
        if not faults:
            with faults.noting():
                self.menus.check()
        self.result.menus = self.menus.menus
        if Trait.MENU_BAR in self.words.traits and not self.menus.begun:
            faults.add(f"{last_file}: the menu is missing")
        for note in self.words.members(NoteId):
            if not isinstance(note, Note) and note.key not in self.notes_named:
                faults.add(f"{last_file}: the note {note.key} is missing")
        if "high" not in self.notes.boxes:
            if (self.notes.texts or self.notes.boxes) and not self.misplaced:
                faults.add(f"{last_file}: `place note high` is missing")
        elif play:
            self.notes.make_room(self.words.lessons.values())
            self.result.banner_rect = self.notes.banner and self.notes.banner[1]
            with faults.noting():
                self.result.note_rects = self.notes.rects(USUAL, play, self.began[Dialog.PLAY])
            with faults.noting():
                self.result.aside_rects = self.notes.rects(ASIDE, play, self.began[Dialog.PLAY])
            with faults.noting():
                self.result.notes = self.notes.wrapped()
            for number, (place, text) in self.words.lessons.items():
                with faults.noting():
                    lines = self.notes.wrap(BookNote.LESSON, f"puzzle {number}", place, text)
                    self.result.lessons[number] = lines


def read_forms(words: Vocabulary, stage: Stage, files: Iterable[tuple[str, str]]) -> Forms:
    """From (name, text) pairs. A later dialog, note, key or note's place replaces an earlier one.

    A `screen` line empties the play screen, and a file's first `menu` line the menu bar.
    """
    reader, name = _Reader(words, stage), "forms.txt"
    for index, (name, text) in enumerate(files):
        for number, line in form_lines(text):
            reader.read(Place(index, number, name), line)
        reader.close_dialog()
    return reader.finish(name)
