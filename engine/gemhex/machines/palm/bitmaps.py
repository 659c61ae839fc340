"""The tiles and letters that a game draws itself. Larger pictures are the system's to draw.

A row is drawn as `canvas = canvas & ~mask ^ bits`, which can also invert.
"""

import struct

from gemhex.core.tables import Table
from gemhex.graphics.art import Art
from gemhex.graphics.tiles import INVERT, bits, widened

ROW_WIDTH = 16


def _place(rows: list[int], wanted: list[int]) -> int:
    """Where `wanted` starts in `rows`, which grow by what is missing at their end."""
    at = next(
        at for at in range(len(rows) + 1) if rows[at : at + len(wanted)] == wanted[: len(rows) - at]
    )
    rows += wanted[len(rows) - at :]
    return at


def palm_art(art: Art, characters: str) -> dict[str, Table]:
    directory, rows = b"", list[int]()
    for tile in art.small_tiles:
        wide = widened(tile.pixels, ROW_WIDTH)
        # Many tiles have the same mask, and many begin as another ends.
        mask, ink = (
            _place(rows, list(struct.unpack(f">{wide.height}H", each)))
            for each in (bits(wide, 0, 1), bits(wide, 1, INVERT))
        )
        directory += struct.pack(">HHBB", mask, ink, *tile.pixels.size)
    return {
        "tile_directory": Table("u8", directory, "MaskedTile"),
        "tile_rows": Table("u16", rows),
        "glyph_rows": Table("u8", art.glyph_rows(characters)),
    }
