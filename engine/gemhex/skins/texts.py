"""A skin's forms, notes and book."""

import sys
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from gemhex.core.lines import Place
from gemhex.forms.form import Forms
from gemhex.forms.messages import tagline_in
from gemhex.forms.reader import read_forms
from gemhex.forms.style import Stage
from gemhex.forms.vocabulary import Vocabulary
from gemhex.graphics.fonts import Metrics
from gemhex.machines import MACHINES
from gemhex.shell.book import Book, Puzzles, check_book, read_book
from gemhex.shell.chooser import Chooser
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.machine import Screen
from gemhex.shell.skin import sheets_of
from gemhex.skins.source import Source


def book_of(program: Program, source: Source) -> Book | None:
    if not program.puzzles:
        return None
    path = f"{program.name}/book.txt"
    return _checked_book(source.name(path), source.text(path), program.puzzles)


@lru_cache(maxsize=8)
def _checked_book(name: str, text: str, puzzles: Puzzles) -> Book:
    """Every screen has the same one, and grading takes a while."""
    book = read_book(name, text, puzzles, [machine.name for machine in MACHINES])
    check_book(book, puzzles)
    return book


def forms_paths(program: Program, source: Source) -> list[str]:
    notes = f"{program.name}/notes.txt"
    shared = ["forms.txt"] if isinstance(program, Descriptor) else []
    return [*shared, *filter(source.has, [notes]), f"{program.name}/forms.txt"]


def forms_of(
    program: Program, screen: Screen, source: Source, font: Metrics, book: Book | None
) -> Forms:
    files = [file for path in forms_paths(program, source) for file in source.texts(path)]
    yielding, taglines = _yielding(program, source), _taglines(program, source)
    return read_forms_of(program, screen, font, files, yielding, book, taglines)


def _yielding(program: Program, source: Source) -> list[str]:
    """Our files, which give way if the user has replaced the font or any forms."""
    paths = forms_paths(program, source)
    if not any(map(source.is_own, ("font.png", *paths))):
        return []
    return [source.ours().name(path) for path in (*paths, f"{program.name}/book.txt")]


def _taglines(program: Program, source: Source) -> dict[str, str]:
    games = program.games.values() if isinstance(program, Chooser) else ()
    paths = {game.name: f"{game.name}/forms.txt" for game in games}
    return {
        name: tagline_in(source.texts(path)) for name, path in paths.items() if source.has(path)
    }


def _lessons(book: Book | None, machine: str) -> dict[int, tuple[Place, str]]:
    lessons = {}
    for number, puzzle in enumerate(book.puzzles if book else (), 1):
        if text := puzzle.lesson_on(machine):
            name, _, line = puzzle.place.rpartition(":")
            lessons[number] = (Place(sys.maxsize, int(line), name), text)
    return lessons


def read_forms_of(
    program: Program,
    screen: Screen,
    font: Metrics,
    files: Sequence[tuple[str, str]],
    yielding: Collection[str] = (),
    book: Book | None = None,
    taglines: Mapping[str, str] = {},
) -> Forms:
    machine, layout = screen.machine, screen.display.layout
    traits = {each.name: each.traits for each in MACHINES}
    if isinstance(program, Chooser):
        games = [
            (run, ": ".join(filter(None, (game.title, taglines.get(game.name) or game.tagline))))
            for run, game in program.games.items()
        ]
        words = Vocabulary(program.name, machine.name, traits, program.vocabulary, 0, games)
        areas, middle = [], layout.size[0] // 2
    else:
        assert isinstance(program, Descriptor)
        columns = 2 if program.has_levels else 1
        words = Vocabulary(
            program.name,
            machine.name,
            traits,
            program.declared,
            columns,
            (),
            _lessons(book, machine.name),
        )
        areas = [board.area for board in program.view.boards(layout)]
        middle = program.view.dialog_middle
    stage = Stage(
        layout, machine.form_style, font, sheets_of(program, layout), areas, middle, yielding
    )
    return read_forms(words, stage, files)
