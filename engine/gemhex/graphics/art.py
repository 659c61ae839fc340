"""The pictures of one program on one display, checked and ready to draw."""

from dataclasses import dataclass

from PIL import Image

from gemhex.graphics.displays import Display
from gemhex.graphics.fonts import Metrics
from gemhex.graphics.palette import Colour, Inks, Style
from gemhex.graphics.sheets import Sheet
from gemhex.graphics.tiles import Tile

POINTER_SIZE = 16


@dataclass(eq=False)
class Art:
    display: Display
    palette: list[Colour]
    styles: dict[Style, Inks]
    backdrop: int  # fills the board area, if no picture does
    sheets: dict[str, Sheet]
    tiles: list[Tile]  # of all the sheets
    font: Metrics
    glyphs: dict[str, Image.Image]
    pointer: Image.Image

    @property
    def small_tiles(self) -> list[Tile]:
        """All but the pictures."""
        return self.tiles[: min(each.first for each in self.sheets.values() if each.is_picture)]

    def glyph_rows(self, characters: str) -> bytes:
        """One bit a pixel."""
        return b"".join(self.glyphs[each].convert("1").tobytes() for each in characters)
