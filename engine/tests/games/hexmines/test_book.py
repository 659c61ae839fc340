"""Our book and the composer, judged by a grader that shares no code with them."""

import random
from itertools import combinations, pairwise

import pytest

from gemhex.core.errors import InputError
from gemhex.games.hexmines import composing
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grid import GRIDS
from gemhex.games.hexmines.puzzles import PUZZLES
from gemhex.games.hexmines.styles import STYLES, mirrored
from gemhex.shell.book import read_book
from gemhex_tools.paths import RESOURCES

from . import plain_grader as plain
from .plain_solver import neighbours

BOOK = read_book("book.txt", (RESOURCES / "hexmines/book.txt").read_text(), PUZZLES)
GAMES = [puzzle.game for puzzle in BOOK.puzzles]


def plain_grade(description):
    size, field = description
    return plain.grade(size, field.mines, field.given)


@pytest.fixture(scope="module")
def grades():
    return [plain_grade(game) for game in GAMES]


def test_ten_chapters_of_ten_unlike_puzzles():
    assert [len(chapter.puzzles) for chapter in BOOK.chapters] == [10] * 10
    assert len({field.mines for _, field in GAMES}) == 100
    assert min(sum(size == each for size, _ in GAMES) for each in GRIDS) >= 10


def test_none_needs_a_guess_and_the_engine_grades_alike(grades):
    assert not any(grade.needs_a_guess for grade in grades)
    assert [PUZZLES.grade(game)[:3] for game in GAMES] == grades


def test_half_have_depth_and_a_fifth_are_deep(grades):
    assert sum(grade.depth >= 10 for grade in grades) >= 50
    assert sum(grade.deep > 0 for grade in grades[10:]) >= 20


def test_the_depth_rises_steadily(grades):
    rises = [after.depth - grade.depth for grade, after in pairwise(grades)]
    assert set(rises[:90]) == {0, 1}
    assert set(rises[90:]) <= {0, 1, 2, 3}


@pytest.mark.parametrize("machine", ["palm", "atari"])
def test_the_first_ten_are_small_lessons(machine, grades):
    assert [bool(p.lesson_on(machine)) for p in BOOK.puzzles] == [True] * 10 + [False] * 90
    assert max(PUZZLES.begin(game).dark_count for game in GAMES[:10]) <= 25
    assert [grade[:2] for grade in grades[:10]] == [(0, 0)] * 6 + [(1, 0)] * 2 + [(1, 1)] * 2


def clues_of(size, mines, dark):
    rings = {ring & dark for h, ring in neighbours(size).items() if h not in dark | mines}
    return [(ring, len(ring & mines)) for ring in sorted(rings, key=sorted) if ring]


def by_numbers(clues):
    """Without the mine count."""
    proved = {}
    for part in plain.connected_parts(clues):
        mines, safe = (set().union(*s) for s in zip(*plain.totals_of(part).values(), strict=True))
        proved |= {h: h in mines for h in mines ^ safe}
    return proved


@pytest.mark.parametrize(("lesson", "numbers"), [(7, 2), (8, 2), (9, None), (10, 3)])
def test_no_hex_of_a_reasoning_lesson_opens_without_its_idea(lesson, numbers):
    game = PUZZLES.begin(GAMES[lesson - 1])
    dark = set(game.grid.cells) - game.opened
    while proved := plain.by_one_number(clues := clues_of("S", game.mines, dark)):
        assert all(proved.values())
        dark -= set(proved)
    enough = (n for n in range(len(clues) + 1) if any(map(by_numbers, combinations(clues, n))))
    assert next(enough, None) == numbers


def by_a_few_numbers(clues):
    groups = {frozenset([clue]) for clue in clues}
    for _ in range(4):
        groups = {g | {c} for g in groups for c in clues if any(c[0] & ring for ring, _ in g)}
        if proved := next(filter(None, map(by_numbers, groups)), None):
            return proved
    return {}


@pytest.mark.parametrize("number", range(71, 101))
def test_five_numbers_or_a_short_count_end_every_deep_standstill(number):
    size, field = GAMES[number - 1]
    dark = set(GRIDS[size].cells) - field.given
    while 0 < len(dark & field.mines) < len(dark):
        clues = clues_of(size, field.mines, dark)
        proved = plain.by_one_number(clues) or plain.by_two_numbers(clues)
        if not (proved := proved or by_a_few_numbers(clues)):
            assert len(dark) <= 20
            proved = plain.by_any_reasoning(clues, dark, len(dark & field.mines))
        assert proved
        dark -= set(proved)


def test_the_packed_book_holds_every_field_and_fits():
    for size, field in GAMES:
        packed = PUZZLES.pack((size, field))
        code, kinds = iter("".join(f"{byte:08b}" for byte in packed[1:])), {}
        for cell in GRIDS["SML"[packed[0]]].cells:
            kinds[cell] = next(code) == "1" and ("given" if next(code) == "1" else "mine")
        assert {cell for cell, kind in kinds.items() if kind == "mine"} == field.mines
        assert {cell for cell, kind in kinds.items() if kind == "given"} == field.given
        assert len(list(code)) < 8
    assert sum(len(PUZZLES.pack(game)) for game in GAMES) <= 3300


def test_no_hex_is_given_that_another_floods():
    for size, field in GAMES:
        for cell in field.given:
            assert GRIDS[size].flood(field.mines, cell) & field.given == {cell}


def test_what_is_written_reads_the_same():
    assert [PUZZLES.read(PUZZLES.write(game)) for game in GAMES] == GAMES


def test_random_fields_are_graded_alike():
    chance, seen = random.Random(1), []
    for size in "S" * 400 + "M" * 60 + "L" * 20:
        cells = chance.sample(GRIDS[size].cells, len(GRIDS[size].cells))
        mines, given = cells[: len(cells) // 3], cells[-len(cells) // chance.randint(3, 6) :]
        game = size, Field(frozenset(mines), given=frozenset(given))
        seen.append(plain_grade(game))
        assert PUZZLES.grade(game)[:3] == seen[-1]
    assert len({(grade.deep > 0, grade.needs_a_guess) for grade in seen}) == 4


@pytest.mark.parametrize("style", STYLES)
def test_the_composer_grants_a_wish(style):
    game = PUZZLES.compose({"size": "M", "depth": 5, "deep": 1, "style": style}, seed=1)
    assert (game[0], plain_grade(game)) == ("M", (5, 1, False))


def test_a_seed_decides_the_puzzle():
    first, again, other = (PUZZLES.compose({"size": "S", "depth": 3}, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("size", GRIDS)
def test_symmetric_clues_are_symmetric(size):
    game = PUZZLES.begin(PUZZLES.compose({"size": size, "depth": 3, "style": "symmetric"}, seed=1))
    grid = game.grid
    assert {mirrored(grid, cell) for cell in game.opened} == game.opened
    for cell, ring in grid.around.items():
        assert {mirrored(grid, each) for each in ring} == grid.around[mirrored(grid, cell)]


def test_a_search_that_finds_nothing_ends(monkeypatch):
    monkeypatch.setattr(composing, "MOVES", 20)
    with pytest.raises(InputError, match="found no puzzle of depth 15 with 4 deep in 120 moves"):
        PUZZLES.compose({"size": "S", "depth": 15, "deep": 4}, seed=1)
