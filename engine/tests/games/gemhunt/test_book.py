"""Our book, the grader and the composer, judged by the exact solver."""

import random
from itertools import pairwise

import pytest

from gemhex.core.cells import Cell, parse_cell
from gemhex.core.errors import InputError
from gemhex.games.gemhunt import composing
from gemhex.games.gemhunt.fitting import fitting, results_of
from gemhex.games.gemhunt.grading import turns
from gemhex.games.gemhunt.puzzles import PUZZLES, Description
from gemhex.games.gemhunt.rules import CELLS, LASERS, parse_laser, signature
from gemhex.games.gemhunt.solver import analyse
from gemhex.games.gemhunt.styles import STYLES
from gemhex.shell.book import read_book
from gemhex_tools.paths import RESOURCES

from .every_layout import EveryLayout, results

BOOK = read_book("book.txt", (RESOURCES / "gemhunt/book.txt").read_text(), PUZZLES)
GAMES = [puzzle.game for puzzle in BOOK.puzzles]


def cells(text):
    return frozenset(parse_cell(name, 8, 8) for name in text.split())


@pytest.fixture(scope="module")
def grades():
    return [PUZZLES.grade(game) for game in GAMES]


def images(gems):
    for _ in range(4):
        gems = frozenset(Cell(column, 7 - row) for row, column in gems)
        yield gems
        yield frozenset(Cell(column, row) for row, column in gems)


def test_six_chapters_of_ten_puzzles_unlike_under_any_symmetry():
    assert [len(chapter.puzzles) for chapter in BOOK.chapters] == [10] * 6
    assert len({frozenset(images(game.gems)) for game in GAMES}) == 60


@pytest.mark.parametrize("count", [3, 4, 5])
def test_one_layout_fits_each_and_the_exact_solver_grades_alike(count, grades):
    graded = [pair for pair in zip(GAMES, grades, strict=True) if len(pair[0].gems) == count]
    assert len(graded) == 20
    exact = EveryLayout([game for game, _ in graded])
    for game, grade in graded:
        # With only one layout there is no twin, so any other that comes to fit is a rival.
        assert (exact.count(results(game)), grade.fault) == (1, "")
        assert (exact.spare(game), exact.combined(game)) == (grade.spare, grade.combined)


def test_the_first_have_results_to_spare_and_the_last_25_none(grades):
    assert min(grade.spare for grade in grades[:10]) >= 5
    assert [grade.spare > 0 for grade in grades] == [True] * 35 + [False] * 25


@pytest.mark.parametrize(
    ("figure", "first", "last"),
    [("gems", 3, 5), ("turns", 1, 6), ("depth", 0, 8), ("combined", 1, 3)],
)
def test_each_figure_rises_steadily(grades, figure, first, last):
    values = [getattr(grade, figure) for grade in grades]
    assert (values[0], values[-1]) == (first, last)
    assert {after - value for value, after in pairwise(values)} == {0, 1}


def test_no_standstill_has_many_routes_to_try(grades):
    assert 0 < max(grade.routes for grade in grades) <= 12


def test_the_first_lesson_says_how_to_play_and_all_are_short():
    lessons = [puzzle.lesson_on("palm") for puzzle in BOOK.puzzles]
    assert all(word in lessons[0] for word in ("No more shots", "Mark", "Guess"))
    assert max(map(len, lessons)) <= 70


def test_a_puzzle_begins_with_its_results_and_marking_its_gems_wins():
    for puzzle in GAMES:
        game = PUZZLES.begin(puzzle)
        assert list(game.exits.items()) == results(puzzle)
        for gem in puzzle.gems:
            game.mark(gem)
        assert game.guess() == 0


def test_packing():
    puzzle = Description(cells("h8 a1 c2"), (parse_laser("left 3"), parse_laser("top a")))
    assert PUZZLES.pack(puzzle) == bytes([3, 11, 23, 88, 2, 30, 1])


def test_what_is_written_reads_the_same():
    assert [PUZZLES.read(PUZZLES.write(game)) for game in GAMES] == GAMES


@pytest.mark.parametrize(("count", "fewest"), [(3, 2), (4, 6)])
def test_the_search_finds_each_layout_that_fits_random_shots_once(count, fewest):
    chance = random.Random(count)
    puzzles = [
        Description(frozenset(chance.sample(CELLS, count)), chance.sample(LASERS, fewest + n % 14))
        for n in range(150)
    ]
    exact, faulty = EveryLayout(puzzles), []
    for puzzle in puzzles:
        found = list(fitting(results_of(*puzzle), count))
        assert len(found) == len(set(found)) == exact.count(results(puzzle))
        faulty.append(bool(PUZZLES.fault(puzzle)))
        truth = signature(puzzle.gems)
        assert faulty[-1] == any(signature(layout) != truth for layout in found)
    assert set(faulty) == {True, False}


@pytest.mark.parametrize("gems", ["a1 a3 h3", "c3 f3 c6 f6 d4"])
def test_a_twin_is_no_fault(gems):
    puzzle = Description(cells(gems), LASERS)
    assert len(list(fitting(results_of(*puzzle), len(puzzle.gems)))) > 1
    assert PUZZLES.fault(puzzle) == PUZZLES.grade(puzzle).fault == ""


@pytest.mark.parametrize("shots", [0, 1, 4])
def test_a_hopeless_puzzle_is_shown_a_rival(shots):
    puzzle = Description(cells("b2 e3 g5 c7 h8"), LASERS[:shots])
    other = cells(" ".join(PUZZLES.grade(puzzle).rival))
    assert (len(other), results(puzzle._replace(gems=other))) == (5, results(puzzle))
    assert signature(other) != signature(puzzle.gems)


@pytest.mark.parametrize(
    ("gems", "laser", "count"),
    [
        ("d4", "top a", 0),
        ("d4", "top d", 0),
        ("d1", "top c", 0),
        ("d4", "top c", 1),
        ("d4 f4", "top e", 1),
        ("c5 g5", "top d", 2),
        ("b5 g3 g5", "top c", 2),
    ],
)
def test_turns(gems, laser, count):
    assert turns(cells(gems), parse_laser(laser)) == count


@pytest.mark.parametrize("style", STYLES)
def test_the_composer_grants_a_wish(style):
    puzzle = PUZZLES.compose(
        {"gems": 4, "turns": 2, "depth": 1, "extra": 1, "style": style}, seed=1
    )
    assert analyse(4, dict(results(puzzle))).layouts == 1
    grade = PUZZLES.grade(puzzle)
    assert (grade.gems, grade.turns, grade.depth, grade.combined) == (4, 2, 1, 2)
    assert grade.spare > 0


def test_the_chapters_have_their_characters():
    def shown(game):
        return list(PUZZLES.begin(game).shown().values())

    def on_the_edge(game):
        return sum(bool({0, 7} & set(gem)) for gem in game.gems)

    assert not any(map(on_the_edge, GAMES[:6]))
    assert all(isinstance(each, int) for game in GAMES[10:20] for each in shown(game))
    assert min(map(on_the_edge, GAMES[20:30])) >= 3
    assert min(shown(game).count("reflection") for game in GAMES[30:40]) >= 3
    assert min(shown(game).count("stop") for game in GAMES[40:50]) >= 3


def test_a_seed_decides_the_puzzle():
    first, again, other = (PUZZLES.compose({}, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("limit", ["LAYOUTS", "DRAFTS"])
def test_a_search_that_finds_nothing_ends(monkeypatch, limit):
    monkeypatch.setattr(composing, limit, 3)
    with pytest.raises(InputError, match="found no such puzzle"):
        PUZZLES.compose({"depth": 8}, seed=1)
