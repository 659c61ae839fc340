"""The screen's pixels. Text has the real fonts' widths, but our own letters."""

from PIL import Image, ImageDraw

from gemhex.core.geometry import Rect
from gemhex.graphics.fonts import GLYPH_HEIGHT
from gemhex.graphics.palette import BLACK, BLACK_AND_WHITE, channels
from gemhex.machines.palm.metrics import BOLD_WIDTHS, LINE_HEIGHT, SCREEN, STANDARD_WIDTHS
from gemhex_tools.emulators.palm_standin.lettering import lettering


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
        if text:
            line.paste(ink, (0, LINE_HEIGHT - GLYPH_HEIGHT), lettering(text, line.width))
        self.paste(line, x, y, clip)


def text_width(text: str, bold: bool = False) -> int:
    widths = BOLD_WIDTHS if bold else STANDARD_WIDTHS
    return sum(widths.get(character, widths["?"]) for character in text)
