"""Reads forms.txt. docs/resources.md describes the format."""

import re
from collections.abc import Iterable, Mapping

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.inputs import NAMED_KEYS
from gemhex.core.lines import Place, blaming, listed
from gemhex.forms.comments import form_lines
from gemhex.forms.form import Form, Forms, Kind
from gemhex.forms.layout import DialogLayout
from gemhex.forms.menus import MenuReader
from gemhex.forms.notes import NoteReader
from gemhex.forms.placing import Placer
from gemhex.forms.vocabulary import Vocabulary
from gemhex.graphics.displays import Screen
from gemhex.graphics.fonts import PALM_BOLD, Metrics
from gemhex.graphics.sheets import Sheet
from gemhex.machines.palm.metrics import TITLE_PADDING, WIDEST_TITLE
from gemhex.shell.ids import Action, Choice, Dialog, Entry, Note, Value

# The programs stack twelve dialogs, and need the rest of those for their own messages.
MOST_DIALOGS_BENEATH = 4

_LINE = re.compile(r"(?:(palm|atari) ?: ?)?([a-z]+) ?([^=]*?) ?(?:= ?(.*))?", re.IGNORECASE)
_SECTIONS = ("dialog", "screen", "note", "menu", "entry", "key", "place")
_NEED_TEXT = ("screen", "note", "menu", "text", "centre", "item", "button")
_PLACED = {"note": 4, "button": 4, "choice": 4, "counter": 3, "tile": 3}  # and how many numbers
_OPTION_COUNTS = dict.fromkeys(Choice, 2) | dict.fromkeys(
    (Choice.SIZE, Choice.DENSITY, Choice.ZONES, Choice.LIVES, Choice.GEMS), 3
)


