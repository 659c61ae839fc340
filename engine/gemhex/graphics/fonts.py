"""Measuring and wrapping text, and our own font."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from PIL import Image

from gemhex.core.charset import SHOWN, encode
from gemhex.core.errors import Faults, InputError

GLYPH_WIDTH, GLYPH_HEIGHT = 8, 9
GLYPHS_A_ROW, GLYPH_ROWS = 16, 14  # Windows-1252, from the space on
ASCII_ROWS = 6  # a font may end after these
SPACE_ADVANCE = 3
CAPITAL_HEIGHT = 7
# The games write these whatever the texts say: ? for a character that the font lacks, _ as a caret.
NEEDED = "?_0123456789"
# French sets a space before these signs and after «, and no line may end there.
_WORD = re.compile(r"(?:« )?\S+(?: [?!:;%»]+[.,]?(?!\S))*")


@dataclass(frozen=True)
class Metrics:
    advances: Mapping[str, int]
    line: int

    def width(self, text: str) -> int:
        if lacking := [c for c in text if c not in self.advances]:
            raise InputError(f"the font lacks the character {lacking[0]!r}")
        return sum(self.advances[c] for c in text)

    def fit(self, text: str, room: int) -> int:
        width = self.width(text)
        if width > room:
            raise InputError(f"{text!r} is {width} pixels wide, and the limit is {room}")
        return width

    def wrap(self, text: str, room: int) -> list[str]:
        lines: list[str] = []
        for word in _WORD.findall(" ".join(text.split())):
            self.fit(word, room)
            if lines and self.width(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines


def cut_glyphs(ink: Image.Image, scale: int) -> dict[str, Image.Image]:
    """Of the characters that the picture has cells for."""
    width, height = GLYPH_WIDTH * scale, GLYPH_HEIGHT * scale
    glyphs = {}
    for character in SHOWN:
        y, x = divmod(encode(character)[0] - ord(" "), GLYPHS_A_ROW)
        if y * height < ink.height:
            glyphs[character] = ink.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))
    return glyphs


def measure(glyphs: Mapping[str, Image.Image]) -> Metrics:
    """A character whose cell is empty is one that the font lacks."""
    advances = {c: box[2] + 1 for c, glyph in glyphs.items() if (box := glyph.getbbox())}
    faults = Faults()
    if " " in advances:
        faults.add("the first cell is the space, and must be empty")
    for character in NEEDED:
        if character not in advances:
            faults.add(f"the font lacks the character {character!r}")
    faults.report()
    return Metrics(advances | {" ": SPACE_ADVANCE}, GLYPH_HEIGHT + 1)


def check_doubled(glyphs: Mapping[str, Image.Image], metrics: Metrics) -> None:
    """The monochrome font is set by the measures of the small one."""
    faults = Faults()
    for character, advance in metrics.advances.items():
        box = glyphs[character].getbbox()
        if character == " ":
            if box:
                faults.add("the first cell is the space, and must be empty")
        elif not box:
            faults.add(f"the font lacks the character {character!r}")
        elif box[2] > 2 * advance:
            faults.add(
                f"{character!r} is {box[2]} pixels wide, and font.png sets a limit of {2 * advance}"
            )
    faults.report()
