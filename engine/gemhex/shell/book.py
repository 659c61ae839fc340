"""A book of puzzles, and what a game gives to have one. docs/puzzles.md has the format."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from gemhex.core.charset import encode
from gemhex.core.errors import Faults, InputError
from gemhex.core.lines import blaming, commands

MOST_CHAPTERS = 10
MOST_PUZZLES = 10  # in a chapter
LONGEST_TITLE = 18
LONGEST_LESSON = 95

_KEYWORD = re.compile(r"(?:(\w+) ?: ?)?(chapter|puzzle|lesson)\b ?(.*)", re.IGNORECASE)


class Puzzle(NamedTuple):
    game: Any  # the game's own description
    lesson: Mapping[str, str]  # by machine, "" for all; empty if it is no lesson
    place: str  # file:line

    def lesson_on(self, machine: str) -> str:
        return self.lesson.get(machine, self.lesson.get("", ""))


class Chapter(NamedTuple):
    title: str
    puzzles: list[Puzzle]


class Book(NamedTuple):
    chapters: list[Chapter]

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for chapter in self.chapters for puzzle in chapter.puzzles]


class Grade(Protocol):
    """A game's own figures for one puzzle, as a named tuple that prints as one line."""

    @property
    def fault(self) -> str:
        """Why the build refuses it, to follow "puzzle 7"; or empty."""

    def _asdict(self) -> dict[str, Any]: ...


class Option(NamedTuple):
    """Something that a game's composer can be asked for."""

    name: str
    kind: type[int] | type[str]
    help: str


def one_of(what: str, value: str, allowed: tuple[str, ...]) -> str:
    if value not in allowed:
        raise InputError(f"the {what} is one of {', '.join(allowed)}, not {value!r}")
    return value


class RowError(InputError):
    """A fault in one row of a puzzle, counted from 0."""

    def __init__(self, row: int, message: str) -> None:
        super().__init__(message)
        self.row = row


class Puzzles(ABC):
    """A description is whatever the game needs to begin one puzzle."""

    options: Sequence[Option]
    example: str  # of those options, for the command's help

    @abstractmethod
    def read(self, rows: Sequence[str]) -> Any:
        """The description. Raises InputError, or RowError to blame one line."""

    @abstractmethod
    def write(self, description: Any) -> list[str]:
        """The rows that `read` takes."""

    @abstractmethod
    def grade(self, description: Any) -> Grade: ...

    def fault(self, description: Any) -> str:
        """That of its grade. Every build asks, so a game may have a quicker way."""
        return self.grade(description).fault

    @abstractmethod
    def compose(self, wish: Mapping[str, Any], seed: int) -> Any:
        """`wish` has values for some of the options. The same seed gives the same description.

        Raises InputError if it finds none.
        """

    @abstractmethod
    def begin(self, description: Any) -> Any:
        """A game of the rules, with no move made."""

    @abstractmethod
    def pack(self, description: Any) -> bytes:
        """As the game's C reads it."""


@dataclass
class _Draft:
    """A puzzle whose rows are still unread."""

    number: int
    place: str
    lesson: dict[str, str] = field(default_factory=dict)
    rows: dict[str, str] = field(default_factory=dict)  # by place

    def finished(self, puzzles: Puzzles) -> Puzzle:
        try:
            return Puzzle(puzzles.read(list(self.rows.values())), self.lesson, self.place)
        except InputError as error:
            place = list(self.rows)[error.row] if isinstance(error, RowError) else self.place
            raise InputError(f"{place}: puzzle {self.number}: {error}") from None