class _Reader:
    def __init__(
        self, game: str, screen: Screen, font: Metrics, sheets: Mapping[str, Sheet]
    ) -> None:
        self.words = Vocabulary(game, screen.machine)
        self.placer = Placer(self.words, screen, font, sheets)
        self.screen = screen
        self.on_palm = screen is Screen.PALM
        self.font = font
        self.sheets = sheets
        self.result = Forms()
        self.layout: DialogLayout | None = None
        self.skipping = False  # within a dialog of the other machine
        # A later file can change what a line depends on, so some checks wait for the end.
        self.here = Place(0, 0, "forms.txt")
        self.began: dict[Dialog, Place] = {}
        self.shown: dict[Dialog, Place] = {}
        self.menus = MenuReader()
        self.notes = NoteReader(font, self.on_palm)

    def read(self, here: Place, line: str) -> None:
        match = _LINE.fullmatch(line)
        keyword = match[2].lower() if match else ""
        if keyword in _SECTIONS:
            self.close_dialog()
        self.here = here
        with blaming(here):
            if not match:
                raise InputError("a line is a keyword, perhaps a name, and perhaps = and a text")
            machine, _, name, text = (part or "" for part in match.groups())
            foreign = machine.lower() not in ("", self.screen.machine)
            if keyword in _SECTIONS:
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

    def close_dialog(self) -> None:
        layout, self.layout, self.skipping = self.layout, None, False
        if layout:
            dialog = layout.form.dialog
            with blaming(f"{self.began[dialog]}: dialog {dialog.name.lower()}"):
                self.result.forms[dialog] = layout.finish()

    def _action(self, name: str, within: Dialog | None) -> int:
        action = self.words.action(name, within)
        self._notice(action)
        return action

    def _notice(self, action: int) -> None:
        if action >= Action.SHOW:
            self.shown[Dialog(action % Action.SHOW)] = self.here

    def _read_section(self, keyword: str, name: str, text: str) -> None:
        only_on = {"menu": "palm", "entry": "palm", "key": "atari"}.get(keyword)
        if only_on not in (None, self.screen.machine):
            raise InputError(f"{keyword} is for one machine: write `{only_on}:` before it")
        if keyword == "dialog":
            dialog = self.words.named(Dialog, name)
            if self.on_palm and not text:
                raise InputError("on the Palm, a dialog needs = and a title")
            middle = 128 if self.words.game == "hexmines" else 160  # clear of its panel
            self.layout = DialogLayout(dialog, text, self.on_palm, self.font, middle)
            self.began[dialog] = self.here
        elif keyword == "screen":
            PALM_BOLD.fit(text, WIDEST_TITLE.width - TITLE_PADDING)
            self.result.forms[Dialog.PLAY] = Form(Dialog.PLAY, text, Rect(0, 0, *self.screen.size))
            self.began[Dialog.PLAY] = self.here
        elif keyword == "place":
            self._place(name.lower().split(), text)
        elif keyword == "note":
            self.notes.texts[self.words.named(Note, name)] = (self.here, text)
        elif keyword == "menu":
            self.menus.begin(self.here, text)
        elif keyword == "entry":
            self.menus.add(self.here, self._action(name, Dialog.PLAY), text)
        elif name in NAMED_KEYS or re.fullmatch("[a-z0-9?]", name):
            self.result.keys[NAMED_KEYS.get(name) or ord(name)] = self._action(text, None)
        else:
            raise InputError(f"a key is a small letter, a digit, ? or a key's name, not {name!r}")

    def _place(self, words: list[str], text: str) -> None:
        kind = words[0] if words else ""
        if self.words.game == "chooser":
            raise InputError("the chooser has no play screen")
        if kind not in _PLACED:
            raise InputError(f"{kind!r} is not note, button, choice, counter or tile")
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
            if kind == "button":
                self._notice(form.widgets[-1].target)
        elif name in ("high", "low"):
            self.notes.boxes[name] = (self.here, self.placer.note(numbers))
        else:
            raise InputError(f"a note's place is high or low, not {name!r}")

    def _read_row(self, layout: DialogLayout, keyword: str, name: str, text: str) -> None:
        named, dialog = self.words.named, layout.form.dialog
        if keyword == "text":
            layout.text(text)
        elif keyword == "centre":
            layout.centred(text)
        elif keyword == "space":
            layout.space()
        elif keyword == "picture":
            sheet = self.sheets.get(name.lower())
            if not sheet or sheet.count > 1:
                raise InputError(f"there is no picture called {name!r}")
            layout.picture(sheet.first, sheet.width, sheet.height)
        elif keyword == "value":
            value = named(Value, name)
            if value is Value.NOTE and (text or dialog is not Dialog.BOOM):
                raise InputError("the value note belongs in the dialog boom, without a label")
            if value is Value.OWNER and text:
                raise InputError("the value owner needs the whole line, so it takes no label")
            layout.value(value, text)
        elif keyword == "field":
            layout.field(named(Entry, name), text)
        elif keyword == "choice":
            choice = named(Choice, name)
            if choice is Choice.MODE:
                raise InputError("the choice mode belongs on the play screen")
            label, *options = listed(text, *[_OPTION_COUNTS[choice] + 1] * 2)
            layout.choice(choice, label, options)
        elif keyword == "table" and self.words.game != "chooser":
            layout.table(listed(text, 2, 3 if self.words.game == "gemhunt" else 2))
        elif keyword == "item":
            layout.item(self._action(name, dialog), text)
        elif keyword == "button":
            layout.button(self._action(name, dialog), text)
        elif keyword == "escape":
            layout.form.escape = self._action(name, dialog)
        elif keyword == "clicks":
            left, right = (self._action(each, dialog) for each in listed(text, 2, 2))
            layout.form.clicks = (left, right)
        else:
            raise InputError(f"{keyword!r} is no keyword here")

    def finish(self, last_file: str) -> Forms:
        forms = self.result.forms
        for dialog in (*self.words.needed_dialogs(), *self.shown):
            if dialog not in forms:
                what = f"dialog {dialog.name.lower()}" if dialog else "`screen` line"
                raise InputError(f"{self.shown.get(dialog, last_file)}: the {what} is missing")
        self.result.menus = self.menus.finish()
        beneath = [self.began[d] for d, form in forms.items() if d and _shows_over(form)]
        if len(beneath) > MOST_DIALOGS_BENEATH:
            raise InputError(
                f"{max(beneath)}: at most {MOST_DIALOGS_BENEATH} dialogs may use over:"
            )
        if self.words.game != "chooser":
            if not forms[Dialog.PLAY].of_kind(Kind.BUTTON):
                raise InputError(f"{self.began[Dialog.PLAY]}: the play screen needs a button")
            if self.on_palm and not self.result.menus:
                raise InputError(f"{last_file}: the menu is missing")
            if "high" not in self.notes.boxes:
                raise InputError(f"{last_file}: `place note high` is missing")
            self.result.note_rects = self.notes.rects(forms[Dialog.PLAY], self.began[Dialog.PLAY])
            self.result.notes = self.notes.wrapped()
        return self.result


def _shows_over(form: Form) -> bool:
    actions = (form.escape, *form.clicks, *(button.target for button in form.of_kind(Kind.BUTTON)))
    return max(actions) >= Action.SHOW_OVER


def read_forms(
    game: str,
    files: Iterable[tuple[str, str]],
    screen: Screen,
    font: Metrics,
    sheets: Mapping[str, Sheet],
) -> Forms:
    """From (name, text) pairs. A later dialog, note, key or note's place replaces an earlier one.

    A `screen` line empties the play screen, and a file's first `menu` line the menu bar.
    """
    reader, name = _Reader(game, screen, font, sheets), "forms.txt"
    for index, (name, text) in enumerate(files):
        for number, line in form_lines(text):
            reader.read(Place(index, number, name), line)
        reader.close_dialog()
    return reader.finish(name)
