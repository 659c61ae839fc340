"""The text of a puzzle."""

import pytest

from gemhex.core.cells import names
from gemhex.core.errors import InputError
from gemhex.games.gemhunt.puzzles import PUZZLES, Description
from gemhex.games.gemhunt.rules import LASERS
from gemhex.shell.book import check_book, read_book

DRAWING = """\
  - 2 S - - - - 1
- . . . . . . . . -
2 . . . . . . . . -
- . . * . . . . . -
- . . . . . . . . -
- . . . . . . . . -
- . . . . . * . . S
R . . . . . . . . -
- * . . . . . . . -
  - - - - - - - 1
"""


def book(drawing):
    return read_book("b.txt", f"chapter = A\npuzzle\n{drawing}", PUZZLES)


def read(drawing):
    return book(drawing).puzzles[0].game


def test_the_game_shows_what_is_drawn():
    puzzle = read(DRAWING)
    assert names(puzzle.gems) == ["c3", "f6", "a8"]
    assert list(map(str, puzzle.lasers)) == ["top h", "top b", "top c", "right 6", "left 7"]
    assert PUZZLES.write(puzzle) == DRAWING.splitlines()


@pytest.mark.parametrize(
    "saved",
    [
        DRAWING.lower(),
        DRAWING.replace(" ", ""),
        DRAWING.replace(" ", " \t "),
        DRAWING.replace("\n", " # why\r\n"),
        DRAWING.replace("-", "\u2013").replace(". . .", "\u2026"),
        DRAWING.replace("2", "10").replace("1\n", "9\n"),
        DRAWING.replace("S", "?").replace("R", "?").replace("2", "?"),
        DRAWING.replace("2 S", "? S").replace("2", "-"),
    ],
)
def test_the_way_it_is_typed_does_not_matter(saved):
    assert saved != DRAWING
    assert read(saved) == read(DRAWING)


def test_numbers_of_two_digits_are_written_in_line_and_read_back():
    rows = PUZZLES.write(Description(read(DRAWING).gems, LASERS))
    assert [len(row) for row in rows] == [26] + [29] * 8 + [26]
    assert len(PUZZLES.begin(PUZZLES.read(rows)).shown()) == 32


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("R . . . . . . . . -\n", "", 2, "has 9 rows, not 10"),
        ("- 2 S", "2 S", 3, "the row has 7 signs; it needs 8 lasers"),
        ("R .", ".", 10, "the row has 9 signs; it needs 8 squares and a laser at each end"),
        ("R .", "R x", 10, "a7 is 'X'; write * for a gem"),
        ("R", ".", 10, "left 7 shows '.'; write S, R, 1 to 99 or ?, or - if"),
        ("R", "0", 10, "left 7 shows '0'"),
        ("R", "100", 10, "left 7 shows '100'"),
        ("- *", "- .", 2, "a grid has 3 to 5 gems, not 2"),
        ("R . . .", "R * * *", 2, "a grid has 3 to 5 gems, not 6"),
        ("R", "S", 10, "left 7 shows S, but its beam is reflected"),
        ("2 S", "2 R", 3, "top c shows R, but its beam stops"),
        ("2 S", "S S", 3, "top b shows S, but its beam leaves at left 2"),
        ("2 .", "- .", 3, "top b shows 2, but its beam leaves at left 2, which shows -"),
        ("2", "1", 3, "top b shows 1, and so does another beam"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(InputError) as error:
        read(DRAWING.replace(old, new))
    assert str(error.value).startswith(f"b.txt:{line}: puzzle 1: {cause}")


def test_the_check_names_a_puzzle_that_another_layout_fits():
    with pytest.raises(InputError, match=r"b\.txt:2: puzzle 1 has more than one answer: gems on"):
        check_book(book(DRAWING), PUZZLES)
