"""Tiles, fonts and the pointer, in the formats that the ST draws from.

Every masked row is drawn as `screen = screen & keep ^ bits`, which can also invert.
"""

import struct

from PIL import Image

from gemhex.core.charset import SHOWN, encode
from gemhex.forms.form import Kind
from gemhex.graphics.fonts import GLYPH_HEIGHT
from gemhex.graphics.palette import FACE, LIGHT, OUTLINE, SHADE, TEXT, Style, levels
from gemhex.graphics.tiles import CLEAR, INVERT, Tile, widened
from gemhex.graphics.tiles import bits as bits_of
from gemhex.machines.atari.displays import MONO_MONITOR
from gemhex.shell.skin import Skin

STRIP = 16  # layout units
WHOLE_LINES = 0xFFFF  # in place of a tile's blank rows
_KEEPS = (CLEAR, INVERT)
_ROW_BYTES = 160
_MONO_WRITERS = 5  # in glyphs.S, they follow those for none to four planes
_TILE = struct.Struct(">I6H")
_FONT = struct.Struct(">256H")
_GLYPH = struct.Struct(">4h")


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


def _st_lines(tile: Tile, scale: int) -> tuple[tuple[int, ...], bytes]:
    """An opaque picture as the screen holds it: in colour, a word of each plane in turn."""
    pixels = tile.pixels
    inks = [[i for i in range(16) if i & 1 << plane] for plane in range(4 if scale == 1 else 1)]
    planes = [bits_of(pixels, *each) for each in inks]
    data = b"".join(plane[at : at + 2] for at in range(0, len(planes[0]), 2) for plane in planes)
    return (pixels.width // scale // STRIP, pixels.height // scale, WHOLE_LINES, 0, 0, 0), data


def _on_whole_columns(skin: Skin) -> set[int]:
    """The pictures of dialogs that can be copied straight to the screen."""
    shown = [each for form in skin.ui.forms.values() for each in form.of_kind(Kind.TILE)]
    pictures = {sheet.first for sheet in skin.sheets.values() if sheet.is_picture}
    between = {each.target for each in shown if each.rect.x % STRIP or each.rect.width % STRIP}
    return pictures & {each.target for each in shown} - between


def _ink(ink: int, mono: bool) -> bytes:
    """A row of half a column in that colour, and one of a whole column."""
    planes = [255 * (ink >> (0 if mono else plane) & 1) for plane in range(4)]
    return bytes(planes) + bytes(byte for byte in planes for _ in range(2))


def _style(skin: Skin, style: Style) -> bytes:
    """The C's `Inks`."""
    inks, mono = skin.styles[style], skin.display == MONO_MONITOR
    face = skin.styles[Style.DIALOG if style is Style.ACCENT else style][FACE]
    planes = [2 * plane for plane in range(4) if (inks[TEXT] ^ face) >> plane & 1]
    places = [*planes[:1], *(plane - planes[0] for plane in planes[1:3])]
    rows = b"".join(_ink(inks[part], mono) for part in (OUTLINE, LIGHT, FACE, SHADE, TEXT))
    writer = _MONO_WRITERS + inks[TEXT] if mono else len(planes)
    return rows + bytes([4 * writer, *places]).ljust(4, b"\0")


def _glyph(picture: Image.Image, advance: int, scale: int) -> bytes:
    """Its advance and width in pixels, two words that place its lines, and a word for each line.

    Blank rows above and below are left out. The C draws the last of nine rows, so the third word
    moves them up, in bytes of the screen, and the fourth is four times the number that it skips.
    """
    box = picture.getbbox()
    if not box:
        return _GLYPH.pack(advance * scale, 0, 0, 0)
    first, end = box[1] // scale, -(-box[3] // scale)
    lines = picture.crop((0, first * scale, STRIP, end * scale)).convert("1").tobytes()
    place = _ROW_BYTES * (end - GLYPH_HEIGHT), 4 * (GLYPH_HEIGHT - (end - first))
    return _GLYPH.pack(advance * scale, box[2], *place) + lines


def _font(skin: Skin, start: int) -> tuple[bytes, bytes]:
    """Where the glyph of each code is, and the glyphs. A width of -1 ends the line."""
    starts, glyphs = {0: start, ord("\n"): start}, _GLYPH.pack(0, -1, 0, 0)
    for character in SHOWN:
        if advance := skin.font.advances.get(character):
            starts[encode(character)[0]] = start + len(glyphs)
            glyphs += _glyph(skin.glyphs[character], advance, skin.display.scale)
    return _FONT.pack(*(starts.get(code, starts[ord("?")]) for code in range(256))), glyphs


def st_art(skin: Skin) -> bytes:
    """The C's `Art`: palette, styles, pointer, where the glyphs and the tiles are, and those."""
    colours = [levels(colour, skin.display) for colour in skin.palette]
    if skin.display == MONO_MONITOR:
        colours = [(7, 7, 7), *[(0, 0, 0)] * 15]  # only bit 0 of colour 0 matters: black on white
    head = struct.pack(">16H", *(red << 8 | green << 4 | blue for red, green, blue in colours))
    head += b"".join(_style(skin, style) for style in Style)
    head += bits_of(skin.pointer, 0, 1) + bits_of(skin.pointer, 0)
    font, data = _font(skin, _FONT.size + _TILE.size * len(skin.tiles))
    head += font
    directory, whole = b"", _on_whole_columns(skin)
    for number, tile in enumerate(skin.tiles):
        in_lines = number in whole and not set(_KEEPS) & set(tile.pixels.tobytes())
        shape, rows = (_st_lines if in_lines else _st_tile)(tile, skin.display.scale)
        directory += _TILE.pack(len(head) + _TILE.size * len(skin.tiles) + len(data), *shape)
        data += rows
    return head + directory + data
