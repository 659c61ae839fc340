"""The screen's pixels. Text has the real fonts' widths, but our own letters.

Places are in standard coordinates, whatever the density, and inks are WHITE or BLACK.
"""

from functools import lru_cache

from PIL import Image, ImageDraw

from gemhex.core.charset import decode
from gemhex.core.geometry import Rect
from gemhex.graphics.fonts import GLYPH_HEIGHT
from gemhex.graphics.palette import BLACK
from gemhex.machines.palm.metrics import BOLD_WIDTHS, LINE_HEIGHT, SCREEN, STANDARD_WIDTHS
from gemhex_tools.emulators.palm_standin.lettering import lettering
from gemhex_tools.formats.palm_colours import colours_of, default_palette


class Canvas:
    def __init__(self, depth: int = 1, scale: int = 1) -> None:
        self.scale = scale
        self.switch_to(depth)

    def switch_to(self, depth: int) -> None:
        """At 16 bits, it makes do with the colours of 8."""
        self.depth, self._black = depth, 2 ** min(depth, 8) - 1
        self.palette = default_palette(min(depth, 8))
        self._image = Image.new("P", SCREEN.box(self.scale)[2:])

    def picture(self) -> Image.Image:
        picture = self._image.copy()
        picture.putpalette(self.palette)
        return picture

    def bytes_in(self, area: Rect) -> int:
        return (area.width * self.scale * self.depth + 15) // 16 * 2 * area.height * self.scale

    def fill(self, area: Rect, ink: int) -> None:
        self._image.paste(ink * self._black, area.box(self.scale))

    def frame(self, area: Rect, thickness: int = 1, radius: int = 0) -> None:
        """Around the area, not in it."""
        left, top, right, bottom = area.grown(thickness).box(self.scale)
        corners = (left, top, right - 1, bottom - 1)
        ImageDraw.Draw(self._image).rounded_rectangle(
            corners, radius * self.scale, None, self._black, thickness * self.scale
        )

    def dotted_line(self, x: int, y: int, width: int) -> None:
        for step in range(0, width, 2):
            self.fill(Rect(x + step, y, 1, 1), BLACK)

    def copy(self, area: Rect) -> Image.Image:
        return self._image.crop(area.box(self.scale))

    def paste(self, picture: Image.Image, x: int, y: int, clip: Rect = SCREEN) -> None:
        """One with the screen's own depth and density."""
        scale = self.scale
        seen = Rect(x, y, picture.width // scale, picture.height // scale).clipped(clip)
        self._image.paste(picture.crop(seen.moved(-x, -y).box(scale)), seen.box(scale)[:2])

    def draw(
        self, picture: Image.Image, colours: bytes | None, scale: int, x: int, y: int, clip: Rect
    ) -> None:
        """One of mode P and any density. If it has `colours`, the screen's nearest stand in."""
        if colours:
            picture = picture.point(_nearest(colours, self.palette))
        width, height = (each * self.scale // scale for each in picture.size)
        self.paste(picture.resize((width, height), Image.Resampling.NEAREST), x, y, clip)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        *,
        bold: bool = False,
        ink: int = BLACK,
        clip: Rect = SCREEN,
    ) -> None:
        """Paints the whole of each character's box, as Palm OS does."""
        if text:
            line = Image.new("P", (text_width(text, bold), LINE_HEIGHT), 1 - ink)
            line.paste(ink, (0, LINE_HEIGHT - GLYPH_HEIGHT), lettering(text, line.width))
            self.draw(line, default_palette(1), 1, x, y, clip)


@lru_cache(maxsize=32)
def _nearest(colours: bytes, palette: bytes) -> list[int]:
    """For each of 256 values. Of the palette's many blacks, the last is the real one."""
    choices = list(enumerate(colours_of(palette)))[::-1]

    def nearest(colour: bytes) -> int:
        return min(
            choices,
            key=lambda each: sum((a - b) ** 2 for a, b in zip(each[1], colour, strict=True)),
        )[0]

    found = {colour: nearest(colour) for colour in set(colours_of(colours))}
    return [*(found[colour] for colour in colours_of(colours)), *[0] * 256][:256]


def shown(text: str) -> str:
    """The managers keep a character for each byte, and Palm OS shows those as Windows-1252."""
    return decode(text.encode("latin-1"))


def text_width(text: str, bold: bool = False) -> int:
    widths = BOLD_WIDTHS if bold else STANDARD_WIDTHS
    return sum(widths.get(character, widths["?"]) for character in text)
