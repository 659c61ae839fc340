"""The tiles, letters and colours of a display of more than one bit, as a resource of their own.

It starts with the DeepArt of targets/palm/deep.h. A tile is a series of runs over the canvas's
bytes: how many to skip, how many to draw, and their data. In grey, a byte's data is the bits to
keep and the bits to set.
"""

import re
import struct

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.graphics.palette import BLACK_AND_WHITE, Style
from gemhex.graphics.schemes import grey_level
from gemhex.graphics.tiles import CLEAR
from gemhex.machines.palm.displays import COLOUR
from gemhex.shell.skin import Skin
from gemhex_tools.formats.binary import even
from gemhex_tools.formats.palm_bitmap import LONGEST_HEADER, bitmap_header
from gemhex_tools.formats.palm_colours import FIRST_SPARE_COLOUR

ART_TYPE = "Gart"
LARGEST_RESOURCE = 65_505
_HEAD = struct.Struct(f">BBHH{LONGEST_HEADER}sHH{4 * COLOUR.colours}s{5 * len(Style)}sH")
_LONGEST_SKIP = 255
_SOLID = re.compile(b"[^%c]+" % CLEAR, re.DOTALL)
_BLACK = 255  # in the system's palette, where white is 0


def _inks(skin: Skin) -> list[int]:
    """For each colour, the byte that fills the canvas with it."""
    if skin.display.greys_of:
        return [0x11 * grey_level(colour) for colour in skin.palette]
    own = len(skin.palette) - len(BLACK_AND_WHITE)
    return [0, _BLACK, *range(FIRST_SPARE_COLOUR, FIRST_SPARE_COLOUR + own)]


def _joined(runs: list[tuple[int, int, bytes]]) -> bytes:
    """From each run's place on the canvas, its length there, and its data."""
    result, end = bytearray(), 0
    for start, length, data in runs:
        long_skips, skip = divmod(start - end, _LONGEST_SKIP)
        result += bytes([_LONGEST_SKIP, 0] * long_skips + [skip, length]) + data
        end = start + length
    return bytes(result) + b"\0\0"


def _rows(pixels: Image.Image) -> list[bytes]:
    data = pixels.tobytes()
    return [data[at : at + pixels.width] for at in range(0, len(data), pixels.width)]


def _colour_runs(pixels: Image.Image, inks: list[int], row_bytes: int) -> bytes:
    table = bytes(inks).ljust(256, b"\0")
    return _joined(
        [
            (y * row_bytes + run.start(), len(run[0]), run[0].translate(table))
            for y, row in enumerate(_rows(pixels))
            for run in _SOLID.finditer(row)
        ]
    )


def _grey_runs(pixels: Image.Image, inks: list[int], row_bytes: int, odd: int) -> bytes:
    runs = []
    for y, row in enumerate(_rows(pixels)):
        data = bytearray()
        for x, index in enumerate(row, odd):
            if index != CLEAR:
                if not data:
                    first = x // 2
                data += b"\xff\0" * (x // 2 - first + 1 - len(data) // 2)
                part = 0x0F if x % 2 else 0xF0
                data[-2] &= ~part
                data[-1] |= inks[index] & part
        if data:
            runs.append((y * row_bytes + first, len(data) // 2, bytes(data)))
    return _joined(runs)


def _glyph_rows(skin: Skin) -> bytes:
    """A word for each row."""
    rows = skin.glyph_rows(skin.characters)
    return rows if skin.display.scale > 1 else b"".join(bytes([row, 0]) for row in rows)


def deep_art(skin: Skin) -> bytes:
    display, inks = skin.display, _inks(skin)
    depth = 4 if display.greys_of else 8
    row_bytes, glyphs = display.pixels[0] * depth // 8, _glyph_rows(skin)
    glyphs_at = _HEAD.size + 4 * len(skin.small_tiles)
    starts, data = [], bytearray(glyphs)
    for tile in skin.small_tiles:
        if display.greys_of:
            both = [_grey_runs(tile.pixels, inks, row_bytes, odd) for odd in (0, 1)]
        else:
            both = [_colour_runs(tile.pixels, inks, row_bytes)] * 2
        for runs in both:
            if runs not in data:
                data += runs
            starts.append(glyphs_at + data.index(runs))
    if (size := glyphs_at + len(data)) >= LARGEST_RESOURCE:
        raise InputError(
            f"{skin.program.name}/{display.folder}: its tiles take {size:,} bytes, and Palm OS "
            f"allows {LARGEST_RESOURCE:,}; scattered transparent pixels take the most room"
        )
    colours = [] if display.greys_of else skin.palette[len(BLACK_AND_WHITE) :]
    header = bitmap_header(display.pixels, depth, display.scale)
    head = _HEAD.pack(
        *(depth, display.scale - 1, row_bytes, len(header), header.rjust(LONGEST_HEADER, b"\0")),
        *(inks[skin.backdrop], len(colours), b"".join(bytes([0, *each]) for each in colours)),
        bytes(inks[ink] for style in Style for ink in skin.styles[style]),
        glyphs_at,
    )
    return even(head + struct.pack(f">{len(starts)}H", *starts) + data)
