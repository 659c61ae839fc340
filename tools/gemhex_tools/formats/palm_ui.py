"""Palm OS forms (`tFRM`) and menu bars (`MBAR`), as Palm OS 1.0 lays them out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from construct import Array, Container

from gemhex.core.charset import decode, encode
from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex_tools.formats import palm_ui_layouts as layouts
from gemhex_tools.formats.binary import build, even, parse
from gemhex_tools.formats.palm_ui_layouts import Kind, Style


@dataclass(frozen=True)
class Title:
    text: str


@dataclass(frozen=True)
class Label:
    id: int
    x: int
    y: int
    text: str
    font: int = 0


@dataclass(frozen=True)
class Button:
    id: int
    bounds: Rect
    text: str


@dataclass(frozen=True)
class PushButton:
    id: int
    bounds: Rect
    text: str
    group: int


@dataclass(frozen=True)
class Field:
    """Editable, one line, underlined."""

    id: int
    bounds: Rect
    max_chars: int


@dataclass(frozen=True)
class FormBitmap:
    x: int
    y: int
    resource_id: int


@dataclass(frozen=True)
class GraffitiShift:
    x: int
    y: int


FormObject = Title | Label | Button | PushButton | Field | FormBitmap | GraffitiShift


@dataclass(frozen=True)
class Form:
    id: int
    bounds: Rect
    modal: bool  # has a dialog's frame, and restores what it covered
    objects: Sequence[FormObject]
    menu_id: int = 0
    default_button: int = 0


@dataclass(frozen=True)
class MenuItem:
    id: int
    text: str
    shortcut: str = ""


@dataclass(frozen=True)
class PullDown:
    title: str
    title_bounds: Rect
    bounds: Rect
    items: Sequence[MenuItem]


@dataclass(frozen=True)
class MenuBar:
    menus: Sequence[PullDown]


_KINDS = {
    Title: Kind.TITLE,
    Label: Kind.LABEL,
    Button: Kind.CONTROL,
    PushButton: Kind.CONTROL,
    Field: Kind.FIELD,
    FormBitmap: Kind.BITMAP,
    GraffitiShift: Kind.GRAFFITI_SHIFT,
}


def write_form(form: Form) -> bytes:
    look = layouts.MODAL_FORM if form.modal else layouts.PLAIN_FORM
    what = f"form {form.id}"
    head = build(layouts.FORM, {**vars(form), **look, "count": len(form.objects)}, what)
    start = len(head) + len(form.objects) * layouts.OBJECT_ENTRY.sizeof()
    bodies = b""
    for each in form.objects:
        kind = _KINDS[type(each)]
        head += build(layouts.OBJECT_ENTRY, {"kind": kind, "offset": start + len(bodies)}, what)
        look = layouts.PUSH_BUTTON if isinstance(each, PushButton) else {}
        bodies += build(layouts.OBJECTS[kind], {**vars(each), **look}, what)
        if isinstance(each, Title | Label | Button | PushButton):
            bodies += even(_string(each.text))
    return head + bodies


def read_form(data: bytes) -> Form:
    """Refuses a form with objects other than those above, such as lists and check boxes."""
    head = parse(layouts.FORM, data, "the form")
    directory = Array(head.count, layouts.OBJECT_ENTRY)
    entries = parse(directory, data, "the form's list of objects", layouts.FORM.sizeof())
    objects = [_read_object(data, entry.kind, entry.offset) for entry in entries]
    modal = bool(head.window_flags & layouts.MODAL_WINDOW)
    return Form(head.id, Rect(*head.bounds), modal, objects, head.menu_id, head.default_button)


def _read_object(data: bytes, kind: int, offset: int) -> FormObject:
    if kind not in layouts.OBJECTS:
        raise InputError(f"the form has an object of kind {kind}, which we do not read")
    layout = layouts.OBJECTS[kind]
    found = parse(layout, data, "an object of the form", offset)
    match kind:
        case Kind.FIELD:
            return Field(found.id, Rect(*found.bounds), found.max_chars)
        case Kind.BITMAP:
            return FormBitmap(found.x, found.y, found.resource_id)
        case Kind.GRAFFITI_SHIFT:
            return GraffitiShift(found.x, found.y)
    text = _string_at(data, offset + layout.sizeof())
    if kind == Kind.TITLE:
        return Title(text)
    if kind == Kind.LABEL:
        return Label(found.id, found.x, found.y, text, found.font)
    if found.style == Style.BUTTON:
        return Button(found.id, Rect(*found.bounds), text)
    if found.style == Style.PUSH_BUTTON:
        return PushButton(found.id, Rect(*found.bounds), text, found.group)
    raise InputError(f"the form has a control of style {found.style}, which we do not read")


def write_menu(bar: MenuBar) -> bytes:
    head = build(layouts.MENU_BAR, {"count": len(bar.menus)}, "the menu bar")
    items_start = len(head) + len(bar.menus) * layouts.PULL_DOWN.sizeof()
    item_count = sum(len(menu.items) for menu in bar.menus)
    strings_start = items_start + item_count * layouts.MENU_ITEM.sizeof()
    strings = bytearray()
    items = b""

    def place(text: str) -> int:
        offset = strings_start + len(strings)
        strings.extend(_string(text))
        return offset

    for menu in bar.menus:
        what = f"the menu {menu.title!r}"
        offsets = {"title_offset": place(menu.title), "items_offset": items_start + len(items)}
        head += build(layouts.PULL_DOWN, {**vars(menu), **offsets, "count": len(menu.items)}, what)
        for item in menu.items:
            shortcut = encode(item.shortcut) or b"\0"
            values = {"id": item.id, "shortcut": shortcut, "text_offset": place(item.text)}
            items += build(layouts.MENU_ITEM, values, what)
    return head + items + strings


def read_menu(data: bytes) -> MenuBar:
    count = parse(layouts.MENU_BAR, data, "the menu bar").count
    menus = parse(Array(count, layouts.PULL_DOWN), data, "a menu", layouts.MENU_BAR.sizeof())
    if sum(menu.count for menu in menus) * layouts.MENU_ITEM.sizeof() > len(data):
        raise InputError("the menu bar is too short for its items")
    return MenuBar([_read_pull_down(data, menu) for menu in menus])


def _read_pull_down(data: bytes, menu: "Container[Any]") -> PullDown:
    entries = parse(Array(menu.count, layouts.MENU_ITEM), data, "a menu item", menu.items_offset)
    items = [
        MenuItem(each.id, _string_at(data, each.text_offset), decode(each.shortcut.strip(b"\0")))
        for each in entries
    ]
    title = _string_at(data, menu.title_offset)
    return PullDown(title, Rect(*menu.title_bounds), Rect(*menu.bounds), items)


def _string(text: str) -> bytes:
    if "\0" in text:
        raise InputError(f"{text!r} has a NUL, which would end it early")
    return encode(text) + b"\0"


def _string_at(data: bytes, offset: int) -> str:
    end = data.find(0, offset)
    if end < 0:
        raise InputError("a text runs past the end of its resource")
    return decode(data[offset:end])
