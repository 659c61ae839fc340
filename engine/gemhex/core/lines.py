"""Line-based text, as people type it: play scripts, forms and tunes."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from gemhex.core.errors import InputError

# What word processors put in place of the plain signs.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u2039\u203a\u02bc\xb4", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d", "-")
    | {"\u2024": ".", "\u2025": "..", "\u2026": "...", "\u2022": "*", "\xb7": "."}
)


class Place(NamedTuple):
    """A line among several files. Places sort in reading order."""

    file: int
    line: int
    name: str

    def __str__(self) -> str:
        return f"{self.name}:{self.line}"


def plain_signs(text: str) -> str:
    """Quotes, dashes and dots become plain ones. Invisible marks, and DOS's end of file, go.

    A letter and its accent become one character, as a Mac may have saved them apart.
    """
    visible = re.sub("[\ufeff\u200b\u2060\xad\x1a]", "", text)
    return unicodedata.normalize("NFC", visible).translate(_TYPOGRAPHY)


def plain_text(text: str) -> str:
    """With plain signs, and a plain space for any kind of space."""
    return re.sub(r"[^\S\r\n]", " ", plain_signs(text))


def commands(text: str, comment: str = r"(^|\s)#.*") -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number."""
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        plain = " ".join(re.sub(comment, "", plain_text(line)).split())
        if plain:
            yield number, plain


@contextmanager
def blaming(place: Place | str) -> Iterator[None]:
    """Put a file's name, and line, in front of an error."""
    try:
        yield
    except InputError as error:
        raise InputError("\n".join(f"{place}: {line}" for line in str(error).split("\n"))) from None


def whole_number(text: str, what: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or not lowest <= int(text) <= highest:
        raise InputError(f"{what} is a whole number from {lowest} to {highest}, not {text!r}")
    return int(text)


def options(words: str, allowed: tuple[str, ...]) -> dict[str, str]:
    """Words like `size=S at=a1,b2`, with or without spaces around =, commas and dashes."""
    found: dict[str, str] = {}
    for word in re.sub(r" ?([=,-]) ?", r"\1", words).split():
        name, _, value = word.partition("=")
        if name not in allowed or not value or not value.isprintable():
            raise InputError(f"{word!r} is not one of {', '.join(f'{a}=' for a in allowed)}")
        if name in found:
            raise InputError(f"{name}= is given twice")
        found[name] = value
    return found


def listed(text: str, fewest: int, most: int) -> list[str]:
    """Texts between commas."""
    parts = [part.strip() for part in text.split(",")]
    if not fewest <= len(parts) <= most:
        wanted = fewest if fewest == most else f"{fewest} or {most}"
        raise InputError(f"{wanted} items belong after the =, not {len(parts)}")
    if "" in parts:
        raise InputError("an item after the = is empty")
    return parts
