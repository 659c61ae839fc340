"""The `place label` and `place headline` lines of forms.txt: words within a picture."""

from collections.abc import Mapping

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.lines import Place, whole_number
from gemhex.graphics.captions import Caption
from gemhex.graphics.fonts import GLYPH_HEIGHT
from gemhex.graphics.sheets import Sheet

CAPTIONS = {"label": "X Y WIDTH COLOUR", "headline": "X Y WIDTH HEIGHT TOP FOOT SHADOW"}
_LOWEST_HEADLINE = 12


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
    elif numbers[3] < _LOWEST_HEADLINE:
        raise InputError(f"a headline is at least {_LOWEST_HEADLINE} pixels high")
    rect = Rect(*numbers[:4])
    if rect.right > sheet.width * sheet.count or rect.bottom > sheet.height:
        raise InputError("that reaches past the edge of the picture")
    kept = [each for each in captions.get(name, []) if each.place.file == here.file]
    captions[name] = [*kept, Caption(here, rect, tuple(numbers[4:]), text)]
