"""Tiles, fonts and the pointer, in the formats that each machine draws from.

Every masked row is drawn as `screen = screen & keep ^ bits`, which can also invert.
"""

import struct
from string import digits

from PIL import Image

from gemhex.graphics.displays import Screen
from gemhex.graphics.fonts import CHARACTERS
from gemhex.graphics.palette import st_levels
from gemhex.graphics.tiles import CLEAR, INVERT, Tile, where
from gemhex.shell.skin import Skin

STRIP = 16  # layout units
_KEEPS = (CLEAR, INVERT)


def _bits(pixels: Image.Image, *indexes: int) -> bytes:
    """One bit a pixel, set where it has one of these values."""
    return where(pixels, *indexes).convert("1").tobytes()


def _widened(pixels: Image.Image, width: int) -> Image.Image:
    wide = Image.new("L", (width, pixels.height), CLEAR)
    wide.paste(pixels)
    return wide


def _st_rows(strip: Image.Image, mono: bool) -> list[tuple[bytes, bytes]]:
    """Keep and bits for each row. In colour, each 8 pixels are the four bytes that movep writes."""
    if mono:
        keep, bits, size = _bits(strip, *_KEEPS), _bits(strip, 1, INVERT), 4
    else:
        planes = [_bits(strip, *(i for i in range(16) if i >> plane & 1)) for plane in range(4)]
        bits = bytes(byte for group in zip(*planes, strict=True) for byte in group)
        keep, size = bytes(byte for byte in _bits(strip, *_KEEPS) for _ in planes), 8
    return [(keep[at : at + size], bits[at : at + size]) for at in range(0, len(bits), size)]


def _st_tile(tile: Tile, scale: int) -> tuple[tuple[int, ...], bytes]:
    """Strips of masked rows, then opaque rows, then masked rows. Empty rows are left out.

    A colour digit, which is half a strip and opaque, counts as no strips: one long a row.
    """
    step, pixels = STRIP * scale, tile.pixels
    if scale == 1 and pixels.width == STRIP // 2 and CLEAR not in pixels.tobytes():
        halves = [bits[:4] for _, bits in _st_rows(_widened(pixels, STRIP), mono=False)]
        return (0, pixels.height, 0, 0, pixels.height, 0), b"".join(halves)
    count = -(-pixels.width // step)
    wide = _widened(pixels, count * step)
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


def _glyph_rows(skin: Skin, characters: str = CHARACTERS) -> bytes:
    return b"".join(skin.glyphs[character].convert("1").tobytes() for character in characters)


def st_art(skin: Skin) -> bytes:
    """The C's `Art`: palette, styles, pointer, glyphs, a directory of tiles, and the tiles."""
    levels = [st_levels(colour) for colour in skin.palette]
    if skin.screen is Screen.MONO:
        levels = [(7, 7, 7), *[(0, 0, 0)] * 15]  # only bit 0 of colour 0 matters: black on white
    head = struct.pack(">16H", *(red << 8 | green << 4 | blue for red, green, blue in levels))
    head += _styles(skin)
    head += _bits(skin.pointer, 0, 1) + _bits(skin.pointer, 0)
    head += _glyph_rows(skin).ljust(len(CHARACTERS) * 36, b"\0")
    directory, data = b"", b""
    for tile in skin.tiles:
        shape, rows = _st_tile(tile, skin.screen.scale)
        directory += struct.pack(">I6H", len(head) + 16 * len(skin.tiles) + len(data), *shape)
        data += rows
    return head + directory + data


def _styles(skin: Skin) -> bytes:
    return b"".join(bytes([*inks, 0]) for inks in skin.styles.values())


def advances(skin: Skin) -> bytes:
    """0 for a character that the font lacks."""
    return bytes(skin.font.advances.get(character, 0) for character in CHARACTERS)


def palm_art(skin: Skin) -> dict[str, bytes]:
    """The tiles that the game draws itself. Larger pictures are the system's to draw."""
    directory, rows = b"", list[bytes]()

    def place(bits: bytes) -> int:
        """Many tiles have the same mask, or begin as another ends."""
        new = [bits[at : at + 2] for at in range(0, len(bits), 2)]
        fits = (
            at for at in range(len(rows) + 1) if rows[at : at + len(new)] == new[: len(rows) - at]
        )
        start = next(fits)
        rows.extend(new[len(rows) - start :])
        return start

    for tile in skin.tiles[: skin.sheets["title"].first]:
        wide = _widened(tile.pixels, STRIP)
        starts = place(_bits(wide, 0, 1)), place(_bits(wide, 1, INVERT))
        directory += struct.pack(">HHBB", *starts, *tile.pixels.size)
    # Only notes and Gem Hunt's labels are in our font here.
    written = "".join(line for lines in skin.ui.notes.values() for line in lines)
    used = "".join(sorted({*written, *(digits if skin.game == "gemhunt" else "")}))
    return {
        "tile_directory": directory,
        "tile_rows": b"".join(rows),
        "glyph_rows": _glyph_rows(skin, used),
        "glyph_numbers": bytes(max(used.find(character), 0) for character in CHARACTERS),
    }
