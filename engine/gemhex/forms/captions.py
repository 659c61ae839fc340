"""The `place label` and `place headline` lines of forms.txt: words within a picture."""

from collections.abc import Mapping

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.lines import Place, whole_number
from gemhex.graphics.captions import LOWEST_HEADLINE, Caption
from gemhex.graphics.fonts import GLYPH_HEIGHT
from gemhex.graphics.sheets import Sheet

CAPTIONS = {"label": "X Y WIDTH COLOUR", "headline": "X Y WIDTH HEIGHT TOP FOOT SHADOW"}


def add_caption(
    captions: dict[str, list[Caption]],
    sheets: Mapping[str, Sheet],
    here: Place,
    words: list[str],
    text: str,
) -> None:
    """A file's first line for a picture replaces all that earlier files set into it."""
    kind = words[0]
    if len(words) != 2 + len(CAPTIONS[kind].split()) or not text:
        raise InputError(f"write: place {kind} PICTURE {CAPTIONS[kind]} = and a text")
    name, numbers = words[1], [whole_number(word, "each of these", 0, 320) for word in words[2:]]
    if not (sheet := sheets.get(name)) or sheet.icon:
        raise InputError(f"there is no picture called {name!r}")
    if kind == "label":
        numbers.insert(3, GLYPH_HEIGHT)
    elif numbers[3] < LOWEST_HEADLINE:
        raise InputError(f"a headline is at least {LOWEST_HEADLINE} pixels high")
    rect = Rect(*numbers[:4])
    if rect.right > sheet.width * sheet.count or rect.bottom > sheet.height:
        raise InputError("that reaches past the edge of the picture")
    before = captions.get(name, [])
    kept = [each for each in before if each.place.file == here.file]
    replaced = kept[0].replaced if kept else tuple(each.rect for each in before)
    captions[name] = [*kept, Caption(here, rect, tuple(numbers[4:]), text, replaced)]


def is_due(caption: Caption, own: bool, pixels: Image.Image, ours: Image.Image, scale: int) -> bool:
    """A user's picture may have our words painted in, which must not be doubled.

    So a line of ours needs our picture beneath it, and a user's `own` copy of it that or a blank.
    """
    box = caption.rect.box(scale)
    beneath = pixels.crop(box).tobytes()
    is_free = caption.rect not in caption.replaced or len(set(beneath)) == 1
    return beneath == ours.crop(box).tobytes() or (own and is_free)