class _Reader:
    def __init__(self, machines: Collection[str] | None) -> None:
        self._machines = machines
        self._count = 0
        self._astray = False  # the chapter's lack of a line `puzzle` has been named
        self.chapters: list[tuple[str, str, list[_Draft]]] = []  # place, title and puzzles
        self.draft: _Draft | None = None

    def take(self, place: str, line: str) -> None:
        match = _KEYWORD.fullmatch(line)
        machine, keyword, rest = match.groups("") if match else ("", "", line)
        machine, keyword = machine.lower(), keyword.lower()
        if keyword in ("chapter", "puzzle"):
            with blaming(place):
                (self._chapter if keyword == "chapter" else self._puzzle)(place, rest)
                if machine:
                    raise InputError(f"only a lesson can be for one machine, not a {keyword}")
        elif not self.draft:
            if not self._astray:
                self._astray = True
                raise InputError(f"{place}: a line `puzzle` belongs before {line!r}")
        else:
            with blaming(f"{place}: puzzle {self.draft.number}"):
                if keyword:
                    self._lesson(self.draft.lesson, machine, rest)
                elif "=" in line:
                    raise InputError(f"{line!r} is no chapter, puzzle, lesson or row")
                else:
                    self.draft.rows[place] = line

    def _chapter(self, place: str, rest: str) -> None:
        self.draft, self._astray = None, False
        self.chapters.append((place, rest.removeprefix("=").strip(), []))
        if len(self.chapters) == MOST_CHAPTERS + 1:
            raise InputError(f"a book has at most {MOST_CHAPTERS} chapters")
        _text("chapter", rest, LONGEST_TITLE)

    def _puzzle(self, place: str, rest: str) -> None:
        self._count += 1
        self.draft = _Draft(self._count, place)
        if not self.chapters:
            self.chapters.append((place, "", [self.draft]))
            raise InputError("a line `chapter = Title` belongs before the first puzzle")
        drafts = self.chapters[-1][2]
        drafts.append(self.draft)
        if len(drafts) == MOST_PUZZLES + 1:
            raise InputError(f"puzzle {self._count}: a chapter has at most {MOST_PUZZLES} puzzles")
        if rest:
            raise InputError(f"puzzle {self._count}: nothing follows `puzzle`, not {rest!r}")

    def _lesson(self, lesson: dict[str, str], machine: str, rest: str) -> None:
        if machine and self._machines is not None and machine not in self._machines:
            raise InputError(f"a machine is one of {', '.join(self._machines)}, not {machine!r}")
        if machine in lesson:
            raise InputError("the lesson is given twice; it belongs on one line")
        lesson[machine] = _text("lesson", rest, LONGEST_LESSON)


def _text(keyword: str, rest: str, longest: int) -> str:
    text = rest[1:].strip()
    if not (rest.startswith("=") and text):
        raise InputError(f"write `{keyword} = ` and then its text")
    if len(text) > longest:
        raise InputError(f"{text!r} has {len(text)} characters, and {longest} fit")
    if not text.isprintable():
        raise InputError(f"{text!r} has a character that cannot be shown")
    encode(text)
    return text


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Within a title or a lesson, only a # with a space on both sides starts a comment."""
    for number, line in commands(text, comment=r"^ *#.*| # .*"):
        yield number, line.partition("#")[0].strip() if "#" in line.partition("=")[0] else line


def read_book(
    name: str, text: str, puzzles: Puzzles, machines: Collection[str] | None = None
) -> Book:
    """A lesson may name any machine, unless `machines` lists them."""
    faults, reader, book = Faults(), _Reader(machines), Book([])
    for number, line in _lines(text):
        with faults.noting():
            reader.take(f"{name}:{number}", line)
    if not reader.chapters:
        faults.add(f"{name}: has no chapter; a book begins with `chapter = Title`")
    for place, title, drafts in reader.chapters:
        book.chapters.append(Chapter(title, []))
        if not drafts:
            faults.add(f"{place}: the chapter has no puzzle")
        for draft in drafts:
            with faults.noting():
                book.chapters[-1].puzzles.append(draft.finished(puzzles))
    faults.report()
    return book


def refuse_faulty(book: Book, causes: Sequence[str]) -> None:
    faults = Faults()
    for number, (puzzle, cause) in enumerate(zip(book.puzzles, causes, strict=True), 1):
        if cause:
            faults.add(f"{puzzle.place}: puzzle {number} {cause}")
    faults.report()


def check_book(book: Book, puzzles: Puzzles) -> None:
    """Names the puzzles that cannot be played as they are."""
    refuse_faulty(book, [puzzles.fault(puzzle.game) for puzzle in book.puzzles])
