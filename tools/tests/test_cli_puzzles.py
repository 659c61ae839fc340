"""`gemhex puzzles`."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from gemhex.games import find_game, registered

COMPOSE = ("puzzles", "compose", "hexmines")
GRADE = ("puzzles", "grade", "hexmines")
COMPOSE_GEMS = ("puzzles", "compose", "gemhunt")
GRADE_GEMS = ("puzzles", "grade", "gemhunt")
GUESS = "puzzle\n*.*oooooo\n.*ooooooo\n*oooooooo\n" + "ooooooooo\n" * 6


def test_what_is_composed_is_a_book_of_that_grade(gemhex):
    status, out, err = gemhex(*COMPOSE, "--size", "s", "--depth", 2, "--count", 11)
    assert (status, err) == (0, "")
    Path("mine.txt").write_text(out)
    found = json.loads(gemhex(*GRADE, "mine.txt", "--json").out)["puzzles"]
    assert [(p["number"], p["depth"], p["deep"]) for p in found] == [
        (n, 2, 0) for n in range(1, 12)
    ]
    assert [p["chapter"] for p in found[-2:]] == ["Chapter 1", "Chapter 2"]


def test_each_puzzle_names_the_seed_that_composes_it(gemhex):
    second = gemhex(*COMPOSE, "--seed", 7, "--count", 2).out.split("puzzle ")[2]
    assert second.startswith(" # depth 6, seed 8\n")
    assert gemhex(*COMPOSE, "--seed", 8).out.split("puzzle ")[1] == second


def test_the_options_beside_one_of_our_puzzles_compose_it(gemhex):
    book = (Path(__file__).parents[2] / "resources/hexmines/book.txt").read_text()
    options, rows = book.split("\npuzzle")[30].split("\n\n")[0].split("\n", 1)
    assert f"\n{rows}\n" in gemhex(*COMPOSE, *options.split()[1:]).out


def test_our_own_book_is_graded(gemhex):
    status, out, err = gemhex(*GRADE)
    lines = out.splitlines()
    assert (status, err, len(lines)) == (0, "", 110)
    assert (lines[:2], lines[10]) == (["Ten Lessons", "    1  depth 0"], "   10  depth 1, 1 deep")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_puzzle_that_needs_a_guess_is_named(gemhex, encoding):
    Path("b.txt").write_text(f"chapter = Café\n{GUESS}", encoding, newline="\r\n")
    fault = "gemhex: b.txt:2: puzzle 1 needs a guess\n"
    assert gemhex(*GRADE, "b.txt") == (2, "Café\n    1  needs a guess\n", fault)
    status, out, err = gemhex(*GRADE, "b.txt", "--json")
    assert (status, json.loads(out)["puzzles"][0]["needs_guess"], err) == (2, True, fault)


def test_gem_hunt_has_its_own_options_and_figures(gemhex):
    status, out, err = gemhex(*COMPOSE_GEMS, "--gems", 3, "--turns", 1, "--depth", 0, "--count", 3)
    assert (status, err) == (0, "")
    Path("mine.txt").write_text(out)
    found = json.loads(gemhex(*GRADE_GEMS, "mine.txt", "--json").out)["puzzles"]
    wanted = {"gems": 3, "turns": 1, "spare": 0, "depth": 0, "combined": 1, "rival": []}
    assert [{name: puzzle[name] for name in wanted} for puzzle in found] == [wanted] * 3


@pytest.mark.parametrize("number", [1, 11, 21, 34, 47])
def test_the_options_beside_one_of_gem_hunts_puzzles_compose_it(gemhex, number):
    book = (Path(__file__).parents[2] / "resources/gemhunt/book.txt").read_text()
    options, *lines = book.split("\npuzzle")[number].split("\n\n")[0].splitlines()
    assert gemhex(*COMPOSE_GEMS, *options.split()[1:]).out.splitlines()[3:13] == lines[-10:]


def test_gem_hunts_own_book_is_graded(gemhex):
    status, out, err = gemhex(*GRADE_GEMS)
    lines = out.splitlines()
    assert (status, err, len(lines), lines[0]) == (0, "", 66, "First Light")
    assert lines[-1].startswith("   60  5 gems, ")


def test_a_puzzle_with_two_answers_is_named(gemhex):
    rows = "?-------\n" + "-...*....-\n" * 5 + "-........-\n" * 3 + "--------\n"
    Path("b.txt").write_text(f"chapter = A\npuzzle\n{rows}")
    status, out, err = gemhex(*GRADE_GEMS, "b.txt")
    assert (status, "    1  has more than one answer" in out) == (2, True)
    assert err.startswith("gemhex: b.txt:2: puzzle 1 has more than one answer: gems on ")


@pytest.mark.parametrize(
    ("game", "own", "other"), [("gemhunt", "--turns", "--deep"), ("hexmines", "--deep", "--turns")]
)
def test_the_help_lists_the_games_and_then_each_ones_options(gemhex, game, own, other):
    assert game in gemhex("puzzles", "compose", "--help").out.partition("Commands:")[2]
    out = gemhex("puzzles", "compose", game, "--help").out
    assert (own in out, other in out) == (True, False)
    assert f"gemhex puzzles compose {game}" in out.partition("Example:")[2]


@pytest.mark.parametrize("command", ["compose", "grade"])
def test_a_game_without_a_book(gemhex, command):
    with registered(replace(find_game("gemhunt"), name="plain", puzzles=None)):
        complaint = gemhex("puzzles", command, "plain").complaint
    assert "plain has no book of puzzles; these have: gemhunt, hexmines" in complaint


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((*COMPOSE, "--size", "XL"), "the size is one of S, M, L"),
        ((*COMPOSE, "--style", "odd"), "the style is one of scattered, sparse"),
        ((*COMPOSE, "--size", "S", "--depth", 16), "from 0 to 15 on size S, not 16"),
        ((*COMPOSE, "--depth", -1), "not -1"),
        ((*COMPOSE, "--deep", 5), "from 0 to 4, not 5"),
        ((*COMPOSE, "--depth", 1, "--deep", 2), "at least 2"),
        ((*COMPOSE, "--style", "count", "--deep", 0), "needs a deep standstill"),
        ((*COMPOSE, "--count", 101), "--count"),
        ((*COMPOSE, "--seed", -1), "--seed"),
        (("puzzles", "compose", "chess"), "no game called 'chess'"),
        ((*COMPOSE, "--gems", 3), "--gems"),
        ((*COMPOSE_GEMS, "--size", "S"), "--size"),
        ((*COMPOSE_GEMS, "--gems", 6), "3, 4 or 5 gems, not 6"),
        ((*COMPOSE_GEMS, "--gems", 3, "--turns", 5), "3 gems, the turns are from 0 to 4, not 5"),
        ((*COMPOSE_GEMS, "--depth", 9), "with 4 gems, the depth is from 0 to 8, not 9"),
        ((*COMPOSE_GEMS, "--combined", 4), "from 2 to 3, not 4"),
        ((*COMPOSE_GEMS, "--depth", 0, "--combined", 2), "the results combined are 1, not 2"),
        ((*COMPOSE_GEMS, "--extra", -1), "from 0 to 12, not -1"),
        ((*COMPOSE_GEMS, "--style", "rim"), "the style is one of mixed, open"),
        ((*GRADE, "missing.txt"), "missing.txt"),
        ((*GRADE, "."), "."),
    ],
)
def test_a_mistake_earns_one_line(gemhex, arguments, cause):
    assert cause in gemhex(*arguments).complaint
