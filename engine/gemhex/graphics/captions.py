"""Words that the build sets into a picture, so that the picture itself serves every language."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from PIL import Image, ImageChops, ImageFilter

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.lines import Place
from gemhex.graphics.fonts import GLYPH_HEIGHT, Metrics
from gemhex.graphics.palette import BLACK, WHITE, Colour
from gemhex.graphics.tiles import where

_ACCENT_ROWS = 4  # of the large font
_FINE = 4  # a headline is shaped at so many times the large font's size
_STRETCH, _TIGHTEST = 1.3, 0.75  # of a headline's letters: where there is room, and at the least
_SHADOW = 2
_LOWEST_LETTERS = 12
LOWEST_HEADLINE = _LOWEST_LETTERS + _SHADOW + 2  # with its outline


@dataclass(frozen=True)
class Caption:
    """A label has one colour. A headline has three: its top, its foot and its shadow."""

    place: Place = field(compare=False)
    rect: Rect  # within the picture
    colours: tuple[int, ...]
    text: str
    replaced: tuple[Rect, ...] = field(default=(), compare=False)  # of earlier files' captions

    @property
    def is_headline(self) -> bool:
        return len(self.colours) > 1


def write_caption(
    pixels: Image.Image,
    scale: int,
    palette: list[Colour],
    caption: Caption,
    font: Metrics,
    glyphs: Mapping[str, Image.Image],
) -> None:
    """A label takes the glyphs of this scale, and a headline always those of the large font."""
    if len(palette) > 2 and max(caption.colours) >= len(palette):
        raise InputError(f"the colours are 0 to {len(palette) - 1}, not {max(caption.colours)}")
    if caption.is_headline:
        _write_headline(pixels, scale, palette, caption, _line(caption.text, font, glyphs))
        return
    rect = caption.rect
    x = rect.x + (rect.width + 1 - font.fit(caption.text, rect.width + 1)) // 2
    paper = pixels.getpixel((rect.x * scale, rect.y * scale))
    ink = caption.colours[0] if len(palette) > 2 else WHITE if paper == BLACK else BLACK
    for character in caption.text:
        pixels.paste(ink, (x * scale, rect.y * scale), glyphs[character])
        x += font.advances[character]


def _line(text: str, font: Metrics, glyphs: Mapping[str, Image.Image]) -> Image.Image:
    """A mask of bold letters. The font squeezes a capital under its accent; here both have room."""
    size = (2 * font.width(text) + 2 * len(text) + 2, 2 * GLYPH_HEIGHT + _ACCENT_ROWS + 2)
    line, x, top = Image.new("L", size), 1, _ACCENT_ROWS + 1
    for character in text:
        glyph, bare = glyphs[character], unicodedata.normalize("NFD", character)[0]
        advance = 2 * font.advances[character]
        if character.isupper() and character not in (bare, "Ç") and bare in font.advances:
            accent = glyph.crop((0, 0, glyph.width, _ACCENT_ROWS - 1))
            line.paste(255, (x + font.advances[bare] - advance // 2, 1), accent)
            glyph, advance = glyphs[bare], 2 * font.advances[bare]
        line.paste(255, (x, top), glyph)
        x += advance + (character != " ")
    fine = line.resize((_FINE * size[0], _FINE * size[1]), Image.Resampling.NEAREST)
    bold = fine.filter(ImageFilter.MaxFilter(5))
    return bold.filter(ImageFilter.BoxBlur(2)).crop(bold.getbbox())


def _write_headline(
    pixels: Image.Image, scale: int, palette: list[Colour], caption: Caption, line: Image.Image
) -> None:
    inside = caption.rect.grown(-1)  # the outline has the rest
    room, tallest, shape = inside.width - _SHADOW, inside.height - _SHADOW, line.width / line.height
    if (least := round(_TIGHTEST * shape * _LOWEST_LETTERS)) > room:
        raise InputError(f"{caption.text!r} is {least} pixels wide, and the limit is {room}")
    height = min(tallest, round(room / (_TIGHTEST * shape)))
    width = min(room, round(_STRETCH * shape * height))
    x, y = (inside.x + (room - width) // 2) * scale, (inside.y + (tallest - height) // 2) * scale
    face = Image.new("L", pixels.size)
    face.paste(line.resize((width * scale, height * scale), Image.Resampling.BOX), (x, y))
    body = face = where(face, *range(128, 256))
    for step in range(1, _SHADOW * scale + 1):
        body = ImageChops.lighter(body, ImageChops.offset(face, (step + 1) // 2, step))
    outline = body.filter(ImageFilter.MaxFilter(2 * scale + 1))
    if len(palette) == 2:
        pixels.paste(WHITE, None, outline.filter(ImageFilter.MaxFilter(3)))
        pixels.paste(BLACK, None, outline)
        pixels.paste(WHITE, None, face)
        return
    top, foot, shadow = caption.colours
    darkest = palette.index(min(palette, key=sum))
    pixels.paste(darkest, None, outline)
    pixels.paste(shadow, None, body)
    pixels.paste(darkest, None, face.filter(ImageFilter.MaxFilter(3)))
    pixels.paste(_fading(pixels.size, y + height * scale // 2, scale, top, foot), None, face)


def _fading(size: tuple[int, int], middle: int, scale: int, top: int, foot: int) -> Image.Image:
    """One colour above the other, and a chequered band between."""
    fill = Image.new("L", size, foot)
    fill.paste(top, (0, 0, size[0], middle - scale))
    for y in range(middle - scale, middle + scale + 1):
        for x in range(y % 2, size[0], 2):
            fill.putpixel((x, y), top)
    return fill
