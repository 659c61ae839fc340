"""The Form Manager's calls that make, show and change forms."""

from gemhex.graphics.palette import WHITE
from gemhex_tools.emulators.palm.application import Application
from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.emulators.palm_standin.calls import Handles, Heap, call
from gemhex_tools.emulators.palm_standin.canvas import Canvas
from gemhex_tools.emulators.palm_standin.events import Events, Kind
from gemhex_tools.emulators.palm_standin.machine import Machine, Violation
from gemhex_tools.emulators.palm_standin.services import Device
from gemhex_tools.emulators.palm_standin.widgets import Form, Painter, Widget
from gemhex_tools.emulators.palm_standin.windows import Window, Windows
from gemhex_tools.formats import palm_ui as ui


class Forms:
    def __init__(
        self,
        machine: Machine,
        application: Application,
        device: Device,
        heap: Heap,
        canvas: Canvas,
        windows: Windows,
        events: Events,
    ) -> None:
        self._machine, self._application, self._device = machine, application, device
        self._heap, self._canvas, self._windows, self._events = heap, canvas, windows, events
        self.painter = Painter(canvas, application)
        self.forms = Handles[Form](machine, "a form", 0x300000)
        self.widgets = Handles[Widget](machine, "an object of a form", 0x400000)
        self.active: Form | None = None

    def check_tidy(self) -> None:
        self.forms.check_none_left("a form is not deleted at the end; it was made")

    @call(Trap.FrmInitForm, "H", "P")
    def make(self, form_id: int) -> int:
        if form_id not in self._application.forms:
            raise Violation(f"there is no form {form_id}")
        resource = self._application.forms[form_id]
        form = Form(resource, Window(resource.bounds))
        form.window.handle = self.forms.add(form)
        form.widgets = [Widget(form, each) for each in resource.objects]
        for widget in form.widgets:
            widget.handle = self.widgets.add(widget)
        self._heap.take(self._size(form))
        return form.window.handle

    @call(Trap.FrmDeleteForm, "I")
    def delete(self, handle: int) -> None:
        form = self.forms[handle]
        if form.drawn and form.resource.modal:
            raise Violation("the dialog is still on the screen")
        for widget in form.widgets:
            self.widgets.remove(widget.handle)
            if widget.text_address:
                self._machine.reclaim(widget.text_address)
        self.forms.remove(handle)
        self._heap.give_back(self._size(form))
        if form is self.active:
            self.active = self._windows.drawn_on = None

    @call(Trap.FrmSetActiveForm, "I")
    def activate(self, handle: int) -> None:
        self.active = self.forms[handle]
        self._windows.drawn_on = self.active.window
        self._windows.activate(self.active.window)

    @call(Trap.FrmSetEventHandler, "II")
    def set_handler(self, handle: int, handler: int) -> None:
        self.forms[handle].handler = handler

    @call(Trap.FrmGetWindowHandle, "I", "P")
    def window_handle(self, handle: int) -> int:
        return self.forms[handle].window.handle

    @call(Trap.FrmDrawForm, "I")
    def draw(self, handle: int) -> None:
        form = self.forms[handle]
        self._windows.check_uncovered()
        size = self._canvas.bytes_in(form.area)
        saves = self._device.saves_behind and self._heap.has_room(size)
        if form.resource.modal and not form.drawn and saves:
            form.behind = self._canvas.copy(form.area)
            self._heap.take(size)
        form.drawn = True
        form.window.texts.clear()
        self.painter.form(form)

    @call(Trap.FrmEraseForm, "I")
    def erase(self, handle: int) -> None:
        form = self.forms[handle]
        if not form.drawn:
            raise Violation("the form is not on the screen")
        form.drawn = False
        if form.behind:
            self._canvas.paste(form.behind, *form.area[:2])
            self._heap.give_back(self._canvas.bytes_in(form.area))
            form.behind = None
            return
        self._canvas.fill(form.area, WHITE)
        for uncovered in self.forms:
            if uncovered.drawn:
                self._events.post(Kind.FORM_UPDATE, uncovered.resource.id, 0x8000)

    @call(Trap.FrmGetObjectPtr, "IH", "P")
    def object_handle(self, handle: int, index: int) -> int:
        return self._widget_at(handle, index).handle

    @call(Trap.FrmSetFocus, "IH")
    def set_focus(self, handle: int, index: int) -> None:
        widget = self._widget_at(handle, index)
        if not isinstance(widget.resource, ui.Field):
            raise Violation(f"object {index} is not a field")
        widget.form.focus = widget

    @call(Trap.CtlSetValue, "Ih")
    def set_value(self, handle: int, value: int) -> None:
        widget = self.widgets[handle]
        if not isinstance(widget.resource, ui.PushButton):
            raise Violation("the object is not a push button")
        widget.on = bool(value)
        self.painter.widget(widget)

    def _widget_at(self, handle: int, index: int) -> Widget:
        widgets = self.forms[handle].widgets
        if index >= len(widgets):
            raise Violation(f"the form has {len(widgets)} objects, so none at index {index}")
        return widgets[index]

    def _size(self, form: Form) -> int:
        texts = sum(e.max_chars + 1 for e in form.resource.objects if isinstance(e, ui.Field))
        return len(self._application.resources["tFRM", form.resource.id]) + texts
