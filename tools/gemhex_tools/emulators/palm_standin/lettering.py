"""The stand-in writes in our own font, whatever a user's resources hold."""

from functools import cache, lru_cache

from PIL import Image

from gemhex.graphics.fonts import cut_glyphs
from gemhex.machines.palm import lettering as palm
from gemhex_tools.paths import RESOURCES


@cache
def _glyphs() -> dict[str, Image.Image]:
    with Image.open(RESOURCES / "font.png") as picture:
        grey = picture.convert("L")
    paper = grey.getpixel((0, 0))
    return cut_glyphs(grey.point(lambda value: 0 if value == paper else 255), scale=1)


@lru_cache(maxsize=1024)
def lettering(text: str, width: int) -> Image.Image:
    return palm.lettering(_glyphs(), text, width)
