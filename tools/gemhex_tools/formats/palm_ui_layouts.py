"""The bytes of forms and menus. Padding stands for what Palm OS fills in when it loads them."""

from enum import IntEnum

from construct import Array, Bytes, Default, Int8ub, Int16sb, Int16ub, Int32ub, Padding, Struct


class Kind(IntEnum):
    FIELD = 0
    CONTROL = 1
    BITMAP = 4
    LABEL = 8
    TITLE = 9
    GRAFFITI_SHIFT = 11


class Style(IntEnum):
    BUTTON = 0
    PUSH_BUTTON = 1


MODAL_WINDOW = 0x2000
_FORM_WINDOW = 0x1200  # focusable, a dialog
_DIALOG_FRAME = 0x0302  # corners of 3 pixels, 2 pixels wide
_USABLE = 0x8000
_SAVE_BEHIND = 0x0800
_CONTROL = _USABLE | 0x4800  # enabled, anchored on the left
_ROUND_FRAME = 0x0100
_FIELD = _USABLE | 0x3240  # editable, one line, with a cursor and a dotted underline

PLAIN_FORM = {"window_flags": _FORM_WINDOW, "frame": 0, "attributes": _USABLE}
MODAL_FORM = {
    "window_flags": _FORM_WINDOW | MODAL_WINDOW,
    "frame": _DIALOG_FRAME,
    "attributes": _USABLE | _SAVE_BEHIND,
}
PUSH_BUTTON = {"attributes": _CONTROL, "style": Style.PUSH_BUTTON}

_RECT = Array(4, Int16sb)

FORM = Struct(
    Padding(8),
    "window_flags" / Int16ub,
    "bounds" / _RECT,
    Padding(12),
    "frame" / Int16ub,
    Padding(8),
    "id" / Int16ub,
    "attributes" / Int16ub,
    Padding(12),
    "default_button" / Int16ub,
    "help_id" / Default(Int16ub, 0),
    "menu_id" / Int16ub,
    "count" / Int16ub,
    Padding(4),
)
OBJECT_ENTRY = Struct("kind" / Int8ub, Padding(1), "offset" / Int32ub)
# The text of a control, label or title follows it.
OBJECTS: "dict[int, Struct]" = {
    Kind.FIELD: Struct(
        "id" / Int16ub,
        "bounds" / _RECT,
        "attributes" / Default(Int16ub, _FIELD),
        Padding(16),
        "max_chars" / Int16ub,
        Padding(8),
        "font" / Default(Int8ub, 0),
        Padding(1),
    ),
    Kind.CONTROL: Struct(
        "id" / Int16ub,
        "bounds" / _RECT,
        Padding(4),
        "attributes" / Default(Int16ub, _CONTROL | _ROUND_FRAME),
        "style" / Default(Int8ub, Style.BUTTON),
        "font" / Default(Int8ub, 0),
        "group" / Default(Int8ub, 0),
        Padding(1),
    ),
    Kind.BITMAP: Struct(
        "attributes" / Default(Int16ub, _USABLE),
        "x" / Int16sb,
        "y" / Int16sb,
        "resource_id" / Int16ub,
    ),
    Kind.LABEL: Struct(
        "id" / Int16ub,
        "x" / Int16sb,
        "y" / Int16sb,
        "attributes" / Default(Int16ub, _USABLE),
        "font" / Int8ub,
        Padding(5),
    ),
    Kind.TITLE: Struct(Padding(12)),
    Kind.GRAFFITI_SHIFT: Struct("x" / Int16sb, "y" / Int16sb),
}

MENU_BAR = Struct(
    Padding(20),
    "current_item" / Default(Int16sb, -1),
    Padding(4),
    "count" / Int16ub,
    Padding(4),
)
PULL_DOWN = Struct(
    Padding(4),
    "bounds" / _RECT,
    Padding(4),
    "title_bounds" / _RECT,
    "title_offset" / Int32ub,
    "count" / Int16ub,
    "items_offset" / Int32ub,
)
MENU_ITEM = Struct("id" / Int16ub, "shortcut" / Bytes(1), Padding(1), "text_offset" / Int32ub)
