"""The bytes of forms, menus and alerts. Padding is what Palm OS fills in, or we do not need."""

from enum import IntEnum

from construct import Array, Bytes, Default, Int8ub, Int16sb, Int16ub, Int32ub, Padding, Struct


class Kind(IntEnum):
    FIELD = 0
    CONTROL = 1
    LIST = 2
    TABLE = 3
    BITMAP = 4
    LINE = 5
    FRAME = 6
    RECTANGLE = 7
    LABEL = 8
    TITLE = 9
    POPUP = 10
    GRAFFITI_SHIFT = 11
    GADGET = 12
    SCROLL_BAR = 13


class Style(IntEnum):
    BUTTON = 0
    PUSH_BUTTON = 1
    CHECK_BOX = 2
    POPUP_TRIGGER = 3
    SELECTOR_TRIGGER = 4
    REPEATING_BUTTON = 5
    SLIDER = 6
    FEEDBACK_SLIDER = 7


MODAL_WINDOW = 0x2000
GRAPHICAL_CONTROL = 0x0040
HIDDEN_MENU = 0x8000  # in its count of items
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
# Objects that we never build, as far as `extract` shows them.
FOREIGN_OBJECTS: "dict[int, Struct]" = {
    Kind.LIST: Struct("id" / Int16ub, "bounds" / _RECT, Padding(6), "count" / Int16ub, Padding(14)),
    Kind.TABLE: Struct(
        "id" / Int16ub, "bounds" / _RECT, Padding(2), "columns" / Int16ub, "rows" / Int16ub
    ),
    Kind.POPUP: Struct("control_id" / Int16ub, "list_id" / Int16ub),
    Kind.GADGET: Struct("id" / Int16ub, Padding(2), "bounds" / _RECT),
    Kind.SCROLL_BAR: Struct("bounds" / _RECT, "id" / Int16ub),
}
GRAPHIC = Struct(Padding(10), "bitmap" / Int16ub)  # a control with a picture in place of a text

# Its title, message and buttons follow it.
ALERT = Struct("kind" / Int16ub, "help_id" / Int16ub, "count" / Int16ub, "default_button" / Int16ub)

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
