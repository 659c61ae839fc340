"""The tables that depend on a program's resources: art, forms, texts and sounds."""

import struct
from collections.abc import Sequence

from gemhex.core.charset import decode, encode
from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.ids import DialogId, NoteId, Padding
from gemhex.core.tables import Table
from gemhex.core.traits import Trait
from gemhex.forms.form import Form, Kind, Widget
from gemhex.forms.layout import SHADOW
from gemhex.forms.messages import Message
from gemhex.forms.paging import dialog_keys
from gemhex.graphics.displays import Layout
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.skin import Skin
from gemhex.shell.tables import board_tables
from gemhex.shell.view import View
from gemhex_tools.pack.book_tables import book_data
from gemhex_tools.pack.packer import Generated, Packer, Placed
from gemhex_tools.pack.pairs import DEEPEST, FIRST_PAIR, NO_PAIRS, pack_pairs

_WIDGET = struct.Struct(">4B4hH2B")
_FORM = struct.Struct(">4h3Bx")
_TUNE_VOICES = 3
_NOWHERE = Rect(0, 0, 0, 0)


class Texts:
    """Texts that end in NULs, in one table. Offset 0 is the empty text."""

    def __init__(self, skin: Skin, tight: bool) -> None:
        """Where room is `tight`, the notes and the book's texts are packed, which costs time."""
        notes = ["", *("\n".join(lines) for lines in skin.ui.all_notes()), *skin.ui.solved_words]
        notes += [chapter.title for chapter in skin.book.chapters] if skin.book else []
        self.data = b"\0"
        plain = [encode(note) for note in notes]
        packed, self.pairs = pack_pairs(plain) if tight else (plain, NO_PAIRS)
        self._packed = dict(zip(notes, packed, strict=True))

    def add(self, text: str) -> int:
        return self._place(encode(text))

    def add_packed(self, text: str) -> int:
        return self._place(self._packed[text])

    def _place(self, text: bytes) -> int:
        encoded = text + b"\0"
        if encoded not in self.data:
            self.data += encoded
        if len(self.data) > 0xFFFF:
            raise InputError("the texts are over the limit of 64 KB")
        return self.data.index(encoded)


def _count(widget: Widget) -> int:
    if widget.kind is Kind.FIELD:
        return int(widget.target.role.length)
    return 1 if widget.kind is Kind.BUTTON else widget.count


def _widget(skin: Skin, placed: Placed, texts: Texts) -> bytes:
    widget, target = placed.widget, placed.widget.target
    number = target or 0 if isinstance(target, int | None) else skin.program.ids.number(target)
    text = texts.add(("\n" if widget.kind is Kind.TEXT else "\0").join(widget.texts))
    text = widget.first_row if widget.kind is Kind.VALUE else text
    head = (widget.kind, widget.style, number, _count(widget))
    return _WIDGET.pack(
        *head, *widget.rect, text, list(Padding).index(widget.padding), placed.object
    )


def _form_tables(skin: Skin, packer: Packer, texts: Texts) -> dict[str, Table]:
    ui, ids = skin.ui, skin.program.ids
    widgets: list[bytes] = []
    starts, forms = [], b""
    for dialog in ids.of(DialogId):
        form = ui.forms.get(dialog) or Form(dialog, "", _NOWHERE)
        starts.append(len(widgets))
        widgets += [_widget(skin, placed, texts) for placed in packer.widgets(skin, form)]
        forms += _FORM.pack(*form.rect, *map(ids.number, (*form.clicks, form.escape)))
    notes = [texts.add_packed("\n".join(ui.notes.get(note, []))) for note in ids.of(NoteId)]
    rects = ui.note_rects or [_NOWHERE]
    aside = ui.aside_rects or rects
    keys = [ids.number(ui.keys[code]) if code in ui.keys else 0 for code in range(128)]
    return {
        "widgets": Table("u8", b"".join(widgets), "Widget"),
        "forms": Table("u8", forms, "Form"),
        "form_starts": Table("u16", [*starts, len(widgets)]),
        "note_texts": Table("u16", notes),
        "note_rects": Table("s16", [*rects[0], *rects[-1], *aside[0], *aside[-1]], "Rect"),
        "note_places": Table("u8", [2 * note.role.aside for note in ids.of(NoteId)]),
        "banner_rect": Table("s16", list(ui.banner_rect or _NOWHERE), "Rect"),
        "texts": Table("char", texts.data),
        "text_pairs": Table("u8", texts.pairs),
        "key_actions": Table("u8", keys),
    }


