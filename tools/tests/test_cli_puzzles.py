"""`gemhex puzzles`."""

import json
from pathlib import Path

import pytest

COMPOSE = ("puzzles", "compose", "hexmines")
GRADE = ("puzzles", "grade", "hexmines")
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
    assert (lines[:2], lines[10]) == (["First Steps", "    1  depth 0"], "   10  depth 1, 1 deep")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_puzzle_that_needs_a_guess_is_named(gemhex, encoding):
    Path("b.txt").write_text(f"chapter = Café\n{GUESS}", encoding, newline="\r\n")
    fault = "gemhex: b.txt:2: puzzle 1 needs a guess\n"
    assert gemhex(*GRADE, "b.txt") == (2, "Café\n    1  needs a guess\n", fault)
    status, out, err = gemhex(*GRADE, "b.txt", "--json")
    assert (status, json.loads(out)["puzzles"][0]["needs_guess"], err) == (2, True, fault)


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
        (("puzzles", "grade", "gemhunt"), "gemhunt has no book of puzzles; these have: hexmines"),
        ((*GRADE, "missing.txt"), "missing.txt"),
        ((*GRADE, "."), "."),
    ],
)
def test_a_mistake_earns_one_line(gemhex, arguments, cause):
    assert cause in gemhex(*arguments).complaint
