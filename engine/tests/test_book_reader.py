"""Reading a book, as people type and save one."""

import pytest

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.games.hexmines.puzzles import PUZZLES
from gemhex.shell.book import check_book, read_book


def field(*top):
    return "".join(f"{row:o<9}\n" for row in (*top, *[""] * (9 - len(top))))


FAIR = field("", "", "ooo*.*")
GUESS = field("*.*", ".*", "*")
SOLVED = field("*")
PUZZLE = f"puzzle\n{FAIR}"
BOOK = f"chapter = Tom's #1\npuzzle\nlesson = Look - then tap.\n{FAIR}"


def read(text):
    return read_book("b.txt", text, PUZZLES, ["palm", "atari"])


def faults(text):
    with pytest.raises(InputError) as error:
        check_book(read(text), PUZZLES)
    return str(error.value).split("\n")


def content(text):
    return [(c.title, [(p.game, p.lesson) for p in c.puzzles]) for c in read(text).chapters]


def test_chapters_hold_their_puzzles():
    book = read(f"{BOOK}chapter = Two\n{PUZZLE * 2}")
    assert [(c.title, len(c.puzzles)) for c in book.chapters] == [("Tom's #1", 1), ("Two", 2)]
    assert [p.place for p in book.puzzles] == ["b.txt:2", "b.txt:14", "b.txt:24"]
    assert [p.lesson_on("palm") for p in book.puzzles] == ["Look - then tap.", "", ""]
    assert book.puzzles[0].game[1].mines == {Cell(2, 3), Cell(2, 5)}


def test_a_machine_may_have_its_own_lesson():
    (puzzle,) = read(BOOK + "Atari : lesson = Click.").puzzles
    assert (puzzle.lesson_on("atari"), puzzle.lesson_on("palm")) == ("Click.", "Look - then tap.")


@pytest.mark.parametrize(
    "saved",
    [
        BOOK.replace("\n", "\r\n"),
        BOOK.replace("\n", "\r"),
        BOOK.replace("\n", " \t\n\n\t"),
        BOOK.replace("\n", "  # why\n#so\n"),
        BOOK.replace("puzzle", "puzzle#first = easy").replace("*ooo", "*ooo #row"),
        BOOK.replace(" = ", "="),
        BOOK.replace(" ", "\xa0"),
        BOOK.replace("'", "\u2019").replace("-", "\u2013").replace("*", "\u2022"),
        BOOK.replace("chapter", "Chapter").replace("puzzle", "PUZZLE").replace("ooo", "OOO"),
        BOOK.replace("ooo*.*ooo", "0 0 1 * . *\t1 0 0"),
        f"\ufeff{BOOK.rstrip()}\x1a",
    ],
)
def test_the_way_it_is_saved_does_not_matter(saved):
    assert saved != BOOK
    assert content(saved) == content(BOOK)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("# nothing", "b.txt: has no chapter"),
        ("chapter = A", "b.txt:1: the chapter has no puzzle"),
        (PUZZLE, "b.txt:1: a line `chapter = Title` belongs before"),
        (f"chapter A\n{PUZZLE}", "b.txt:1: write `chapter = `"),
        (f"chapter =\n{PUZZLE}", "b.txt:1: write `chapter = `"),
        (f"chapter = {'a' * 19}\n{PUZZLE}", "has 19 characters, and 18 fit"),
        (f"chapter = \u03a9\n{PUZZLE}", "which Windows-1252 lacks"),
        (f"chapter = a\ab\n{PUZZLE}", "cannot be shown"),
        (f"palm: {BOOK}", "b.txt:1: only a lesson can be for one machine"),
        (f"chapter = A\n{FAIR}{PUZZLE}", "b.txt:2: a line `puzzle` belongs before"),
        (BOOK * 11, "b.txt:121: a book has at most 10 chapters"),
        (BOOK + PUZZLE * 10, "b.txt:103: puzzle 11: a chapter has at most 10"),
        (BOOK.replace("puzzle", "puzzle 1"), "b.txt:2: puzzle 1: nothing follows"),
        (BOOK.replace("lesson", "leson"), "b.txt:3: puzzle 1: 'leson = Look"),
        (BOOK + "lesson = More.", "b.txt:13: puzzle 1: the lesson is given twice"),
        (BOOK + "amiga: lesson = Click.", "one of palm, atari, not 'amiga'"),
        (BOOK + f"palm: lesson = {'a' * 96}", "has 96 characters, and 95 fit"),
        (BOOK + "puzzle", "b.txt:13: puzzle 2: has 0 rows"),
        (BOOK + "ooooooooo", "b.txt:2: puzzle 1: has 10 rows"),
        (BOOK.replace("*.*", "*."), "b.txt:6: puzzle 1: the row has 8 hexes, not 9"),
        (BOOK.replace("*.*", "*?*"), "b.txt:6: puzzle 1: '?' is no hex"),
        (BOOK.replace("o*.", "2*."), "b.txt:6: puzzle 1: c3 shows 2, but the mines make it 1"),
        (BOOK.replace("*", "."), "puzzle 1: has 0 mines"),
        (BOOK + "puzzle\n" + "*********...\n" * 12, "puzzle 2: has 108 mines; a field has 1 to 99"),
    ],
)
def test_a_fault_is_named_once_with_its_place(text, fault):
    (found,) = faults(text)
    assert fault in found


def test_all_faults_are_reported_together():
    text = BOOK.replace("Tom", "Tom" * 9) + PUZZLE.replace(".", "x") + PUZZLE + "puzzle"
    assert [fault.split(": ")[0] for fault in faults(text)] == ["b.txt:1", "b.txt:16", "b.txt:33"]


def test_the_check_names_guesses_and_solved_puzzles():
    text = f"chapter = A\npuzzle\n{GUESS}{PUZZLE}puzzle\n{SOLVED}"
    assert len(read(text).puzzles) == 3
    assert faults(text) == [
        "b.txt:2: puzzle 1 needs a guess",
        "b.txt:22: puzzle 3 is already solved at the start",
    ]