def _glyph_tables(skin: Skin) -> dict[str, Table]:
    """The numbers are for the codes from the space on."""
    glyphs, advances = skin.characters, skin.font.advances
    codes = bytes(range(ord(" "), max(encode(glyphs)) + 1))
    numbers = [glyphs.index(c if c in glyphs and c in advances else "?") for c in decode(codes)]
    return {
        "glyph_numbers": Table("u8", numbers),
        "glyph_advances": Table("u8", [advances.get(glyph, 0) for glyph in glyphs]),
    }


def _dialog_keys(skin: Skin) -> Table:
    ids = skin.program.ids
    rows = (dialog_keys(skin.ui.forms, dialog) for dialog in ids.of(DialogId))
    return Table("u8", [ids.number(command) for row in rows for command in row])


def _sound_tables(skin: Skin, packer: Packer) -> dict[str, Table]:
    """Each voice ends in a note of no length. One that starts at 0 is silent."""
    voices = [0, 0, 0, 0]
    starts = []
    tune = skin.tune if skin.screen.has(Trait.MUSIC) else []
    for voice in (*skin.sounds.values(), *tune):
        starts.append(len(voices))
        voices += [*packer.voice(voice), 0, 0]
    effects = len(skin.sounds)
    return {
        "effect_starts": Table("u16", [0, *starts[:effects]]),
        "tune_starts": Table("u16", starts[effects:] + [0] * (_TUNE_VOICES - len(tune))),
        "voices": Table("u16", voices),
    }


def _cell_constants(view: View, layout: Layout) -> dict[str, int]:
    boards = view.boards(layout)
    return {
        "FIRST_COMPOSED_TILE": max(view.tiles) + 1,
        "COMPOSED_TILES": len(view.composed),
        "CELL_OVERHANG": max(each.height + each.outlined - each.pitch for each in boards),
        "CELLS_ARE_RECTANGLES": int(not any(top for each in boards for top in each.tops)),
    }


def screen_data(skins: Sequence[Skin], packer: Packer) -> Generated:
    """There is a skin for each of the machine's displays."""
    skin, data = skins[0], packer.own_data(skins)
    layout = skin.display.layout
    texts = Texts(skin, tight=bool(packer.lite_budget))
    note_rects = [*skin.ui.note_rects, *skin.ui.aside_rects]
    if nameless := skin.ui.messages.get(Message.NAMELESS):
        data.constants["NAMELESS_TEXT"] = texts.add(nameless)
    if skin.book:
        book = book_data(skin, texts.add_packed)
        data.tables |= book.tables
        data.constants |= book.constants
    data.tables |= _form_tables(skin, packer, texts) | _sound_tables(skin, packer)
    data.tables |= _glyph_tables(skin)
    if skin.screen.has(Trait.HARD_KEYS):
        data.tables["dialog_keys"] = _dialog_keys(skin)
    if isinstance(skin.program, Descriptor):
        data.tables |= board_tables(skin.program, layout)
        data.constants |= _cell_constants(skin.program.view, layout)
    for name in skin.sheets.keys() & {"backdrop", "digits"}:
        data.constants[f"TILE_{name.upper()}"] = skin.sheets[name].first
    data.constants |= {
        "FIRST_PAIR": FIRST_PAIR,
        "DEEPEST_PAIR": DEEPEST,
        "DIALOG_SHADOW": 0 if skin.screen.has(Trait.NATIVE_FORMS) else SHADOW,
        "WIDGET_COUNT": data.tables["form_starts"].values[-1],
        "NOTE_HEIGHT": max((rect.height for rect in note_rects), default=1),
        "HAS_NOTES_ASIDE": int(bool(skin.ui.aside_rects)),
        "HAS_BANNER": int(bool(skin.ui.banner_rect)),
        "NOTE_COVERS_BOARD": int(layout.crowded),
        "SCREEN_WIDTH": layout.size[0],
        "SCREEN_HEIGHT": layout.size[1],
        "LINE_HEIGHT": skin.font.line,
        "DIGIT_WIDTH": skin.sheets["digits"].width if "digits" in skin.sheets else 0,
    }
    return data
