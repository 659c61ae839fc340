"""The tiles and letters that a game draws itself. Larger pictures are the system's to draw.

A row is drawn as `canvas = canvas & ~mask ^ bits`, which can also invert.
"""

import struct

from gemhex.core.tables import Table
from gemhex.graphics.art import Art
from gemhex.graphics.fonts import CHARACTERS
from gemhex.graphics.tiles import INVERT, bits, widened

ROW_WIDTH = 16


def palm_art(art: Art) -> dict[str, Table]:
    directory, rows = b"", b""
    places: dict[bytes, int] = {}  # many tiles have the same mask
    count = sum(sheet.count for sheet in art.sheets.values() if not sheet.is_picture)
    for tile in art.tiles[:count]:
        wide = widened(tile.pixels, ROW_WIDTH)
        mask, ink = bits(wide, 0, 1), bits(wide, 1, INVERT)
        for each in (mask, ink):
            if each not in places:
                places[each], rows = len(rows) // 2, rows + each
        directory += struct.pack(">HHBB", places[mask], places[ink], *tile.pixels.size)
    return {
        "tile_directory": Table("u8", directory, "MaskedTile"),
        "tile_rows": Table("u16", struct.unpack(f">{len(rows) // 2}H", rows)),
        "glyph_rows": Table("u8", art.glyph_rows(CHARACTERS)),
    }
