"""Reads the screen and the fonts of a real Palm OS."""

import struct

from PIL import Image

from gemhex.graphics.palette import BLACK_AND_WHITE, channels
from gemhex.machines.palm.metrics import SCREEN
from gemhex_tools.emulators.cloudpilot.palm_os import PalmOs, byte, long
from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.errors import Crash

_LCD_START_REGISTER = 0xFFFFFA00
_RAW_MODES = {1: "P;1", 2: "P;2", 4: "P;4", 8: "P"}  # in each, 0 is white


def read_screen(system: PalmOs, os_version: int) -> Image.Image:
    """Without the blinking caret. Whatever is not white counts as black."""
    blinking = system.call(Trap.InsPtEnabled).d0 & 0xFF
    if blinking:
        system.call(Trap.InsPtEnable, byte(False))
    bits, row_bytes, depth = _frame_buffer(system, os_version)
    data = system.gdb.read(bits, row_bytes * SCREEN.height)
    if blinking:
        system.call(Trap.InsPtEnable, byte(True))
    picture = Image.frombytes("P", SCREEN.size, data, "raw", _RAW_MODES[depth], row_bytes)
    picture = picture.point([0] + [1] * 255)
    picture.putpalette(channels(BLACK_AND_WHITE))
    return picture


def _frame_buffer(system: PalmOs, os_version: int) -> tuple[int, int, int]:
    if os_version < 0x0350:
        return system.gdb.long(_LCD_START_REGISTER), SCREEN.width // 8, 1
    window = system.call(Trap.WinGetDisplayWindow).a0
    bitmap = system.call(Trap.WinGetBitmap, long(window)).a0
    width, row_bytes, depth = struct.unpack(">H2xH2xB", system.gdb.read(bitmap, 9))
    if width != SCREEN.width or depth not in _RAW_MODES:
        raise Crash(f"cannot read a screen that is {width} pixels wide and {depth} bits deep")
    return system.call(Trap.BmpGetBits, long(bitmap)).a0, row_bytes, depth


def read_font_widths(system: PalmOs, font: int) -> dict[str, int]:
    before = system.call(Trap.FntSetFont, byte(font)).d0 & 0xFF
    widths = {chr(c): system.call(Trap.FntCharWidth, byte(c)).word for c in range(32, 127)}
    system.call(Trap.FntSetFont, byte(before))
    return widths
