"""The measures of Palm OS's screen and fonts, in pixels, as on 3.3, 3.5, 4.0 and 4.1."""

from gemhex.core.charset import SHOWN, decode
from gemhex.core.geometry import Rect
from gemhex.graphics.displays import COMPACT
from gemhex.graphics.fonts import Metrics

SCREEN = Rect(0, 0, *COMPACT.size)
TITLE_HEIGHT, DIALOG_TITLE_HEIGHT = 13, 11
TITLE_RULE = Rect(0, TITLE_HEIGHT, SCREEN.width, 2)
TITLE_BAR = SCREEN._replace(height=TITLE_HEIGHT + TITLE_RULE.height)
TITLE_PADDING = 5  # around the text of its tab
DIALOG_FRAME = 2
LINE_HEIGHT = 11

WIDEST_TITLE = TITLE_BAR._replace(width=56)  # the counters need the rest


def _widths(*rows: str) -> dict[str, int]:
    """With the gap after each: a hexadecimal digit a character, from the space on, 32 to a row."""
    digits = dict(zip(decode(bytes(range(32, 256))), "".join(rows), strict=True))
    return {character: int(digits[character], 16) for character in SHOWN}


STANDARD_WIDTHS = _widths(
    "22486872446634255555555555236665",
    "85556446624658675755666866635364",
    "3554554552352855554445566644247-",
    "8-3856664b548aaaa33554477a448--6",
    "22668625485664865644356242568885",
    "55555575444432337677777586666666",
    "55555584555522335555555675555656",
)
BOLD_WIDTHS = _widths(
    "236a6d93556635366666666666336666",
    "a776755883576a787886778b77746465",
    "4665665663463966665566696655357-",
    "9-3956554-65aaaaa33554467a55a--7",
    "23678736486865865644467242689996",
    "77777796555533338788888687777778",
    "66666695666633336666666786666666",
)
STANDARD = Metrics(STANDARD_WIDTHS, LINE_HEIGHT)
BOLD = Metrics(BOLD_WIDTHS, LINE_HEIGHT)
DIGIT_WIDTH = STANDARD_WIDTHS["0"]
