"""FrmDispatchEvent: the program's handler first, then what a form does by itself."""

from gemhex_tools.emulators.palm.keys import KeyEvent
from gemhex_tools.emulators.palm.traps import COMMAND_MODIFIER, MENU_KEY, Trap
from gemhex_tools.emulators.palm_standin.calls import Sleeping, call
from gemhex_tools.emulators.palm_standin.events import Event, Events, Kind
from gemhex_tools.emulators.palm_standin.fields import Fields
from gemhex_tools.emulators.palm_standin.forms import Forms
from gemhex_tools.emulators.palm_standin.machine import Violation
from gemhex_tools.emulators.palm_standin.processor import Processor
from gemhex_tools.emulators.palm_standin.widgets import Form, Widget
from gemhex_tools.formats import palm_ui as ui

TITLE_OPENS_MENU = 0x0350


class Dispatch:
    def __init__(
        self, processor: Processor, version: int, events: Events, forms: Forms, fields: Fields
    ) -> None:
        self._processor, self._version = processor, version
        self._events, self._forms, self._fields = events, forms, fields

    @call(Trap.FrmDispatchEvent, "I", "B")
    def dispatch(self, address: int) -> Sleeping[bool]:
        event = self._events.read(address)
        form = self._forms.active
        if event.kind == Kind.FORM_UPDATE:
            form = next((f for f in self._forms.forms if f.resource.id == event.data[0]), None)
        if form is None:
            return False
        if not form.handler:
            raise Violation(f"form {form.resource.id} has no handler, which is fatal before 3.5")
        stack_pointer = self._processor.stack_pointer
        handled = yield from self._processor.run(form.handler, stack_pointer, address.to_bytes(4))
        return bool(handled & 0xFF) or (yield from self._handle(form, event))

    def _handle(self, form: Form, event: Event) -> Sleeping[bool]:
        match event.kind:
            case Kind.PEN_DOWN if event.point:
                return self._touch(form, event.point)
            case Kind.KEY_DOWN if form.focus and not event.data[2] & COMMAND_MODIFIER:
                return self._fields.take_key(form.focus, event.data[0])
            case Kind.CONTROL_ENTER | Kind.FIELD_ENTER:
                return (yield from self._enter(form, event.data[0]))
            case Kind.TITLE_ENTER:
                yield from self._follow_title(form)
                return True
            case Kind.TITLE_SELECT if self._version >= TITLE_OPENS_MENU:
                self._events.enqueue_key(KeyEvent(MENU_KEY, 0, COMMAND_MODIFIER))
                return True
            case Kind.FORM_UPDATE:
                self._forms.draw(form.window.handle)
                return True
        return False

    def _touch(self, form: Form, point: tuple[int, int]) -> bool:
        widget = next((each for each in form.widgets if each.bounds.holds(*point)), None)
        match widget.resource if widget else None:
            case ui.Button(id=control) | ui.PushButton(id=control):
                self._events.post(Kind.CONTROL_ENTER, control)
                return True
            case ui.Title():
                self._events.post(Kind.TITLE_ENTER, form.resource.id)
                return True
            case ui.Field(id=field):
                self._events.post(Kind.FIELD_ENTER, field)
        return False

    def _enter(self, form: Form, object_id: int) -> Sleeping[bool]:
        for widget in form.widgets:
            match widget.resource:
                case ui.Button(id=found) | ui.PushButton(id=found) if found == object_id:
                    return (yield from self._follow_control(widget, object_id))
                case ui.Field(id=found) if found == object_id:
                    form.focus, widget.caret = widget, len(widget.text or "")
                    yield from self._events.follow_pen()
                    return True
        return False

    def _follow_control(self, widget: Widget, control: int) -> Sleeping[bool]:
        painter = self._forms.painter
        framed = widget.bounds.grown(1)  # the frame does not take a pen, but keeps one
        for _ in self._events.follow_pen():
            painter.widget(widget, pressed=framed.holds(*self._events.pen))
            yield
        selected = framed.holds(*self._events.pen)
        if selected and isinstance(widget.resource, ui.PushButton):
            self._push(widget, widget.resource.group)
        painter.widget(widget)
        if selected:
            self._events.post(Kind.CONTROL_SELECT, control, 0, 0, widget.on << 8)
        else:
            self._events.post(Kind.CONTROL_EXIT, control)
        return selected

    def _push(self, pushed: Widget, group: int) -> None:
        for other in pushed.form.widgets if group else ():
            if isinstance(other.resource, ui.PushButton) and other.resource.group == group:
                other.on = False
                self._forms.painter.widget(other)
        pushed.on = not pushed.on

    def _follow_title(self, form: Form) -> Sleeping[None]:
        """Unlike a control, a title is not let go by a pen that was up before it could look."""
        title = next(each for each in form.widgets if isinstance(each.resource, ui.Title))
        opens_menu = self._version >= TITLE_OPENS_MENU
        area, selected = title.bounds._replace(height=title.bounds.height + opens_menu), True
        for _ in self._events.follow_pen():
            selected = area.holds(*self._events.pen)
            yield
        if selected and (opens_menu or not form.resource.modal):
            self._events.post(Kind.TITLE_SELECT, form.resource.id)
