"""A line in our own letters, set in the width that it has in a font of Palm OS."""

from functools import cache, lru_cache

from PIL import Image

from gemhex.graphics.fonts import GLYPH_HEIGHT, GLYPH_WIDTH, cut_glyphs
from gemhex_tools.paths import RESOURCES

_SPACE = (0, 0)


@cache
def _font() -> dict[str, tuple[int, ...]]:
    """Each letter's columns, with a byte for each pixel."""
    with Image.open(RESOURCES / "font.png") as picture:
        grey = picture.convert("L")
    paper = grey.getpixel((0, 0))
    glyphs = cut_glyphs(grey.point(lambda value: 0 if value == paper else 255), scale=1)
    return {character: _columns(glyph) for character, glyph in glyphs.items()}


def _columns(glyph: Image.Image) -> tuple[int, ...]:
    if not (box := glyph.getbbox()):
        return _SPACE
    return tuple(int.from_bytes(glyph.tobytes()[x::GLYPH_WIDTH]) for x in range(box[2]))


def _narrow(letters: list[list[int]]) -> None:
    """By a pixel, where it shows least: the two most similar columns of any letter merge."""
    _, _, index, x = min(
        ((letter[x] ^ letter[x + 1]).bit_count(), -len(letter), index, x)
        for index, letter in enumerate(letters)
        for x in range(len(letter) - 1)
    )
    letters[index][x : x + 2] = [letters[index][x] | letters[index][x + 1]]


@lru_cache(maxsize=1024)
def lettering(text: str, width: int) -> Image.Image:
    """A mask. Letters keep their shapes if there is room, and any to spare goes to both ends."""
    letters = [list(_font().get(character, _font()["?"])) for character in text]
    spare = width - sum(len(letter) + 1 for letter in letters)
    for _ in range(-spare):
        _narrow(letters)
    columns = [0] * (spare // 2) + [column for letter in letters for column in (*letter, 0)]
    sideways = b"".join(column.to_bytes(GLYPH_HEIGHT) for column in columns)
    line = Image.frombytes("L", (GLYPH_HEIGHT, len(columns)), sideways)
    return line.transpose(Image.Transpose.TRANSPOSE)
