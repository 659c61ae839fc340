"""The tables that depend on a program's resources: art, forms, texts and sounds."""

import struct

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.forms.form import ENTRY_LENGTHS, Form, Kind, Widget
from gemhex.graphics.boards import hexmines_board
from gemhex.graphics.displays import Screen
from gemhex.machines.atari import bitmaps
from gemhex.machines.palm import metrics as palm_metrics
from gemhex.shell.dialog_stack import DEFAULT_CHOICES
from gemhex.shell.ids import Choice, Dialog, Entry, Note
from gemhex.shell.skin import POINTER_SIZE, Skin
from gemhex.shell.tables import Table, screen_tables
from gemhex.sound.music import Voice
from gemhex_tools.formats import lz
from gemhex_tools.pack.palm_forms import native_form

NOISE_BIT = 0x8000


class _Texts:
    """Offset 0 is the empty text."""

    def __init__(self) -> None:
        self.data = b"\0"

    def add(self, text: str) -> int:
        encoded = text.encode() + b"\0"
        if encoded not in self.data:
            self.data += encoded
        if len(self.data) > 0xFFFF:
            raise InputError("the texts are over the limit of 64 KB")
        return self.data.index(encoded)


def _widget(widget: Widget, style: int, text: int) -> bytes:
    count = 1 if widget.kind is Kind.BUTTON else widget.count
    if widget.kind is Kind.FIELD:
        count = ENTRY_LENGTHS[Entry(widget.target)]
    return struct.pack(">4B4hH", widget.kind, style, widget.target, count, *widget.rect, text)


def _widgets(skin: Skin, form: Form, texts: _Texts) -> list[bytes]:
    if skin.screen is Screen.PALM:
        return [_widget(widget, index, 0) for widget, index in native_form(form)[1]]
    return [
        _widget(w, w.style, texts.add(("\n" if w.kind is Kind.TEXT else "\0").join(w.texts)))
        for w in form.widgets
    ]


def _form_tables(skin: Skin) -> dict[str, Table]:
    ui, texts = skin.ui, _Texts()
    widgets: list[bytes] = []
    starts, extras = [], b""
    for dialog in Dialog:
        form = ui.forms.get(dialog) or Form(dialog, "", Rect(0, 0, 0, 0))
        starts.append(len(widgets))
        widgets += _widgets(skin, form, texts)
        extras += struct.pack(">4h3Bx", *form.rect, *form.clicks, form.escape)
    notes = [texts.add("\n".join(ui.notes.get(note, []))) for note in Note]
    rects = ui.note_rects or [Rect(0, 0, 0, 0)]
    tables = {
        "widgets": Table("u8", b"".join(widgets), "Widget"),
        "form_starts": Table("u16", [*starts, len(widgets)]),
        "note_texts": Table("u16", notes),
        "note_rects": Table("s16", [*rects[0], *rects[-1]], "Rect"),
        "texts": Table("char", texts.data),
        "glyph_advances": Table("u8", bitmaps.advances(skin)),
        "default_choices": Table("u8", [DEFAULT_CHOICES[choice] for choice in Choice]),
    }
    if skin.screen is not Screen.PALM:
        tables["forms"] = Table("u8", extras, "Form")
        tables["key_actions"] = Table("u8", [ui.keys.get(code, 0) for code in range(128)])
    return tables


def _ym_voice(voice: Voice) -> list[int]:
    notes = [(NOISE_BIT | t.noise if t.noise else t.period, t.ticks) for t in voice.tones]
    return [voice.volume, voice.fade, *(number for note in notes for number in note)]


def _sound_tables(skin: Skin) -> dict[str, Table]:
    """Indexed by Sound; the tune's voices follow. Each ends in a note of no length."""
    if skin.screen is Screen.PALM:
        encoded = [[n for t in voice.tones for n in t.beep] for voice in skin.sounds.values()]
    else:
        encoded = [_ym_voice(voice) for voice in (*skin.sounds.values(), *skin.tune)]
    starts = [0]
    voices: list[int] = []
    for each in encoded:
        starts.append(len(voices))
        voices += [*each, 0, 0]
    starts += [0] * (3 - len(skin.tune)) * (skin.screen is not Screen.PALM)
    return {"voice_starts": Table("u16", starts), "voices": Table("u16", voices)}


def screen_data(skins: list[Skin]) -> tuple[dict[str, Table], dict[str, int]]:
    """Tables, and constants, from the Palm's skin or from the ST's two."""
    skin = skins[0]
    tables = _form_tables(skin) | _sound_tables(skin)
    if skin.game != "chooser":
        tables |= screen_tables(skin.game, skin.screen.machine)
    constants = {
        f"TILE_{name.upper()}": skin.sheets[name].first
        for name in ("backdrop", "digits")
        if name in skin.sheets
    }
    constants |= {
        "WIDGET_COUNT": tables["form_starts"].values[-1],
        "NOTE_HEIGHT": max((rect.height for rect in skin.ui.note_rects), default=1),
        "SCREEN_WIDTH": skin.screen.size[0],
        "SCREEN_HEIGHT": skin.screen.size[1],
        "LINE_HEIGHT": skin.font.line,
        "DIGIT_WIDTH": skin.sheets["digits"].width if "digits" in skin.sheets else 0,
    }
    if skin.screen is Screen.PALM:
        _add_for_the_palm(skin, tables, constants)
    else:
        _add_for_the_st(skins, tables, constants)
    return tables, constants


def _add_for_the_palm(skin: Skin, tables: dict[str, Table], constants: dict[str, int]) -> None:
    art = bitmaps.palm_art(skin)
    words = struct.unpack(f">{len(art['tile_rows']) // 2}H", art["tile_rows"])
    tables |= {
        "tile_directory": Table("u8", art["tile_directory"], "PalmTile"),
        "tile_rows": Table("u16", words),
        "glyph_rows": Table("u8", art["glyph_rows"]),
        "glyph_numbers": Table("u8", art["glyph_numbers"]),
    }
    constants |= {
        "BOARD_TOP": palm_metrics.BOARD_AREA.y,
        "BOARD_HEIGHT": palm_metrics.BOARD_AREA.height,
        "SYSTEM_LINE_HEIGHT": palm_metrics.LINE_HEIGHT,
        "SYSTEM_DIGIT_WIDTH": palm_metrics.DIGIT_WIDTH,
    }


def _add_for_the_st(skins: list[Skin], tables: dict[str, Table], constants: dict[str, int]) -> None:
    colour, mono = map(bitmaps.st_art, skins)
    tables |= {"art_colour": Table("u8", lz.pack(colour)), "art_mono": Table("u8", lz.pack(mono))}
    for name in ("widgets", "texts"):  # they pack to half
        data = tables.pop(name).packed()
        tables[f"packed_{name}"] = Table("u8", lz.pack(data))
        constants[f"{name.upper()}_SIZE"] = len(data)
    outline = skins[0].pointer.point(lambda index: index < 2).getbbox() or (0, 0, 1, 1)
    constants |= {
        "ART_SIZE": max(len(colour), len(mono)),
        "POINTER_SIZE": POINTER_SIZE,
        "POINTER_LINES": outline[3],
        "NOISE_BIT": NOISE_BIT,
    }
    if skins[0].game == "hexmines":
        board = hexmines_board("atari", "L")
        constants |= {"HEX_HEIGHT": board.height, "HEX_POINT_ROWS": board.height - board.pitch}
