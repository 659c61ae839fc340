"""A language's texts: a gettext .po file from our English to its own words."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import polib

from gemhex.core.errors import Faults, InputError
from gemhex.core.lines import plain_text
from gemhex.shell.book import LONGEST_LESSON, LONGEST_TITLE
from gemhex_tools.pack.phrases import MANUAL_WIDTH, Phrase

_PLACEHOLDER = re.compile(r"\{\w*\}")
_QUOTED = re.compile(r'(msg[\w\[\]]+)?\s*["“”„](.*)["“”]')
_LONGEST = {"chapter": LONGEST_TITLE, "puzzle": LONGEST_LESSON}  # or the book is not read at all
_FAULT = re.compile(
    r"(?P<file>.*?):(?P<line>\d+): ((?P<subject>(dialog|note|puzzle) \w+): )?(?P<cause>.*)"
)


class Entry(NamedTuple):
    english: str
    context: frozenset[str]  # names of a game, a machine and a part; all must apply
    words: str
    place: str  # file:line


Catalogue = dict[str, list[Entry]]  # by the English, with the narrowest context first


def _plainly_quoted(name: str, text: str) -> str:
    """Editors curl the quotation marks, and polib would take any two characters for them."""
    lines, faults = [], Faults()
    for number, line in enumerate(map(str.strip, text.lstrip("\ufeff").splitlines()), 1):
        if match := _QUOTED.fullmatch(line):
            line = f'{match[1] or ""} "{match[2]}"'
        elif line and not line.startswith("#"):
            faults.add(f'{name}:{number}: write the text between quotation marks, as msgstr "..."')
        lines.append(f"{line}\n")
    faults.report()
    return "".join(lines)


def parse_po(name: str, text: str) -> polib.POFile:
    try:
        return polib.pofile(_plainly_quoted(name, text), encoding="utf-8", wrapwidth=100)
    except OSError as error:
        line = re.search(r"line (\d+)", str(error))
        cause = "a quotation mark within a text needs a \\" if "quote" in str(error) else ""
        raise InputError(
            f"{name}{f':{line[1]}' if line else ''}: {cause or 'this is no line of a .po file'}"
        ) from None


def place_of(name: str, entry: polib.POEntry) -> str:
    return f"{name}:{entry.linenum or 1}"  # polib does not number the first


def context_of(entry: polib.POEntry) -> frozenset[str]:
    return frozenset((entry.msgctxt or "").lower().split())


def where_is(path: str, phrase: Phrase) -> tuple[str, str, str]:
    """All that a context may name."""
    return path.rpartition("/")[0], phrase.machine, phrase.part


@lru_cache(maxsize=16)
def read_catalogue(name: str, text: str) -> Catalogue:
    """Without the entries that are empty, fuzzy or obsolete."""
    catalogue: Catalogue = {}
    faults = Faults()
    for each in parse_po(name, text).translated_entries():
        context = context_of(each)
        entry = Entry(each.msgid, context, plain_text(each.msgstr), place_of(name, each))
        others = catalogue.setdefault(entry.english, [])
        if twin := next((other for other in others if other.context == context), None):
            faults.add(f"{entry.place}: {entry.english!r} is translated at {twin.place} already")
        if entry.words.strip():
            others.append(entry)
            others.sort(key=lambda other: -len(other.context))
    faults.report()
    return catalogue


def look_up(catalogues: Sequence[Catalogue], english: str, where: Collection[str]) -> Entry | None:
    """In the first catalogue that has it."""
    entries = (entry for catalogue in catalogues for entry in catalogue.get(english, ()))
    return next((entry for entry in entries if entry.context <= {*where}), None)


def words_for(phrase: Phrase, entry: Entry) -> str:
    """Refuses what would change the meaning of the line that it goes into."""
    wanted, given = (set(_PLACEHOLDER.findall(each)) for each in (phrase.text, entry.words))
    if lost := sorted(wanted - given):
        raise InputError(f"{entry.place}: {entry.words!r} lacks {lost[0]}")
    if added := sorted(given - wanted):
        raise InputError(f"{entry.place}: {entry.words!r} has {added[0]}, which the English lacks")
    if phrase.part == "manual":
        widest = max(map(len, entry.words.split("\n" if phrase.listed else None)))
        if widest > MANUAL_WIDTH:
            raise InputError(
                f"{entry.place}: a line has {widest} characters, and {MANUAL_WIDTH} fit"
            )
        return entry.words.rstrip()
    words = " ".join(entry.words.split())
    if len(words) > (longest := _LONGEST.get(phrase.subject.partition(" ")[0], len(words))):
        raise InputError(f"{entry.place}: {words!r} has {len(words)} characters, and {longest} fit")
    if phrase.listed and "," in words:
        raise InputError(f"{entry.place}: {words!r} is an item of a list, and can have no comma")
    if " # " in f" {words} ":
        raise InputError(f"{entry.place}: {words!r} has a lone #, which would start a comment")
    return words


class Use(NamedTuple):
    file: str  # as faults name it
    game: str  # empty if all have that file
    phrase: Phrase
    entry: Entry


def blamed_on_entry(fault: str, uses: Sequence[Use]) -> str:
    """A fault in one of our files, moved to the entry that a translator has to change."""
    match = _FAULT.fullmatch(fault)
    if not match or all(use.file != match["file"] for use in uses):
        return fault
    if match["subject"]:  # its line may be that of the box, and of two notes the later counts
        suspects = [use for use in uses if use.phrase.subject == match["subject"]]
        suspects = suspects[:: 1 if match["subject"].startswith("dialog") else -1]
    else:
        here = (match["file"], int(match["line"]))
        suspects = [use for use in uses if (use.file, use.phrase.line) == here]
    if not suspects:
        return fault
    _, game, phrase, entry = next(
        (u for u in suspects if repr(u.entry.words) in fault), suspects[0]
    )
    where = f"{game} on {phrase.machine}".strip()
    return f"{entry.place}: {where}, {phrase.subject}: {match['cause']}"
