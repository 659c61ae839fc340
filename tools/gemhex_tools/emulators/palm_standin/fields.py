"""The Field Manager, for fields of one line."""

from gemhex.core.inputs import NAMED_KEYS
from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.emulators.palm_standin.calls import call
from gemhex_tools.emulators.palm_standin.events import Events, Kind
from gemhex_tools.emulators.palm_standin.forms import Forms
from gemhex_tools.emulators.palm_standin.machine import Machine, Violation
from gemhex_tools.emulators.palm_standin.widgets import Widget
from gemhex_tools.formats.palm_ui import Field

_IGNORED_KEYS = {NAMED_KEYS[name] for name in ("tab", "return", "up", "down")}


class Fields:
    def __init__(self, machine: Machine, events: Events, forms: Forms) -> None:
        self._machine, self._events, self._forms = machine, events, forms

    @call(Trap.FldInsert, "IIH", "B")
    def insert(self, handle: int, address: int, length: int) -> bool:
        widget = self._forms.widgets[handle]
        inserted = self._insert(widget, self._machine.read(address, length).decode("latin-1"))
        if inserted:
            self._events.post(Kind.FIELD_CHANGED, _field(widget).id)
        return inserted

    @call(Trap.FldGetTextPtr, "I", "P")
    def text_address(self, handle: int) -> int:
        widget = self._forms.widgets[handle]
        _field(widget)
        if widget.text is not None and not widget.text_address:
            widget.text_address = self._machine.lend(widget.text.encode("latin-1") + b"\0")
        return widget.text_address

    def take_key(self, widget: Widget, code: int) -> bool:
        text = widget.text or ""
        if code == NAMED_KEYS["backspace"]:
            if widget.caret:
                widget.caret -= 1
                self._set_text(widget, text[: widget.caret] + text[widget.caret + 1 :])
        elif code == NAMED_KEYS["left"]:
            widget.caret = max(0, widget.caret - 1)
        elif code == NAMED_KEYS["right"]:
            widget.caret = min(len(text), widget.caret + 1)
        elif ord(" ") <= code <= 0xFF:
            self._insert(widget, chr(code))
        else:
            return code in _IGNORED_KEYS
        return True

    def _insert(self, widget: Widget, addition: str) -> bool:
        old = widget.text or ""
        new = old[: widget.caret] + addition + old[widget.caret :]
        if len(new) > _field(widget).max_chars or not addition:
            return False
        widget.caret += len(addition)
        self._set_text(widget, new)
        return True

    def _set_text(self, widget: Widget, text: str) -> None:
        if widget.text_address:
            self._machine.reclaim(widget.text_address)
        widget.text, widget.text_address = text, 0
        self._forms.painter.widget(widget)


def _field(widget: Widget) -> Field:
    if not isinstance(widget.resource, Field):
        raise Violation("the object is not a field")
    return widget.resource
