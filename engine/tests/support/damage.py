"""For the parsers' tests: texts as people save them, and damaged ones."""

import codecs
import re

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from gemhex.core.errors import InputError
from gemhex_tools.textfile import decode_text


def seeded(examples):
    return settings(max_examples=examples, suppress_health_check=list(HealthCheck))


def _spaced(text):
    """Commas within a sentence belong to it, but those have their space already."""
    return re.sub(r",(?! )", ", ", text).replace("=", " = ")


_SAVED = {
    "CR LF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "DOS end of file": lambda text: text.encode() + b"\x1a",
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: f"# Zoë \u2013 5 €\n{text}".encode("cp1252"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "narrow spaces": lambda text: text.replace(" ", "\u202f").encode(),
    "Windows-1252 spaces": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "blank lines and indents": lambda text: text.replace("\n", " \n\t\n  ").encode(),
    "spaces around = and commas": lambda text: _spaced(text).encode(),
}
WAYS_TO_SAVE = list(_SAVED)


def resaved(text, way):
    return decode_text("file", _SAVED[way](text))


_JUNK = [
    "",
    "=",
    ",",
    ";",
    ":",
    "#",
    "/",
    "0",
    "-1",
    "999",
    "9" * 5000,
    "é",
    "²",
    "\x1b",
    "\n",
    "[",
]


@st.composite
def damaged(draw, text, more_words=()):
    """With a few words, numbers or signs replaced by junk or by others, or cut short."""
    pieces = re.findall(r"\w+|\W", text)
    spots = [at for at, piece in enumerate(pieces) if piece != " "]
    others = st.sampled_from(sorted({*pieces, *more_words})) | st.sampled_from(_JUNK)
    for _ in range(draw(st.integers(1, 3))):
        pieces[draw(st.sampled_from(spots))] = draw(others | st.text(max_size=3))
    return "".join(pieces[: draw(st.none() | st.sampled_from(spots))])


def read_or_refused(read, pattern):
    """The result, or None after an InputError whose every line starts with `pattern`."""
    try:
        return read()
    except InputError as error:
        for line in str(error).split("\n"):
            assert re.fullmatch(f"{pattern}: .+", line), error
            assert line.isprintable(), error
        return None
