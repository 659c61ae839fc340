"""Palm strings, alerts, menus and forms as text for people to read.

`formats.palm_ui` reads only what we build. Other people's forms have every kind of object.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from construct import Array, Construct, Int16ub, Int32ub

from gemhex.core.charset import decode
from gemhex.core.errors import InputError
from gemhex_tools.formats import palm_ui_layouts as layouts
from gemhex_tools.formats.binary import decode_name, parse
from gemhex_tools.formats.palm_ui_layouts import Kind, Style
from gemhex_tools.inspection.report import printable

_ALERT_KINDS = dict(enumerate(("information", "confirmation", "warning", "error")))
_STYLES = {each.value: each.name.lower().replace("_", " ") for each in Style}
_KINDS = {each.value: each.name.lower().replace("_", " ") for each in Kind}


def resource_text(type_: str, data: bytes) -> str:
    """`type_` is one of `TEXT_TYPES`. The only control codes left are line feeds and tabs."""
    lines = _READERS[type_](_Resource(data))
    return "".join("\t".join(map(printable, line.split("\t"))) + "\n" for line in lines)


class _Resource:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.offset = 0  # of what follows the last thing read
        self._allowance = 4 * len(data)

    def read(self, layout: "Construct[Any, Any]", what: str, offset: int | None = None) -> Any:
        start = self.offset if offset is None else offset
        found = parse(layout, self.data, what, start)
        self._advance(start, layout.sizeof())
        return found

    def string(self, offset: int | None = None) -> str:
        start = self.offset if offset is None else offset
        end = self.data.find(0, start)
        if end < 0:
            raise InputError("a text runs past the end of its resource")
        self._advance(start, end + 1 - start)
        return decode(self.data[start:end])

    def quoted(self, offset: int | None = None) -> str:
        return '"' + re.sub(r"\r\n?|\n", r"\\n", self.string(offset)) + '"'

    def _advance(self, start: int, size: int) -> None:
        # Offsets that all lead to one long text would make a small resource a huge file.
        self._allowance -= size
        if self._allowance < 0:
            raise InputError("the parts of the resource overlap")
        self.offset = start + size


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def _string(resource: _Resource) -> list[str]:
    return _lines(decode_name(resource.data))


def _string_list(resource: _Resource) -> Iterator[str]:
    yield f"prefix {resource.quoted()}"
    for _ in range(resource.read(Int16ub, "the list of strings")):
        yield resource.quoted()


def _categories(resource: _Resource) -> list[str]:
    return decode(resource.data.rstrip(b"\0")).split("\0")


def _alert(resource: _Resource) -> Iterator[str]:
    alert = resource.read(layouts.ALERT, "the alert")
    kind = _ALERT_KINDS.get(alert.kind, "unknown")
    yield f"{kind} alert {resource.quoted()}" + _details(help=alert.help_id)
    yield from ("", *_lines(resource.string()), "")
    for number in range(alert.count):
        default = ", default" if number == alert.default_button else ""
        yield f"button {resource.quoted()}{default}"


def _menu_bar(resource: _Resource) -> Iterator[str]:
    count = resource.read(layouts.MENU_BAR, "the menu bar").count
    for menu in resource.read(Array(count, layouts.PULL_DOWN), "a menu"):
        yield f"menu {resource.quoted(menu.title_offset)}"
        items = Array(menu.count & ~layouts.HIDDEN_MENU, layouts.MENU_ITEM)
        for item in resource.read(items, "a menu item", menu.items_offset):
            text = resource.quoted(item.text_offset)
            shortcut = _details(shortcut=decode_name(item.shortcut))
            yield "  separator" if text == '"-"' else f"  item {item.id} {text}{shortcut}"


def _form(resource: _Resource) -> Iterator[str]:
    form = resource.read(layouts.FORM, "the form")
    modal = "modal " if form.window_flags & layouts.MODAL_WINDOW else ""
    details = _details(menu=form.menu_id, help=form.help_id, default_button=form.default_button)
    yield f"{modal}form {form.id}{_place(form)}{details}"
    directory = Array(form.count, layouts.OBJECT_ENTRY)
    for entry in resource.read(directory, "the form's list of objects"):
        yield from ("  " + line for line in _object(resource, entry.kind, entry.offset))


def _object(resource: _Resource, kind: int, offset: int) -> Iterator[str]:
    name = _KINDS.get(kind, f"object of kind {kind}")
    layout = layouts.OBJECTS.get(kind) or layouts.FOREIGN_OBJECTS.get(kind)
    if layout is None:
        yield name
        return
    found = resource.read(layout, "an object of the form", offset)
    text = details = ""
    match kind:
        case Kind.TITLE | Kind.LABEL:
            text = " " + resource.quoted()
        case Kind.CONTROL:
            name = _STYLES.get(found.style, f"control of style {found.style}")
            if found.style < Style.SLIDER:
                details = _details(group=found.group)
                if found.attributes & layouts.GRAPHICAL_CONTROL:
                    details += _details(bitmap=resource.read(layouts.GRAPHIC, name, offset).bitmap)
                else:
                    text = " " + resource.quoted()
        case Kind.FIELD:
            details = _details(max_characters=found.max_chars)
        case Kind.BITMAP:
            name += f" {found.resource_id}"
        case Kind.POPUP:
            details = _details(trigger=found.control_id, list=found.list_id)
        case Kind.TABLE:
            details = _details(columns=found.columns, rows=found.rows)
    number = f" {found.id}" if "id" in found else ""
    yield f"{name}{number}{text}{_place(found)}{details}"
    if kind == Kind.LIST:
        resource.read(Array(found.count, Int32ub), "a list")  # room for pointers to its texts
        for _ in range(found.count):
            yield "  " + resource.quoted()


def _place(found: Any) -> str:
    if "bounds" in found:
        return " at {},{} size {}x{}".format(*found.bounds)
    return f" at {found.x},{found.y}" if "x" in found else ""


def _details(**values: object) -> str:
    return "".join(f", {key.replace('_', ' ')} {value}" for key, value in values.items() if value)


_READERS: dict[str, Callable[[_Resource], Iterable[str]]] = {
    **dict.fromkeys(("tSTR", "tAIN", "tver", "taic"), _string),
    "tSTL": _string_list,
    "tAIS": _categories,
    "Talt": _alert,
    "MBAR": _menu_bar,
    "tFRM": _form,
}
TEXT_TYPES = frozenset(_READERS)
