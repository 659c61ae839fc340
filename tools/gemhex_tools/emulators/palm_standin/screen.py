"""The screen's depth, palette and density, which a program must leave as it found them."""

from gemhex_tools.emulators.palm.traps import (
    DENSITY_ATTRIBUTE,
    GET_ATTRIBUTE,
    PaletteCall,
    ScreenMode,
    Trap,
)
from gemhex_tools.emulators.palm_standin.calls import call
from gemhex_tools.emulators.palm_standin.canvas import Canvas
from gemhex_tools.emulators.palm_standin.forms import Forms
from gemhex_tools.emulators.palm_standin.machine import Machine, Violation
from gemhex_tools.emulators.palm_standin.models import Model
from gemhex_tools.formats.palm_bitmap import SINGLE_DENSITY
from gemhex_tools.formats.palm_colours import colours_of, default_palette

_BAD_PARAMETER, _NO_MEMORY = 0x0502, 0x0102
_DISPLAY_WINDOW = 0x700000
_D2 = 2


class Screen:
    def __init__(self, machine: Machine, model: Model, canvas: Canvas, forms: Forms) -> None:
        self._machine, self._model, self._canvas, self._forms = machine, model, canvas, forms
        if model.palette:
            canvas.palette = model.palette
        self._found_palette = canvas.palette
        self._draws_on_display = False

    def check_tidy(self) -> None:
        if self._canvas.depth != self._model.depth:
            raise Violation(f"the screen is left at a depth of {self._canvas.depth}")
        if self._canvas.palette != self._found_palette:
            raise Violation("the palette is not left as it was found")

    def _require_no_form(self) -> None:
        if any(self._forms.forms):
            raise Violation("a form is open")

    @call(Trap.WinScreenMode, "Bx4I", "H", since=0x0300)
    def mode(self, operation: int, width: int, height: int, depth: int, colour: int) -> int:
        machine = self._machine
        if width or height or colour or not depth:
            raise Violation("only the depth is imitated")
        if operation == ScreenMode.GET_DEPTHS:
            machine.write(depth, sum(1 << each - 1 for each in self._model.depths).to_bytes(4))
        elif operation == ScreenMode.GET:
            machine.write(depth, self._canvas.depth.to_bytes(4))
        elif operation == ScreenMode.SET:
            return self._set_depth(int.from_bytes(machine.read(depth, 4, aligned=True)))
        else:
            raise Violation(f"operation {operation} is not imitated")
        return 0

    def _set_depth(self, depth: int) -> int:
        self._require_no_form()
        if depth not in self._model.depths:
            return _BAD_PARAMETER
        if depth in self._model.refused_depths:
            return _NO_MEMORY
        self._canvas.switch_to(depth)
        return 0

    @call(Trap.WinGetDisplayWindow, "", "P")
    def display_window(self) -> int:
        return _DISPLAY_WINDOW

    @call(Trap.WinSetDrawWindow, "I", "P")
    def set_draw_window(self, window: int) -> int:
        self._require_no_form()
        if window != _DISPLAY_WINDOW:
            raise Violation(f"{window:#x} is not the display's window")
        self._draws_on_display = True
        return 0

    @call(Trap.WinPalette, "BxhHI", "H", since=0x0350)
    def palette(self, operation: int, first: int, count: int, entries: int) -> int:
        canvas, start, end = self._canvas, 3 * first, 3 * (first + count)
        self._require_no_form()
        if not self._draws_on_display:
            raise Violation("the draw window is not the display's")
        if canvas.depth != 8 or not 0 <= start <= end <= len(canvas.palette):
            raise Violation(f"no entries {first} to {first + count - 1} at {canvas.depth} bits")
        if operation == PaletteCall.GET:
            colours = colours_of(canvas.palette[start:end])
            numbered = (bytes([number]) + colour for number, colour in enumerate(colours, first))
            self._machine.write(entries, b"".join(numbered))
        elif operation == PaletteCall.SET:
            given = bytearray(self._machine.read(entries, 4 * count, aligned=True))
            del given[::4]
            if self._model.refuses_colours:
                return _NO_MEMORY
            canvas.palette = canvas.palette[:start] + given + canvas.palette[end:]
        elif operation == PaletteCall.SET_TO_DEFAULT:
            canvas.palette = default_palette(8)
        else:
            raise Violation(f"there is no operation {operation}")
        return 0

    @call(Trap.HighDensityDispatch, "BxI", "H", since=0x0500)
    def attribute(self, attribute: int, result: int) -> int:
        if (self._machine.cpu.r_reg(_D2) & 0xFFFF, attribute) != (GET_ATTRIBUTE, DENSITY_ATTRIBUTE):
            raise Violation("only the screen's density is imitated")
        self._machine.write(result, (SINGLE_DENSITY * self._model.scale).to_bytes(4))
        return 0
