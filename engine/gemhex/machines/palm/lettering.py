"""A line in our own letters, set in the width that it has in a font of Palm OS."""

from collections.abc import Mapping

from PIL import Image

from gemhex.graphics.fonts import GLYPH_HEIGHT


def _columns(glyph: Image.Image) -> tuple[int, ...]:
    """With a byte for each pixel."""
    if not (box := glyph.getbbox()):
        return (0, 0) * (glyph.height // GLYPH_HEIGHT)
    return tuple(int.from_bytes(glyph.tobytes()[x :: glyph.width]) for x in range(box[2]))


def _narrow(letters: list[list[int]]) -> None:
    """By a pixel, where it shows least: the two most similar columns of any letter merge."""
    _, _, index, x = min(
        ((letter[x] ^ letter[x + 1]).bit_count(), -len(letter), index, x)
        for index, letter in enumerate(letters)
        for x in range(len(letter) - 1)
    )
    letters[index][x : x + 2] = [letters[index][x] | letters[index][x + 1]]


def lettering(glyphs: Mapping[str, Image.Image], text: str, width: int) -> Image.Image:
    """A mask. Letters keep their shapes if there is room, and any to spare goes to both ends."""
    letters = [list(_columns(glyphs.get(character, glyphs["?"]))) for character in text]
    height = glyphs["?"].height
    gap = [0] * (height // GLYPH_HEIGHT)
    spare = width - sum(len(letter + gap) for letter in letters)
    for _ in range(-spare):
        _narrow(letters)
    columns = [0] * (spare // 2) + [column for letter in letters for column in letter + gap]
    sideways = b"".join(column.to_bytes(height) for column in columns)
    line = Image.frombytes("L", (height, len(columns)), sideways)
    return line.transpose(Image.Transpose.TRANSPOSE)
