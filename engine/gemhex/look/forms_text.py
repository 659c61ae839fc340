"""Reads forms.txt. docs/resources.md describes the format."""

import re
from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import TypeVar

from gemhex.errors import InputError
from gemhex.flow.ids import Action, Choice, Counter, Dialog, Entry, Note, Value
from gemhex.flow.inputs import NAMED_KEYS
from gemhex.lines import blaming, commands, whole_number
from gemhex.look.fonts import PALM_BOLD, PALM_STANDARD, Metrics
from gemhex.look.forms import NOTE_MARGIN, Form, Forms, Kind, MenuItem, Widget
from gemhex.look.layout import DialogLayout
from gemhex.look.screens import Rect, Screen
from gemhex.look.sheets import Sheet

Named = TypeVar("Named", bound=IntEnum)

_LINE = re.compile(r"(?:(palm|atari) ?: ?)?([a-z]+) ?([^=]*?) ?(?:= ?(.*))?", re.IGNORECASE)
_OPTION_COUNTS = dict.fromkeys(Choice, 2) | dict.fromkeys(
    (Choice.SIZE, Choice.DENSITY, Choice.ZONES, Choice.LIVES, Choice.GEMS), 3
)
# The Boom panel shows these too, on one line.
_ONE_LINE_NOTES = (Note.PROVABLY_A_MINE, Note.ANOTHER_WAS_SAFE, Note.NOTHING_TO_OFFER)


def _named(kind: type[Named], name: str) -> Named:
    if name.upper() not in kind.__members__:
        raise InputError(f"there is no {kind.__name__.lower()} called {name!r}")
    return kind[name.upper()]


def parse_action(name: str) -> int:
    verb, _, dialog = name.lower().partition(":")
    if verb in ("show", "over"):
        return (Action.SHOW if verb == "show" else Action.SHOW_OVER) + _named(Dialog, dialog)
    return _named(Action, name)


def _listed(text: str, fewest: int, most: int) -> list[str]:
    parts = [part.strip() for part in text.split(",")]
    if not fewest <= len(parts) <= most:
        wanted = fewest if fewest == most else f"{fewest} or {most}"
        raise InputError(f"{wanted} items belong after the =, not {len(parts)}")
    return parts


