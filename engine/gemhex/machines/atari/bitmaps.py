"""Tiles, fonts and the pointer, in the formats that the ST draws from.

Every masked row is drawn as `screen = screen & keep ^ bits`, which can also invert.
"""

import struct

from PIL import Image

from gemhex.core.charset import SHOWN
from gemhex.graphics.art import Art
from gemhex.graphics.fonts import GLYPH_HEIGHT
from gemhex.graphics.palette import levels
from gemhex.graphics.tiles import CLEAR, INVERT, Tile, widened
from gemhex.graphics.tiles import bits as bits_of
from gemhex.machines.atari.displays import MONO_MONITOR

STRIP = 16  # layout units
_KEEPS = (CLEAR, INVERT)
_MONO_GLYPH_SIZE = 2 * 2 * GLYPH_HEIGHT  # the room that either monitor's glyphs get
_TILE = struct.Struct(">I6H")


def _st_rows(strip: Image.Image, mono: bool) -> list[tuple[bytes, bytes]]:
    """Keep and bits for each row. In colour, each 8 pixels are the four bytes that movep writes."""
    if mono:
        keep, bits, size = bits_of(strip, *_KEEPS), bits_of(strip, 1, INVERT), 4
    else:
        planes = [bits_of(strip, *(i for i in range(16) if i >> plane & 1)) for plane in range(4)]
        bits = bytes(byte for group in zip(*planes, strict=True) for byte in group)
        keep, size = bytes(byte for byte in bits_of(strip, *_KEEPS) for _ in planes), 8
    return [(keep[at : at + size], bits[at : at + size]) for at in range(0, len(bits), size)]


def _st_tile(tile: Tile, scale: int) -> tuple[tuple[int, ...], bytes]:
    """Strips of masked rows, then opaque rows, then masked rows. Empty rows are left out.

    A colour digit, which is half a strip and opaque, counts as no strips: one long a row.
    """
    step, pixels = STRIP * scale, tile.pixels
    if scale == 1 and pixels.width == STRIP // 2 and CLEAR not in pixels.tobytes():
        halves = [bits[:4] for _, bits in _st_rows(widened(pixels, STRIP), mono=False)]
        return (0, pixels.height, 0, 0, pixels.height, 0), b"".join(halves)
    count = -(-pixels.width // step)
    wide = widened(pixels, count * step)
    strips = [
        _st_rows(wide.crop((n * step, 0, (n + 1) * step, wide.height)), mono=scale == 2)
        for n in range(count)
    ]
    rows = list(zip(*strips, strict=True))
    used = [y for y, row in enumerate(rows) if any(set(k) != {255} or any(b) for k, b in row)]
    first, end = (used[0], used[-1] + 1) if used else (0, 0)
    opaque = [not any(any(keep) for keep, _ in row) for row in rows[:end]] + [False]
    solid_from = opaque.index(True) if True in opaque else end
    solid_end = opaque.index(False, solid_from)
    data = bytearray()
    for strip in strips:
        for y in range(first, end):
            keep, bits = strip[y]
            for at in range(0, len(bits), 4):
                data += (b"" if solid_from <= y < solid_end else keep[at : at + 4]) + bits[at:][:4]
    shape = (count, -(-pixels.height // scale), first, solid_from - first, solid_end - solid_from)
    return (*shape, end - solid_end), bytes(data)


def st_art(art: Art) -> bytes:
    """The C's `Art`: palette, styles, pointer, glyphs, a directory of tiles, and the tiles."""
    colours = [levels(colour, art.display) for colour in art.palette]
    if art.display == MONO_MONITOR:
        colours = [(7, 7, 7), *[(0, 0, 0)] * 15]  # only bit 0 of colour 0 matters: black on white
    head = struct.pack(">16H", *(red << 8 | green << 4 | blue for red, green, blue in colours))
    head += b"".join(bytes([*inks, 0]) for inks in art.styles.values())
    head += bits_of(art.pointer, 0, 1) + bits_of(art.pointer, 0)
    head += art.glyph_rows(SHOWN).ljust(len(SHOWN) * _MONO_GLYPH_SIZE, b"\0")
    directory, data = b"", b""
    for tile in art.tiles:
        shape, rows = _st_tile(tile, art.display.scale)
        directory += _TILE.pack(len(head) + _TILE.size * len(art.tiles) + len(data), *shape)
        data += rows
    return head + directory + data
