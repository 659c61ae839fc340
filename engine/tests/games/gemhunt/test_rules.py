"""The rules of Gem Hunt, one sentence at a time."""

import pytest

from gemhex import LASERS, GemHunt, GemHuntSettings, InputError
from gemhex.core.cells import names, parse_cell
from gemhex.games.gemhunt.rules import Status, parse_laser, rank, trace


def cells(text):
    return [parse_cell(name, 8, 8) for name in text.split()]


def game_of(gems, fired="", marks=""):
    game = GemHunt(cells(gems))
    for name in filter(None, fired.split(", ")):
        game.fire(parse_laser(name))
    for cell in cells(marks):
        game.mark(cell)
    return game


def results(gems, fired):
    return game_of(gems, fired).summary()["lasers"]


def test_the_lasers_run_clockwise_from_the_top_left():
    assert [laser.name for laser in LASERS] == [
        *(f"top {column}" for column in "abcdefgh"),
        *(f"right {row}" for row in "12345678"),
        *(f"bottom {column}" for column in "hgfedcba"),
        *(f"left {row}" for row in "87654321"),
    ]


@pytest.mark.parametrize(
    ("gems", "laser", "result"),
    [
        pytest.param("", "left 3", "right 3", id="across an empty grid"),
        pytest.param("", "top g", "bottom g", id="down an empty grid"),
        pytest.param("d3", "left 3", "stop", id="a direct hit"),
        pytest.param("d3", "bottom e", "right 4", id="it turns away before the gem"),
        pytest.param("d3", "bottom c", "left 4", id="and the other way"),
        pytest.param("d3", "bottom f", "top f", id="a gem two cells off does nothing"),
        pytest.param("f1 d3 h5 c7", "left 4", "stop", id="a turn and then a hit"),
        pytest.param("f1 d3 h5 c7", "bottom e", "right 2", id="three turns"),
        pytest.param("f3 f5 f6 f7", "left 4", "reflection", id="two gems turn it round"),
        pytest.param("f3 f5 f6 f7", "left 6", "stop", id="a stop wins over gems beside it"),
        pytest.param("a5", "left 4", "reflection", id="a gem on the edge"),
        pytest.param("a5 a6", "left 5", "stop", id="a stop wins on the first step too"),
        pytest.param("b5", "left 4", "top a", id="one cell in, it turns along the edge"),
    ],
)
def test_beams(gems, laser, result):
    shown = {laser: result} if result in ("stop", "reflection") else {laser: 1, result: 1}
    assert results(gems, laser) == shown


def test_the_path_of_a_beam():
    path = trace(set(cells("f1 d3 h5 c7")), parse_laser("bottom e")).path
    assert path[1:-1] == cells("e8 e7 e6 e5 e4 f4 g4 g3 g2 h2")


def test_stops_and_reflections_use_up_an_ordinal():
    shown = results("d3 a8 h1", "left 3, left 7, bottom e")
    assert shown == {"left 3": "stop", "left 7": "reflection", "bottom e": 3, "right 4": 3}


def test_a_penalty_uses_up_no_ordinal():
    game = game_of("d3 a8 h1", marks="b1 b2 b3")
    game.guess()
    game.fire(parse_laser("bottom e"))
    assert (game.shots, game.summary()["lasers"]) == (7, {"bottom e": 1, "right 4": 1})


def test_a_laser_that_shows_a_result_is_free():
    game = game_of("d3 a8 h1", "bottom e, bottom e, right 4, left 3, left 3, left 7, left 7")
    assert game.shots == 3


def test_a_second_tap_unmarks_and_any_number_may_be_marked():
    game = game_of("d3 a8 h1", marks="a1 b1 c1 d1 e1 f1 g1 b1")
    assert (names(game.marks), game.shots) == (["a1", "c1", "d1", "e1", "f1", "g1"], 0)


def test_a_cell_has_one_kind_of_mark():
    game, (a1, b1) = game_of("d3 a8 h1", marks="a1"), cells("a1 b1")
    for move, cell in ((game.mark_empty, a1), (game.mark_empty, b1), (game.mark, b1)):
        move(cell)
    assert (game.marks, game.empties) == ({b1}, {a1})
    game.mark_empty(a1)
    assert not game.empties


@pytest.mark.parametrize("marks", ["", "d3 a8", "d3 a8 h1 b2"])
def test_a_guess_with_too_few_or_too_many_marks_is_free(marks):
    game = game_of("d3 a8 h1", marks=marks)
    assert (game.guess(), game.shots, game.status) == (None, 0, "playing")


@pytest.mark.parametrize(("marks", "cost"), [("d3 a8 e5", 2), ("d3 b2 e5", 4), ("g7 b2 e5", 6)])
def test_each_wrong_mark_costs_two_shots_and_play_goes_on(marks, cost):
    game = game_of("d3 a8 h1", "top a", marks)
    assert (game.guess(), game.shots, game.status) == (cost, 1 + cost, "playing")
    assert game.marks == set(cells(marks))


def test_the_count_stops_at_999():
    game = game_of("d3 a8 h1", marks="g7 b2 e5")
    for _ in range(166):
        game.guess()
    assert game.shots == 996
    game.guess()
    game.fire(LASERS[0])
    assert game.shots == 999


@pytest.mark.parametrize("marks", ["a1 a3 h3", "h1 a3 h3"], ids=["the gems", "a twin"])
def test_a_guess_that_no_shot_could_refute_wins(marks):
    game = game_of("a1 a3 h3", "top d", marks)
    assert (game.guess(), game.shots, game.status) == (0, 1, "won")


@pytest.mark.parametrize("ending", [GemHunt.guess, GemHunt.give_up])
def test_nothing_changes_after_the_end(ending):
    game = game_of("d3 a8 h1", marks="d3 a8 h1")
    ending(game)
    before = game.summary()
    game.fire(LASERS[0])
    game.mark(*cells("a1"))
    game.mark_empty(*cells("b1"))
    game.guess()
    game.give_up()
    assert game.over
    assert game.summary() == before


def test_each_gem_beyond_three_allows_three_shots():
    assert [rank(10, 3), rank(10, 4), rank(10, 5), rank(2, 5)] == [10, 7, 4, -4]
    assert game_of("f1 d3 h5 c7", "top a").rank == -2


def test_check_says_which_shots_the_marks_explain():
    game = game_of("d3 a8 h1", "left 3, bottom e, left 7", marks="d3")
    assert {laser.name: fits for laser, fits in game.check().items()} == {
        "left 3": True,
        "bottom e": True,
        "right 4": True,
        "left 7": False,
    }
    assert game.shots == 3


def test_in_practice_a_tap_places_a_gem_and_wipes_the_results():
    game = GemHunt((), Status.PRACTICE)
    game.fire(parse_laser("left 3"))
    game.mark(*cells("d3"))
    game.fire(parse_laser("left 3"))
    assert (game.shots, game.summary()["lasers"], game.guess()) == (1, {"left 3": "stop"}, None)


@pytest.mark.parametrize("gems", [2, 6])
def test_a_game_has_three_to_five_gems(gems):
    assert GemHuntSettings().gems == 3
    with pytest.raises(InputError, match="3, 4 or 5 gems"):
        GemHuntSettings(gems)
