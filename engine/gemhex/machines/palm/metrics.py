"""The measures of Palm OS's screen and fonts, in pixels, as on 3.3, 3.5, 4.0 and 4.1."""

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
    return {chr(code): int(digit, 16) for code, digit in enumerate("".join(rows), start=32)}


STANDARD_WIDTHS = _widths(
    "22486872446634255555555555236665",
    "85556446624658675755666866635364",
    "3554554552352855554445566644247",
)
BOLD_WIDTHS = _widths(
    "236a6d93556635366666666666336666",
    "a776755883576a787886778b77746465",
    "4665665663463966665566696655357",
)
STANDARD = Metrics(STANDARD_WIDTHS, LINE_HEIGHT)
BOLD = Metrics(BOLD_WIDTHS, LINE_HEIGHT)
DIGIT_WIDTH = STANDARD_WIDTHS["0"]
