"""The screen's pixels. Text has the real fonts' widths, but our own letters."""

from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw

from gemhex.look.palm_metrics import BOLD_WIDTHS, STANDARD_WIDTHS
from gemhex_tools.emulators.palm_application import BLACK_AND_WHITE, SCREEN_SIZE
from gemhex_tools.formats.palm_ui import Rect
from gemhex_tools.paths import RESOURCES

WHITE, BLACK = 0, 1
SCREEN = (0, 0, SCREEN_SIZE, SCREEN_SIZE)
LINE_HEIGHT = 11
_CELL_WIDTH, _CELL_HEIGHT, _CELLS_PER_ROW = 8, 9, 16


class Canvas:
    def __init__(self) -> None:
        self.image = Image.new("P", (SCREEN_SIZE, SCREEN_SIZE))
        self.image.putpalette(BLACK_AND_WHITE)

    def fill(self, area: Rect, colour: int) -> None:
        self.image.paste(colour, _box(area))

    def frame(self, area: Rect, thickness: int = 1, radius: int = 0) -> None:
        """Around the area, not in it."""
        left, top, right, bottom = _box(grown(area, thickness))
        corners = (left, top, right - 1, bottom - 1)
        ImageDraw.Draw(self.image).rounded_rectangle(corners, radius, None, BLACK, thickness)

    def dotted_line(self, x: int, y: int, width: int) -> None:
        ImageDraw.Draw(self.image).point([(x + step, y) for step in range(0, width, 2)], BLACK)

    def copy(self, area: Rect) -> Image.Image:
        return self.image.crop(_box(area))

    def paste(self, picture: Image.Image, x: int, y: int, clip: Rect = SCREEN) -> None:
        left, top, width, height = overlap(clip, (x, y, *picture.size))
        self.image.paste(picture.crop(_box((left - x, top - y, width, height))), (left, top))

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
            line.paste(ink, (left, LINE_HEIGHT - _CELL_HEIGHT), _glyph(character, bold))
            left += text_width(character, bold)
        self.paste(line, x, y, clip)


def text_width(text: str, bold: bool = False) -> int:
    widths = BOLD_WIDTHS if bold else STANDARD_WIDTHS
    return sum(widths.get(character, widths["?"]) for character in text)


def contains(area: Rect, point: tuple[int, int]) -> bool:
    return 0 <= point[0] - area[0] < area[2] and 0 <= point[1] - area[1] < area[3]


def grown(area: Rect, margin: int) -> Rect:
    return area[0] - margin, area[1] - margin, area[2] + 2 * margin, area[3] + 2 * margin


def overlap(one: Rect, other: Rect) -> Rect:
    x, y = max(one[0], other[0]), max(one[1], other[1])
    right = min(one[0] + one[2], other[0] + other[2])
    bottom = min(one[1] + one[3], other[1] + other[3])
    return x, y, max(0, right - x), max(0, bottom - y)


def _box(area: Rect) -> tuple[int, int, int, int]:
    return area[0], area[1], area[0] + area[2], area[1] + area[3]


@cache
def _font() -> Image.Image:
    with Image.open(RESOURCES / "font.png") as picture:
        grey = picture.convert("L")
    paper = grey.getpixel((0, 0))
    return grey.point(lambda value: 0 if value == paper else 255)


@cache
def _glyph(character: str, bold: bool) -> Image.Image:
    """Our letter, narrowed to the real one's width by merging its most similar columns."""
    row, column = divmod(ord(character if " " <= character <= "~" else "?") - 32, _CELLS_PER_ROW)
    cell = _font().crop(_box((column * _CELL_WIDTH, row * _CELL_HEIGHT, _CELL_WIDTH, _CELL_HEIGHT)))
    pixels = cell.tobytes()
    columns = [int.from_bytes(pixels[x::_CELL_WIDTH]) for x in range(_CELL_WIDTH)]
    columns = [each for each in columns if each] or [0]
    if bold:
        columns = [left | right for left, right in pairwise([0, *columns, 0])]
    while len(columns) > max(1, text_width(character, bold) - 1):
        at = min(range(len(columns) - 1), key=lambda x: (columns[x] ^ columns[x + 1]).bit_count())
        columns[at : at + 2] = [columns[at] | columns[at + 1]]
    sideways = b"".join(each.to_bytes(_CELL_HEIGHT) for each in columns)
    glyph = Image.frombytes("L", (_CELL_HEIGHT, len(columns)), sideways)
    return glyph.transpose(Image.Transpose.TRANSPOSE)