class _Reader:
    def __init__(self, screen: Screen, font: Metrics, sheets: Mapping[str, Sheet]) -> None:
        self.screen = screen
        self.on_palm = screen is Screen.PALM
        self.font = font
        self.sheets = sheets
        self.result = Forms()
        self.layout: DialogLayout | None = None
        self.skipping = False  # within a dialog of the other machine

    def read(self, line: str) -> None:
        match = _LINE.fullmatch(line)
        if not match:
            raise InputError("a line is a keyword, perhaps a name, and perhaps = and a text")
        machine, keyword, name, text = (part or "" for part in match.groups())
        keyword = keyword.lower()
        foreign = machine.lower() not in ("", self.screen.machine)
        if keyword in ("dialog", "screen", "note", "menu", "entry", "key", "place"):
            self.close_dialog()
            self.skipping = foreign
            if not foreign:
                self._read_section(keyword, name, text)
        elif not foreign and not self.skipping:
            if self.layout is None:
                raise InputError(f"{keyword!r} is no keyword, or stands outside a dialog")
            self._read_row(self.layout, keyword, name, text)

    def close_dialog(self) -> None:
        layout, self.layout = self.layout, None
        if layout:
            with blaming(f"dialog {layout.form.dialog.name.lower()}"):
                self.result.forms[layout.form.dialog] = layout.finish()

    def _read_section(self, keyword: str, name: str, text: str) -> None:
        result = self.result
        if keyword == "dialog":
            self.layout = DialogLayout(_named(Dialog, name), text, self.on_palm, self.font)
        elif keyword == "screen":
            PALM_BOLD.fit(text, 52)
            result.forms[Dialog.PLAY] = Form(Dialog.PLAY, text, Rect(0, 0, *self.screen.size))
        elif keyword == "place":
            self._place(name.split(), text)
        elif keyword == "note":
            self._note(_named(Note, name), text)
        elif keyword == "menu":
            PALM_BOLD.fit(text, 60)
            result.menus[text] = []
        elif keyword == "entry" and result.menus:
            label, shortcut = _listed(text, 2, 2)
            PALM_BOLD.fit(label, 84)
            if not re.fullmatch("[A-Z]", shortcut):
                raise InputError(f"a shortcut is one capital letter, not {shortcut!r}")
            list(result.menus.values())[-1].append(MenuItem(parse_action(name), label, shortcut))
        elif keyword == "key" and (name in NAMED_KEYS or re.fullmatch("[a-z0-9?]", name)):
            result.keys[NAMED_KEYS.get(name) or ord(name)] = parse_action(text)
        else:
            raise InputError("an entry needs a menu, and a key is a small letter or a key's name")

    def _note(self, note: Note, text: str) -> None:
        if not self.result.note_rects:
            raise InputError("notes need a `place note` line before them")
        room = self.result.note_rects[0].grown(-NOTE_MARGIN)
        lines = self.font.wrap(text, room.width)
        if len(lines) > (most := (room.height + 1) // self.font.line):
            raise InputError(f"the note takes {len(lines)} lines, and the limit is {most}")
        if note in _ONE_LINE_NOTES:
            DialogLayout(Dialog.BOOM, "", self.on_palm, self.font).fit_line(text)
        self.result.notes[note] = lines

    def _sheet(self, name: str) -> Sheet:
        if name not in self.sheets:
            raise InputError(f"there is no picture called {name!r}")
        return self.sheets[name]

    def _place(self, words: list[str], text: str) -> None:
        """`place KIND NAME X Y ...`: something at a fixed spot of the play screen."""
        count = 3 if words[:1] in (["counter"], ["tile"]) else 4
        if len(words) != 2 + count or Dialog.PLAY not in self.result.forms:
            raise InputError(f"after a `screen` line, write: place KIND NAME and {count} numbers")
        kind, name = words[:2]
        rect = Rect(*[*(whole_number(word, "a position", 0, 320) for word in words[2:]), 0][:4])
        if kind == "note":
            widget = Widget(Kind.BOX, rect)
        elif kind == "button":
            (PALM_STANDARD if self.on_palm else self.font).fit(text, rect.width - 4)
            widget = Widget(Kind.BUTTON, rect, parse_action(name), (text,))
        elif kind == "choice":
            options = tuple(_listed(text, 2, 2))
            for option in options:
                PALM_STANDARD.fit(option, rect.width // 2 - 1)
            widget = Widget(Kind.CHOICE, rect, _named(Choice, name), options, count=2)
        elif kind == "counter":  # x, y, digits
            digits = self._sheet("digits")
            size = {"width": digits.width * rect.width, "height": digits.height}
            widget = Widget(
                Kind.COUNTER, rect._replace(**size), _named(Counter, name), count=rect.width
            )
        elif kind == "tile":  # x, y, which tile
            sheet = self._sheet(name)
            tile = sheet.first + whole_number(words[4], "the tile", 0, sheet.count - 1)
            widget = Widget(Kind.TILE, Rect(rect.x, rect.y, sheet.width, sheet.height), tile)
        else:
            raise InputError(f"{kind!r} is not note, button, choice, counter or tile")
        x, y, width, height = widget.rect
        if kind in ("counter", "tile") and not self.on_palm:
            width += 8  # the ST draws strips of 16 pixels, at whole bytes
            if x % 8:
                raise InputError(f"on the ST, x must be a multiple of 8 here, not {x}")
        if x + width > self.screen.size[0] or y + height > self.screen.size[1]:
            raise InputError("that reaches past the edge of the screen")
        if kind == "note":
            self.result.note_rects.append(rect)
        else:
            self.result.forms[Dialog.PLAY].widgets.append(widget)

    def _read_row(self, layout: DialogLayout, keyword: str, name: str, text: str) -> None:
        if keyword == "text":
            layout.text(text)
        elif keyword == "centre":
            layout.centred(text)
        elif keyword == "space":
            layout.space()
        elif keyword == "picture":
            sheet = self._sheet(name)
            layout.picture(sheet.first, sheet.width, sheet.height)
        elif keyword == "value":
            layout.value(_named(Value, name), text)
        elif keyword == "field":
            layout.field(_named(Entry, name), text)
        elif keyword == "choice":
            choice = _named(Choice, name)
            label, *options = _listed(text, *[_OPTION_COUNTS[choice] + 1] * 2)
            layout.choice(choice, label, options)
        elif keyword == "table":
            layout.table(_listed(text, 2, 3))
        elif keyword == "item":
            layout.item(parse_action(name), text)
        elif keyword == "button":
            layout.button(parse_action(name), text)
        elif keyword == "escape":
            layout.form.escape = parse_action(name)
        elif keyword == "clicks":
            left, right = map(parse_action, _listed(text, 2, 2))
            layout.form.clicks = (left, right)
        else:
            raise InputError(f"{keyword!r} is no keyword")


def read_forms(
    files: Iterable[tuple[str, str]], screen: Screen, font: Metrics, sheets: Mapping[str, Sheet]
) -> Forms:
    """From (name, text) pairs. A later dialog, note or key replaces an earlier one."""
    reader = _Reader(screen, font, sheets)
    for name, text in files:
        for number, line in commands(text):
            with blaming(f"{name}:{number}"):
                reader.read(line)
        with blaming(name):
            reader.close_dialog()
    return reader.result
