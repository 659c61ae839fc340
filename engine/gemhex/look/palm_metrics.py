"""Character widths of Palm OS's standard and bold fonts, in pixels, with the gap after each.

Measured on Palm OS 3.3, 3.5, 4.0 and 4.1.
"""


def _widths(*rows: str) -> dict[str, int]:
    """One hexadecimal digit for each character, from the space on, 32 to a row."""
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
