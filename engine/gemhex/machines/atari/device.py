"""A game on the ST: mouse, keyboard, and dialogs that we draw ourselves."""

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.ids import Padding
from gemhex.core.inputs import GESTURES, KEY_NAMES, Buttons, Key, Pointer
from gemhex.core.shell_ids import Action, Dialog
from gemhex.forms.form import Form, Kind, Widget
from gemhex.graphics.canvas import Canvas
from gemhex.graphics.fonts import CAPITAL_HEIGHT
from gemhex.graphics.palette import FACE, OUTLINE, TEXT, Style
from gemhex.machines.atari import charset
from gemhex.play.device import Device
from gemhex.shell.play_screen import draw_play_screen, note_rect

_MOVES = {"up": -1, "left": -1, "down": 1, "right": 1, "tab": 1}


class AtariDevice(Device):
    def _switch_on(self) -> None:
        self.pointer = Pointer(160, 100)
        self._escaped = False  # the last input was an Esc in a dialog
        self._dragging = False  # with the right button, from the play screen
        self._new_dialog()

    def _new_dialog(self) -> None:
        self.pressed: Widget | None = None
        self.focus = self.form.of_kind(Kind.BUTTON)[0]

    def wait(self) -> None:
        """Only the clock moves, and the comparison takes that from the machine."""

    def _point(self, now: Pointer) -> None:
        self._dragging &= now.buttons == self.pointer.buttons
        if self._dragging:
            self._drag_to(self.cell_at(now))
        went_down = now.buttons & ~self.pointer.buttons
        self._escaped &= not went_down
        note = note_rect(self.skin, self.app)
        control, option = self.form.control_at(now.x, now.y) or (None, 0)
        if self.pressed:
            if not now.buttons & Buttons.LEFT:
                pressed, self.pressed = self.pressed, None
                if control is pressed:
                    self.app.act(pressed.target)
        elif not went_down:
            return
        elif control and now.buttons == Buttons.LEFT:
            self.focus = control
            if control.kind is Kind.BUTTON:
                self.pressed = control
            else:
                self.app.choose(control.target, option)
        elif not self.app.dialogs and note and note.holds(now.x, now.y) and self.app.note_action():
            self.app.act(self.app.note_action())
        elif not self.app.dialogs:
            self.app.cursor = None
            self._begin_stroke(self.cell_at(now))
            self.app.point(GESTURES[now.buttons], self.cell_at(now))
            self._dragging = now.buttons == Buttons.RIGHT and not self.app.dialogs
        else:
            self.app.act(self.form.clicks[went_down == Buttons.RIGHT])

    def _type(self, code: int) -> None:
        character = Key(code).character
        if character not in charset.CHARACTERS:
            raise InputError(f"an ST has no key for {character!r}")
        self.pressed, self._dragging = None, False
        app, form, name = self.app, self.form, KEY_NAMES.get(code)
        fields = form.of_kind(Kind.FIELD)
        on_choice = self.focus.kind is Kind.CHOICE
        again, self._escaped = self._escaped, name == "escape" and bool(app.dialogs)
        if not app.dialogs:
            act = app.act_after_escape if again and name == "escape" else app.act
            act(self.skin.ui.keys.get(ord(chr(code).lower()), Action.NONE))
        elif fields and (name == "backspace" or code >= ord(" ")):
            entry = fields[0].target
            text = app.dialogs.entries[entry]
            text = text[:-1] if name == "backspace" else charset.typed_on(text, character)
            app.dialogs.entries[entry] = text[: entry.role.length]
        elif on_choice and name in ("left", "right", "space"):
            option = (self.chosen(self.focus) + _MOVES.get(name, 1)) % self.focus.count
            app.choose(self.focus.target, option)
        elif name in _MOVES:
            controls = form.of_kind(Kind.BUTTON, Kind.CHOICE)
            self.focus = controls[(controls.index(self.focus) + _MOVES[name]) % len(controls)]
        elif name in ("return", "space"):
            app.act((form.of_kind(Kind.BUTTON)[0] if on_choice else self.focus).target)
        elif name == "escape":
            app.act(form.escape)

    def picture(self, pointer: bool = True) -> Image.Image:
        canvas = draw_play_screen(self.skin, self.app)
        for button in self.skin.ui.forms[Dialog.PLAY].of_kind(Kind.BUTTON):
            self._draw_control(canvas, button)
        if self.app.dialogs:
            self._draw_dialog(canvas, self.form)
        if pointer:
            canvas.pointer(self.pointer.x, self.pointer.y)
        return canvas.picture()

    def _draw_control(self, canvas: Canvas, widget: Widget) -> None:
        for option, part in enumerate(widget.parts()):
            is_button = widget.kind is Kind.BUTTON
            down = widget is self.pressed if is_button else option == self.chosen(widget)
            style = Style.PRESSED if down else Style.BUTTON
            canvas.box(part, style)
            canvas.centred(widget.texts[option], part, self.skin.styles[style][TEXT])

    def _draw_dialog(self, canvas: Canvas, form: Form) -> None:
        styles = self.skin.styles
        for widget in form.widgets:
            x, y, _, height = widget.rect
            if widget.kind is Kind.BOX:
                canvas.box(widget.rect, widget.style)
            elif widget.kind is Kind.TILE:
                canvas.tile(widget.target, x, y)
            elif widget.kind is Kind.TEXT:
                canvas.text(list(widget.texts), x, y, styles[widget.style][TEXT])
            elif widget.kind is Kind.VALUE:
                self._draw_value(canvas, widget)
            elif widget.kind is Kind.FIELD:
                canvas.box(widget.rect, Style.FIELD)
                text = self.app.dialogs.entries[widget.target] + "_"
                top = y + (height - CAPITAL_HEIGHT) // 2
                canvas.text([text], x + 4, top, styles[Style.FIELD][TEXT])
            else:
                self._draw_control(canvas, widget)
                focused = widget is self.focus
                ring = styles[Style.FOCUS][OUTLINE] if focused else styles[Style.DIALOG][FACE]
                canvas.ring(widget.rect.grown(1), ring)

    def _draw_value(self, canvas: Canvas, widget: Widget) -> None:
        x, y, width, _ = widget.rect
        for row, text in enumerate(self.value_texts(widget)):
            is_new = widget.count > 1 and row == self.app.dialogs.new_place
            ink = self.skin.styles[Style.ACCENT if is_new else widget.style][TEXT]
            left = x + width - canvas.width(text) if widget.padding is Padding.BLANKS_BEFORE else x
            canvas.text([text], left, y + row * self.skin.font.line, ink)
