"""Reads the screen, its colours and the fonts of a real Palm OS."""

import struct
from typing import NamedTuple

from PIL import Image

from gemhex.core.charset import SHOWN, encode
from gemhex.machines.palm.metrics import SCREEN
from gemhex_tools.emulators.cloudpilot.system import Buffer, System, byte, long, word
from gemhex_tools.emulators.palm.traps import PaletteCall, ScreenMode, Trap
from gemhex_tools.errors import Crash
from gemhex_tools.formats.palm_colours import default_palette, direct_colour_picture

_LCD_START_REGISTER, _LCD_ROW_WORDS_REGISTER = 0xFFFFFA00, 0xFFFFFA05
_ENTRIES_AT_ONCE = 64  # they pass through the program's small stack
_DIRECT_COLOUR = 16
_RAW_MODES = {1: "P;1", 2: "P;2", 4: "P;4", 8: "P"}
_NULL = long(0)


class DepthAndPalette(NamedTuple):
    depth: int
    palette: bytes  # red, green and blue of each entry; empty at 16 bits


def read_depths(system: System) -> set[int]:
    """All that the screen can be switched to."""
    mask = _ask_screen(system, ScreenMode.GET_DEPTHS)
    return {depth for depth in range(1, _DIRECT_COLOUR + 1) if mask >> (depth - 1) & 1}


def read_depth_and_palette(system: System, os_version: int) -> DepthAndPalette:
    depth = _ask_screen(system, ScreenMode.GET) if os_version >= 0x0300 else 1
    return DepthAndPalette(depth, _read_palette(system, os_version, depth))


def _ask_screen(system: System, operation: int) -> int:
    result = system.call(Trap.WinScreenMode, byte(operation), _NULL * 2, Buffer(_NULL), _NULL)
    return int.from_bytes(result.buffers[0])


def _read_palette(system: System, os_version: int, depth: int) -> bytes:
    """Before 3.5 there are only greys, in even steps from white."""
    if depth == _DIRECT_COLOUR:
        return b""
    if os_version < 0x0350:
        return default_palette(depth)
    size = 1 << depth
    count, entries = min(size, _ENTRIES_AT_ONCE), bytearray()
    for first in range(0, size, count):
        span = word(first) + word(count)
        result = system.call(Trap.WinPalette, byte(PaletteCall.GET), span, Buffer(bytes(4 * count)))
        entries += result.buffers[0]
    del entries[::4]  # each begins with its index
    return bytes(entries)


def read_screen(system: System, os_version: int) -> Image.Image:
    """From the memory of a Palm with a 68000."""
    bits, row_bytes, depth = _frame_buffer(system, os_version)
    data = system.read(bits, row_bytes * SCREEN.height)
    if depth == _DIRECT_COLOUR:
        return direct_colour_picture(SCREEN.size, data, row_bytes)
    picture = Image.frombytes("P", SCREEN.size, data, "raw", _RAW_MODES[depth], row_bytes)
    picture.putpalette(_read_palette(system, os_version, depth))
    return picture


def _frame_buffer(system: System, os_version: int) -> tuple[int, int, int]:
    if os_version < 0x0350:
        row_bytes = 2 * system.read(_LCD_ROW_WORDS_REGISTER, 1)[0]
        bits = int.from_bytes(system.read(_LCD_START_REGISTER, 4))
        return bits, row_bytes, 8 * row_bytes // SCREEN.width
    window = system.call(Trap.WinGetDisplayWindow).a0
    bitmap = system.call(Trap.WinGetBitmap, long(window)).a0
    width, row_bytes, depth = struct.unpack(">H2xH2xB", system.read(bitmap, 9))
    if width != SCREEN.width or depth not in (*_RAW_MODES, _DIRECT_COLOUR):
        raise Crash(f"cannot read a screen that is {width} pixels wide and {depth} bits deep")
    return system.call(Trap.BmpGetBits, long(bitmap)).a0, row_bytes, depth


def read_font_widths(system: System, font: int) -> dict[str, int]:
    before = system.call(Trap.FntSetFont, byte(font)).d0 & 0xFF
    widths = {c: system.call(Trap.FntCharWidth, byte(encode(c)[0])).word for c in SHOWN}
    system.call(Trap.FntSetFont, byte(before))
    return widths
