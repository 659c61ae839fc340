"""Drawing in palette indexes, with positions in layout units."""

from PIL import Image, ImageChops

from gemhex.core.geometry import Rect
from gemhex.graphics.art import Art
from gemhex.graphics.fonts import CAPITAL_HEIGHT
from gemhex.graphics.palette import FACE, LIGHT, OUTLINE, SHADE, Style, levels
from gemhex.graphics.tiles import where


class Canvas:
    def __init__(self, art: Art) -> None:
        self.art = art
        self.scale = art.display.scale
        self.image = Image.new("L", art.display.pixels)

    def tile(self, number: int, x: int, y: int) -> None:
        tile, at = self.art.tiles[number], (x * self.scale, y * self.scale)
        self.image.paste(tile.pixels, at, tile.solid)
        if tile.inverts:
            beneath = self.image.crop((*at, at[0] + tile.pixels.width, at[1] + tile.pixels.height))
            opposite = ImageChops.subtract(Image.new("L", beneath.size, 1), beneath)
            self.image.paste(opposite, at, tile.inverts)

    def fill(self, rect: Rect, ink: int) -> None:
        self.image.paste(ink, rect.box(self.scale))

    def ring(self, rect: Rect, ink: int) -> None:
        x, y, width, height = rect
        for side in (
            Rect(x, y, width, 1),
            Rect(x, y + height - 1, width, 1),
            Rect(x, y, 1, height),
            Rect(x + width - 1, y, 1, height),
        ):
            self.fill(side, ink)

    def box(self, rect: Rect, style: Style) -> None:
        inks = self.art.styles[style]
        bevel = rect.grown(-1)
        self.fill(rect, inks[OUTLINE])
        self.fill(bevel, inks[SHADE])
        self.fill(bevel._replace(width=bevel.width - 1, height=bevel.height - 1), inks[LIGHT])
        self.fill(rect.grown(-2), inks[FACE])

    def printable(self, text: str) -> str:
        return "".join(c if c in self.art.font.advances else "?" for c in text)

    def width(self, text: str) -> int:
        return self.art.font.width(self.printable(text))

    def text(self, lines: list[str], x: int, y: int, ink: int) -> None:
        font = self.art.font
        for row, line in enumerate(lines):
            left, top = x, y + row * font.line
            for character in self.printable(line):
                at = (left * self.scale, top * self.scale)
                self.image.paste(ink, at, self.art.glyphs[character])
                left += font.advances[character]

    def centred(self, text: str, rect: Rect, ink: int) -> None:
        """By the height of a capital, and without the gap after the last letter."""
        x = rect.x + (rect.width - self.width(text) + 1) // 2
        self.text([text], x, rect.y + (rect.height - CAPITAL_HEIGHT) // 2, ink)

    def pointer(self, x: int, y: int) -> None:
        """In mono it is the negative: a black arrow shows better there."""
        for index, ink in ((1, 0), (0, len(self.art.palette) - 1)):
            at = (x * self.scale, y * self.scale)
            self.image.paste(ink, at, where(self.art.pointer, index))

    def picture(self) -> Image.Image:
        """Mode P, with the colours that the machine shows."""
        display = self.art.display
        shown = (levels(colour, display) for colour in self.art.palette)
        palette = [display.channel_step * level for colour in shown for level in colour]
        picture = Image.frombytes("P", self.image.size, self.image.tobytes())
        picture.putpalette(palette)
        return picture
