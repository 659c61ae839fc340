"""The screen's pixels. Text has the real fonts' widths, but our own letters."""

from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw

from gemhex.core.geometry import Rect
from gemhex.graphics.fonts import GLYPH_HEIGHT, GLYPH_WIDTH, cut_glyphs
from gemhex.graphics.palette import BLACK, BLACK_AND_WHITE, channels
from gemhex.machines.palm.metrics import BOLD_WIDTHS, LINE_HEIGHT, SCREEN, STANDARD_WIDTHS
from gemhex_tools.paths import RESOURCES


class Canvas:
    def __init__(self) -> None:
        self.image = Image.new("P", SCREEN.size)
        self.image.putpalette(channels(BLACK_AND_WHITE))

    def fill(self, area: Rect, colour: int) -> None:
        self.image.paste(colour, area.box())

    def frame(self, area: Rect, thickness: int = 1, radius: int = 0) -> None:
        """Around the area, not in it."""
        left, top, right, bottom = area.grown(thickness).box()
        corners = (left, top, right - 1, bottom - 1)
        ImageDraw.Draw(self.image).rounded_rectangle(corners, radius, None, BLACK, thickness)

    def dotted_line(self, x: int, y: int, width: int) -> None:
        ImageDraw.Draw(self.image).point([(x + step, y) for step in range(0, width, 2)], BLACK)

    def copy(self, area: Rect) -> Image.Image:
        return self.image.crop(area.box())

    def paste(self, picture: Image.Image, x: int, y: int, clip: Rect = SCREEN) -> None:
        seen = Rect(x, y, *picture.size).clipped(clip)
        self.image.paste(picture.crop(seen.moved(-x, -y).box()), (seen.x, seen.y))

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
        line = Image.new("P", (text_width(text, bold), LINE_HEIGHT), 1 - ink)
        left = 0
        for character in text:
            line.paste(ink, (left, LINE_HEIGHT - GLYPH_HEIGHT), _glyph(character, bold))
            left += text_width(character, bold)
        self.paste(line, x, y, clip)


def text_width(text: str, bold: bool = False) -> int:
    widths = BOLD_WIDTHS if bold else STANDARD_WIDTHS
    return sum(widths.get(character, widths["?"]) for character in text)


@cache
def _font() -> dict[str, Image.Image]:
    with Image.open(RESOURCES / "font.png") as picture:
        grey = picture.convert("L")
    paper = grey.getpixel((0, 0))
    return cut_glyphs(grey.point(lambda value: 0 if value == paper else 255), scale=1)


@cache
def _glyph(character: str, bold: bool) -> Image.Image:
    """Our letter, narrowed to the real one's width by merging its most similar columns."""
    pixels = _font().get(character, _font()["?"]).tobytes()
    columns = [int.from_bytes(pixels[x::GLYPH_WIDTH]) for x in range(GLYPH_WIDTH)]
    columns = [each for each in columns if each] or [0]
    if bold:
        columns = [left | right for left, right in pairwise([0, *columns, 0])]
    while len(columns) > max(1, text_width(character, bold) - 1):
        at = min(range(len(columns) - 1), key=lambda x: (columns[x] ^ columns[x + 1]).bit_count())
        columns[at : at + 2] = [columns[at] | columns[at + 1]]
    sideways = b"".join(each.to_bytes(GLYPH_HEIGHT) for each in columns)
    glyph = Image.frombytes("L", (GLYPH_HEIGHT, len(columns)), sideways)
    return glyph.transpose(Image.Transpose.TRANSPOSE)
