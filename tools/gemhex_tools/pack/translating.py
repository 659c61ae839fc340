"""A translator's work: a catalogue of today's texts, and all that is wrong with it."""

import re
from collections.abc import Iterator
from pathlib import Path

import polib

from gemhex.core.errors import InputError
from gemhex.core.shell_ids import Note
from gemhex.games import find_game
from gemhex.machines import find_machine
from gemhex_tools.pack.catalogue import context_of, parse_po, place_of, where_is
from gemhex_tools.pack.phrases import Phrase
from gemhex_tools.pack.resource_checks import resource_faults
from gemhex_tools.pack.resources import (
    ENGLISH,
    OURS,
    Resources,
    catalogue_path,
    load_skin,
    only_our_games,
    read_text,
    shown,
)
from gemhex_tools.paths import RESOURCES


def language_code(typed: str) -> str:
    """It names a folder."""
    code = typed.strip().lower()
    if not re.fullmatch(r"[a-z]{2,3}([-_][a-z0-9]{2,8})?", code):
        raise InputError(f"a language is a code such as it, nl or pt-br, not {typed!r}")
    if code == ENGLISH:
        raise InputError("English is what is translated; `gemhex resources` exports its texts")
    return code


def _uses(phrases: list[tuple[str, Phrase]]) -> str:
    """A line for each, in the words that a context may have."""
    machines: dict[str, set[str]] = {}
    for path, phrase in phrases:
        where = f"{path.rpartition('/')[0]} {phrase.part}".strip()
        machines.setdefault(where, set()).add(phrase.machine)
    return "\n".join(
        f"{where} {min(each)}" if len(each) == 1 and "manual" not in where else where
        for where, each in machines.items()
    )


def _applies(entry: polib.POEntry, phrases: list[tuple[str, Phrase]]) -> bool:
    return any(context_of(entry) <= {*where_is(*each)} for each in phrases)


def updated_catalogue(language: str, path: Path) -> str:
    """In the order of the games' texts. One that they no longer have is kept at the end."""
    start = next(filter(Path.exists, (path, RESOURCES / catalogue_path(language))), None)
    po = parse_po(str(start), read_text(start)) if start else polib.POFile(wrapwidth=100)
    po.metadata |= {"Language": language, "Content-Type": "text/plain; charset=UTF-8"}
    uses: dict[str, list[tuple[str, Phrase]]] = {}
    for each in OURS.phrases():
        uses.setdefault(each[1].text, []).append(each)
    for english in uses.keys() - {entry.msgid for entry in po}:
        po.append(polib.POEntry(msgid=english))
    if start != path:  # a user's game needs only some of ours
        po[:] = [
            entry for entry in po if entry.msgid in uses and _applies(entry, uses[entry.msgid])
        ]
    order = {english: number for number, english in enumerate(uses)}
    po.sort(key=lambda entry: (order.get(entry.msgid, len(order)), entry.msgctxt or ""))
    for entry in po:
        entry.obsolete = entry.msgid not in uses
        entry.comment = "" if entry.obsolete or entry.msgctxt else _uses(uses[entry.msgid])
    return str(po)


def _coverage(resources: Resources, name: str, text: str) -> Iterator[str]:
    found = [(phrase, resources.entry_for(path, phrase)) for path, phrase in resources.phrases()]
    used = {entry.place for _, entry in found if entry}
    missing = {phrase.text for phrase, entry in found if not entry}
    for each in parse_po(name, text):
        place = place_of(name, each)
        if each.obsolete:
            continue
        if each.msgid in missing:
            missing.remove(each.msgid)
            state = "is marked fuzzy" if each.fuzzy else "is not translated"
            yield f"{place}: {each.msgid!r} {state}"
        elif each.translated() and place not in used:
            context = f" in {each.msgctxt!r}" if each.msgctxt else ""
            yield f"{place}: {each.msgid!r} is used nowhere{context}"
    yield from (f"{name}: {english!r} is missing" for english in sorted(missing))


def _lost_onwards(resources: Resources) -> Iterator[str]:
    """The games leave out an `{onward}` that needs a second line, and say nothing."""
    for path, phrase in resources.phrases():
        if phrase.subject == "note onward" and (entry := resources.entry_for(path, phrase)):
            screen = find_machine(phrase.machine).screens[0]
            skin = load_skin(find_game(path.partition("/")[0]), screen, resources)
            if len(skin.ui.notes[Note.ONWARD]) > 1:
                yield f"{entry.place}: on {phrase.machine}, note onward: it must fit one line"


def faults_of(resources: Resources) -> list[str]:
    """Of its first catalogue: texts that are missing, stale or too long, or lack a figure."""
    path = resources.catalogue_files()[0]
    faults = list(_coverage(resources, shown(path), read_text(path)))
    return faults + (resource_faults(resources, only_our_games()) or list(_lost_onwards(resources)))
