"""A game on the Palm: the pen, Graffiti, and what the system does with native forms."""

from PIL import Image

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.ids import Command, Padding
from gemhex.core.inputs import NAMED_KEYS, Gesture, HardKey, Input, Key, Pointer
from gemhex.core.shell_ids import Choice, Dialog
from gemhex.forms.form import Kind, Widget
from gemhex.machines.palm.chrome import draw_form
from gemhex.machines.palm.keys import Keys
from gemhex.machines.palm.metrics import (
    BOLD,
    DIALOG_FRAME,
    DIGIT_WIDTH,
    LINE_HEIGHT,
    TITLE_BAR,
    TITLE_PADDING,
    TITLE_RULE,
    WIDEST_TITLE,
)
from gemhex.play.device import Device
from gemhex.shell.play_screen import draw_play_screen, note_rect


class PalmDevice(Device):
    def _switch_on(self) -> None:
        self.pointer = Pointer(0, 0)
        self._tracked: tuple[Widget, int] | None = None
        self.pen_on_board = False
        self._held_on: Cell | None = None
        self.keys = Keys(self.app, self.skin)
        self._new_dialog()

    def _new_dialog(self) -> None:
        self.focus = next(iter(self.form.of_kind(Kind.FIELD)), None)

    def wait(self) -> None:
        pressed = self.pen_on_board or self.keys.centre_is_down
        if pressed and self.app.cursor and not self.app.held:
            self.app.held, self._held_on = True, self.app.cursor

    def _point(self, now: Pointer) -> None:
        if now.buttons and not self.pointer.buttons:
            self._pen_down(now)
        if now.buttons and self.pen_on_board:
            self._follow_pen(self.cell_at(now))
        if self.pointer.buttons and not now.buttons:
            self._pen_up()

    def _follow_pen(self, cell: Cell | None) -> None:
        """A hold stays one. It slides only to where it would do the same."""
        app, first = self.app, self._held_on
        if app.choices[Choice.MODE] and self._drag_to(cell):
            app.cursor, app.held = None, False
            return
        alike = cell and first and app.hold_marks(first) and app.hold_marks(cell)
        app.cursor = cell if not app.held or cell == first or alike else None

    def _pen_down(self, now: Pointer) -> None:
        app = self.app
        self.keys.cancel()
        self._tracked = self.form.control_at(now.x, now.y)
        for field in self.form.of_kind(Kind.FIELD):
            if field.rect.holds(now.x, now.y):
                self.focus = field
        title = TITLE_BAR._replace(width=BOLD.width(self.form.title) + TITLE_PADDING)
        if not self._tracked and not app.dialogs and not title.holds(now.x, now.y):
            note = note_rect(self.skin, app)
            app.cursor = None  # the five-way's
            self._begin_stroke(self.cell_at(now))
            self.pen_on_board = not self.keys.tap_note(bool(note and note.holds(now.x, now.y)))

    def _pen_up(self) -> None:
        app, tracked = self.app, self._tracked
        cell, held = app.cursor if self.pen_on_board else None, app.held
        if self.pen_on_board:
            app.cursor, app.held = None, False
        self._tracked, self.pen_on_board = None, False
        if tracked:
            widget, option = tracked
            if not widget.parts()[option].grown(1).holds(self.pointer.x, self.pointer.y):
                return
            if widget.kind is Kind.BUTTON:
                app.act(widget.target)
            else:
                app.choose(widget.target, option)
        elif cell:
            tap = Gesture.SECONDARY if app.choices[Choice.MODE] else Gesture.PRIMARY
            app.point(Gesture.BOTH if held else tap, cell)

    @property
    def pen_on_control(self) -> bool:
        return self._tracked is not None

    def system_follows(self, event: Input) -> bool:
        """Whether the system would track this stroke itself. It then sees only where the pen is
        now, so such input cannot wait in a queue.
        """
        if not isinstance(event, Pointer):
            return False
        if self.pointer.buttons:
            return bool(event.buttons or self._tracked)
        fields = (field.rect for field in self.form.of_kind(Kind.FIELD))
        in_field = any(rect.holds(event.x, event.y) for rect in fields)
        return in_field or self.form.control_at(event.x, event.y) is not None

    def _need_pen_up(self) -> None:
        if self.pointer.buttons:
            raise InputError("the Palm has one pen: release it first")

    def _type(self, code: int) -> None:
        self._need_pen_up()
        if code < ord(" ") and code != NAMED_KEYS["backspace"]:
            raise InputError("on the Palm, a key is a character, space or backspace")
        if self.focus:
            entry, entries = self.focus.target, self.app.dialogs.entries
            text = entries[entry] + Key(code).character if code >= ord(" ") else entries[entry][:-1]
            entries[entry] = text[: entry.role.length]

    def _push(self, key: HardKey) -> None:
        """A pen on the board comes first. Elsewhere the system may be following it."""
        if not self.pen_on_board:
            self._need_pen_up()
            self.keys.take(key)

    def choose_menu(self, action: Command | None) -> None:
        """Only the play screen has a menu."""
        self._need_pen_up()
        if self.keys.centre_is_down:
            raise InputError("release the centre button first")
        if action is not None and not self.app.dialogs:
            self.app.act(action)
            self.app.saver.keep_if_rank_lost()
            self._new_dialog()

    def leave(self) -> None:
        self._need_pen_up()
        super().leave()

    def written(self) -> list[tuple[int, int, str]]:
        """The texts that the game writes into the open dialog, relative to its corner."""
        form, texts = self.form, []
        for widget in form.of_kind(Kind.VALUE):
            x, y, width, _ = widget.rect.moved(-form.rect.x, -form.rect.y)
            for row, text in enumerate(self.value_texts(widget)):
                left = (
                    x + width - DIGIT_WIDTH * len(text)
                    if widget.padding is Padding.BLANKS_BEFORE
                    else x
                )
                texts.append((left, y + LINE_HEIGHT * row, text))
        return [item for item in texts if item[2]]

    def system_areas(self) -> list[Rect]:
        play = self.skin.ui.forms[Dialog.PLAY]
        areas = [WIDEST_TITLE, TITLE_RULE]
        areas += [widget.rect.grown(1) for widget in play.of_kind(Kind.BUTTON, Kind.CHOICE)]
        return [*areas, self.form.rect.grown(DIALOG_FRAME)] if self.app.dialogs else areas

    def picture(self) -> Image.Image:
        canvas = draw_play_screen(self.skin, self.app)
        dialogs = self.app.dialogs
        draw_form(canvas, self.skin.ui.forms[Dialog.PLAY], self.app.choices, dialogs.entries, [])
        if dialogs:
            draw_form(canvas, self.form, dialogs.draft, dialogs.entries, self.written())
        return canvas.picture()
