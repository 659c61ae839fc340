"""Finds the words in forms, books and manuals, and puts others in their place."""

import re
import textwrap
from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from gemhex.core.lines import plain_text
from gemhex.forms.comments import form_lines

MANUAL_WIDTH = 78

_LINE = re.compile(r"(?:(\w+) ?: ?)?(\w+) ?([^=]*?) ?(?:= ?(.*))?")
_SECTIONS = (
    *("dialog", "screen", "note", "message", "menu", "entry", "key", "place"),
    *("chapter", "puzzle"),
)
_NO_WORDS = ("screen", "key", "clicks")  # the screen's title is the game's name
_LISTS = ("choice", "table", "rows", "columns", "puzzles", "entry")
_PARTS = {"place": "screen", "entry": "menu", "puzzle": "lesson"}


class Phrase(NamedTuple):
    text: str
    line: int
    part: str  # a dialog's or a note's name, or screen, menu, chapter, lesson or manual
    machine: str  # empty if all have it
    subject: str  # as faults name it: `dialog about`, `note over`, `puzzle 3`
    listed: bool = False  # between commas; in a manual, a table


Reword = Callable[[Phrase], str]


def _reworded_list(phrase: Phrase, keyword: str, reword: Reword) -> str:
    items = [item.strip() for item in phrase.text.split(",")]
    count = 1 if keyword == "entry" else len(items)  # the shortcut stays
    return ", ".join(
        reword(phrase._replace(text=item, listed=True))
        if number < count and any(map(str.isalpha, item))
        else item
        for number, item in enumerate(items)
    )


def _reworded_lines(text: str, reword: Reword) -> str:
    """A book's lines are written as those of forms are. Every line keeps its number."""
    lines = re.split(r"\r\n|\r|\n", text)
    section, puzzles = Phrase("", 0, "", "", ""), 0
    for number, line in form_lines(text):
        if not (match := _LINE.fullmatch(line)):
            continue
        machine, keyword, name = (each.lower() for each in match.groups("")[:3])
        if keyword in _SECTIONS:
            puzzles += keyword == "puzzle"
            part = name if keyword in ("dialog", "note") else _PARTS.get(keyword, keyword)
            subject = f"{keyword} {puzzles if keyword == 'puzzle' else name}".strip()
            section = Phrase("", 0, part, machine, subject)
        if match[4] and keyword not in _NO_WORDS:
            phrase = section._replace(text=match[4], line=number)
            phrase = phrase._replace(machine=machine or section.machine)
            is_list = keyword in _LISTS or (keyword == "place" and name.startswith("choice"))
            words = _reworded_list(phrase, keyword, reword) if is_list else reword(phrase)
            lines[number - 1] = line[: match.start(4)] + words
    return "\n".join(lines)


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """And the gaps between them, each with the number of its first line."""
    number = 1
    for piece in re.split(r"(\n\s*\n|\n\Z)", re.sub(r"\r\n?", "\n", text)):
        yield number, piece
        number += piece.count("\n")


def _reworded_manual(text: str, reword: Reword) -> str:
    """Running text is one phrase, and is wrapped anew. An indented table keeps its lines."""
    pieces = []
    for number, piece in _paragraphs(text):
        english = plain_text(piece)
        is_table = bool(re.search(r"^ ", english, re.MULTILINE))
        english = english if is_table else " ".join(english.split())
        is_title = english.endswith("===")
        if english.strip() and not is_title:
            words = reword(Phrase(english, number, "manual", "", "manual", is_table))
            if words != english:
                piece = words if is_table else _filled(words)
        pieces.append(piece)
    return "".join(pieces)


def _filled(words: str) -> str:
    """French has a space before these signs, and no line may start with one."""
    joined = re.sub(r" (?=[:;?!](\s|$))", "\xa0", " ".join(words.split()))
    return textwrap.fill(joined, MANUAL_WIDTH, break_on_hyphens=False).replace("\xa0", " ")


_REWORDERS = {
    **dict.fromkeys(("forms.txt", "notes.txt", "book.txt"), _reworded_lines),
    "manual.txt": _reworded_manual,
}
WORDED_FILES = tuple(_REWORDERS)


def reworded(path: str, text: str, reword: Reword) -> str:
    """Positions, actions, keys and puzzles stay as they are, and so does any other file."""
    reworder = _REWORDERS.get(PurePath(path).name)
    return reworder(text, reword) if reworder else text


def phrases_in(path: str, text: str) -> list[Phrase]:
    found: list[Phrase] = []

    def note(phrase: Phrase) -> str:
        found.append(phrase)
        return phrase.text

    reworded(path, text, note)
    return found
