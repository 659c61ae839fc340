"""Line-based text, as people type it: play scripts, forms and tunes."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from gemhex.core.errors import InputError


class Place(NamedTuple):
    """A line among several files. Places sort in reading order."""

    file: int
    line: int
    name: str

    def __str__(self) -> str:
        return f"{self.name}:{self.line}"


def plain_spaces(text: str) -> str:
    """Any kind of space becomes a plain one. Invisible marks, and DOS's end of file, go."""
    return re.sub(r"[^\S\r\n]", " ", re.sub("[\ufeff\u200b\x1a]", "", text))


def commands(text: str, comment: str = r"(^|\s)#.*") -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number."""
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        plain = " ".join(re.sub(comment, "", plain_spaces(line)).split())
        if plain:
            yield number, plain


@contextmanager
def blaming(place: Place | str) -> Iterator[None]:
    """Put a file's name, and line, in front of an error."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def whole_number(text: str, what: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or not lowest <= int(text) <= highest:
        raise InputError(f"{what} is a whole number from {lowest} to {highest}, not {text!r}")
    return int(text)


def options(words: str, allowed: tuple[str, ...]) -> dict[str, str]:
    """Words like `size=S at=a1,b2`, with or without spaces around = and commas."""
    found: dict[str, str] = {}
    for word in re.sub(r" ?([=,]) ?", r"\1", words).split():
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
