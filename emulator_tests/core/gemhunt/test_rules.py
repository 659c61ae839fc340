"""Gem Hunt's C against the oracle, move by move."""

import random

import pytest

from gemhex.core.cells import parse_cell
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHunt, GemHuntSettings, Status, trace
from support.host_core import words


@pytest.fixture
def shell(shells, thorough):
    return shells("gemhunt", thorough)


def state(game):
    def letter(cell):
        sign = 1 if cell in game.marks else 2 if cell in game.empties else 0
        return ("GME" if cell in game.gems else ".me")[sign]

    shown, fits = game.shown(), game.check()
    return words(
        list(Status).index(game.status),
        *(game.shots, game.rank, len(game.gems), len(game.marks)),
        "".join(map(letter, CELLS)),
        *(f"{shown[each]}{'-+'[fits[each]]}" if each in shown else 0 for each in LASERS),
    )


def mark(game, cell):
    game.mark(cell)
    return words("mark", *cell), state(game)


def guess(game):
    penalty = game.guess()
    return "guess", words(-1 if penalty is None else penalty, state(game))


def random_moves(game, chance):
    for _ in range(60):
        roll, cell, laser = chance.random(), chance.choice(CELLS), chance.choice(LASERS)
        if roll < 0.35:
            yield words("fire", *laser.place), words(int(game.fire(laser)), state(game))
        elif roll < 0.5:
            by_marks = chance.randrange(2)
            path = trace(game.marks if by_marks else game.gems, laser).path
            yield words("path", by_marks, *laser.place), "".join(f"{r},{c};" for r, c in path)
        elif roll < 0.8:
            if len(game.marks) > len(game.gems) or (game.marks and roll < 0.55):
                cell = chance.choice(sorted(game.marks))
            elif roll > 0.7 and game.gems:
                cell = chance.choice(sorted(game.gems))
            yield mark(game, cell)
        elif roll < 0.87:
            cell = chance.choice([cell, *sorted(game.marks | game.empties)])
            game.mark_empty(cell)
            yield words("empty", *cell), state(game)
        elif roll < 0.995:
            yield guess(game)
        else:
            game.give_up()
            yield "give_up", state(game)


def test_deals(shell, thorough):
    shell.agrees(
        (f"deal {gems} {seed}", state(GemHunt.deal(GemHuntSettings(gems), seed)))
        for seed in [*range(5000 if thorough else 50), 0xFFFFFFFF]
        for gems in (3, 4, 5)
    )


def test_random_games(shell, thorough):
    endings = set()

    def dialogue(seed):
        chance = random.Random(seed)
        game = GemHunt.deal(GemHuntSettings(3 + seed % 3), seed)
        if seed % 5:
            yield f"deal {len(game.gems)} {seed}", state(game)
        else:
            game = GemHunt((), Status.PRACTICE)
            yield "practice", state(game)
            yield from (mark(game, cell) for cell in chance.sample(CELLS, chance.randrange(30)))
        yield from random_moves(game, chance)
        if game.status is Status.PLAYING:
            yield from (mark(game, cell) for cell in sorted(game.marks ^ game.gems))
            yield guess(game)
            yield mark(game, CELLS[0])
        endings.add(game.status)

    shell.agrees(each for seed in range(2000 if thorough else 24) for each in dialogue(seed))
    assert endings == {Status.WON, Status.GIVEN_UP, Status.PRACTICE}


@pytest.mark.parametrize(
    ("marks", "guesses", "status", "shots"),
    [("h1 a3 h3", 1, Status.WON, 0), ("d4 e5 f6", 170, Status.PLAYING, 999)],
    ids=["a twin", "the most shots"],
)
def test_rare_guesses(shell, marks, guesses, status, shots):
    game = GemHunt(parse_cell(name, 8, 8) for name in ("a1", "a3", "h3"))
    dialogue = [(words("lay 3", *(n for cell in game.gems for n in cell)), state(game))]
    dialogue += [mark(game, parse_cell(name, 8, 8)) for name in marks.split()]
    shell.agrees(dialogue + [guess(game) for _ in range(guesses)])
    assert (game.status, game.shots) == (status, shots)
