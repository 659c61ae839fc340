"""Hints beyond the easy steps, held against an exact solver that shares no code with them."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, count, islice

import pytest

from gemhex import Hexmines, HexminesSettings
from gemhex.core.cells import parse_cell
from gemhex.games.hexmines.deduction import Reason
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.hints import advise, hint, think, verdict
from gemhex.games.hexmines.puzzles import PUZZLES
from gemhex.games.hexmines.solution import chances_of_safety, exact_hint

from .plain_grader import by_any_reasoning, connected_parts, totals_of
from .plain_solver import neighbours
from .test_book import GAMES
from .test_hints import follow, shown, visible

COUNTED = (Reason.NO_MINES_LEFT, Reason.ALL_MINES, Reason.SEARCH_AND_COUNT)
SEARCHED = (Reason.SEARCH, Reason.SEARCH_AND_COUNT)


def clues_of(game, numbers, dark, mines):
    around = neighbours(game.size)
    return [
        (around[n] & dark, game.number(n) - len(around[n] & mines))
        for n in numbers
        if around[n] & dark
    ]


def provable(game):
    """For each hidden hex that the numbers and the mine count prove, whether it is a mine."""
    easy = visible(game).settle()
    clues = clues_of(game, game.opened, easy.dark, easy.mines)
    found = by_any_reasoning(clues, easy.dark, len(game.mines) - len(easy.mines))
    return found | dict.fromkeys(easy.safe, False) | dict.fromkeys(easy.mines - game.exploded, True)


def proved_by(game, numbers, counted, mines):
    """The hexes that these numbers prove, given these mines."""
    dark = set(game.grid.cells) - game.opened - mines
    clues = clues_of(game, numbers, dark, mines)
    if counted:
        return set(by_any_reasoning(clues, dark, len(game.mines) - len(mines)))
    found = set()
    for part in connected_parts(clues):
        may_be_mines, may_be_safe = zip(*totals_of(part).values(), strict=True)
        found |= set().union(*may_be_mines) ^ set().union(*may_be_safe)
    return found


def standstills(sizes):
    """Of dense fields, some with scattered numbers, wherever one number settles nothing."""
    for seed in count():
        chance = random.Random(seed)
        game = Hexmines.deal(HexminesSettings(chance.choice(sizes), "H", seed % 3, 1, False), seed)
        numbers = [c for c in game.grid.cells if c not in game.mines and game.number(c)]
        for cell in chance.sample(numbers, len(numbers) * (seed % 4) // 10):
            game.open(cell)
        while hidden := sorted(set(game.grid.cells) - game.mines - game.opened):
            easy = visible(game).settle()
            game.flags |= easy.mines
            safe = easy.safe
            if not safe:
                yield game
                if found := hint(game):
                    game.flags |= found.step.mines
                safe = found.step.safe if found else [chance.choice(hidden)]
            for cell in safe:
                game.open(cell)


def check(game, seen):
    truth, (reason, numbers, safe, mines) = provable(game), think(game).step
    has_news = bool(truth.keys() - game.flags)
    seen.update([reason, ("news", has_news), ("found", bool(safe or mines))])
    assert not (reason is Reason.GUESS and has_news)
    assert all(truth[cell] for cell in mines) and not any(truth[cell] for cell in safe)
    assert safe | mines <= proved_by(game, numbers, reason in COUNTED, game.flags)
    if reason in SEARCHED:
        seen["could be shorter"] += any(
            safe | mines <= proved_by(game, fewer, reason in COUNTED, game.flags)
            for fewer in combinations(numbers, len(numbers) - 1)
        )
    exact = exact_hint(game).step
    assert bool(exact.safe or exact.mines) == has_news

    # Someone who sets no flags is led to a safe hex too, and told of one after a mine.
    flags, game.flags = game.flags, set()
    mine = min(game.mines - flags, default=min(game.mines))
    for note, marks, _ in (advise(game, further=True), verdict(game, mine)):
        ticked = [cell for cell in marks if marks[cell] is Aid.SAFE]
        assert not any(truth[cell] for cell in ticked)
        assert all(truth[cell] for cell in marks if marks[cell] is Aid.MINE)
        if note in (HintNote.HINT_GUESS, HintNote.HAD_TO_GUESS):
            assert all(truth.values())
        if note in (HintNote.PROVABLY_A_MINE, HintNote.MINE_AND_SAFE):
            assert truth[mine]
        seen.update([("safe", not all(truth.values())), ("ticked", bool(ticked))])
    game.flags = flags


@pytest.mark.parametrize(
    ("hints", "sizes", "share"),
    # One tangled field is a twentieth of the small sample.
    [(250, "S", 0.95), pytest.param(5000, "SSML", 0.99, marks=pytest.mark.slow)],
)
def test_hints_are_true_complete_and_short(hints, sizes, share):
    seen = Counter()
    for game in islice(standstills(sizes), hints):
        check(game, seen)
    print(seen)
    assert {*SEARCHED, Reason.GUESS} <= set(seen)
    assert seen["found", True] >= share * seen["news", True]
    assert seen["ticked", True] >= share * seen["safe", True]
    assert seen["could be shorter"] <= 0.02 * sum(seen[reason] for reason in SEARCHED)


@pytest.mark.parametrize("flagging", [True, False], ids=["with flags", "by second hints"])
@pytest.mark.parametrize("stride", [9, pytest.param(1, marks=pytest.mark.slow)])
def test_hints_alone_solve_the_book(stride, flagging):
    for number, description in list(enumerate(GAMES, 1))[::stride]:
        game = PUZZLES.begin(description)
        while len(game.opened) + len(game.mines) < len(game.grid.cells):
            step = think(game, further=not flagging).step
            assert step.safe or (flagging and step.mines - game.flags), f"puzzle {number}"
            assert step.mines <= game.mines and not step.safe & game.mines
            for cell in step.safe:
                game.open(cell)
            if flagging:
                game.flags |= step.mines


def test_a_search_that_runs_out_of_work_does_not_call_for_a_guess():
    game = next(game for game in standstills("S") if think(game).step.reason is Reason.SEARCH)
    assert think(game, work=0).step.reason is Reason.UNDECIDED


def test_the_chances_are_those_of_trying_every_layout():
    def hidden_in(game):
        return sorted(set(game.grid.cells) - game.opened - game.flags)

    small = (game for game in standstills("S") if 5 < len(hidden_in(game)) < 13)
    for game in islice(small, 12):
        hidden = hidden_in(game)
        layouts = [
            laid
            for laid in map(game.flags.union, combinations(hidden, game.flags_left))
            if all(game.grid.number(laid, cell) == game.number(cell) for cell in game.opened)
        ]
        chances = chances_of_safety(game)
        for cell in hidden:
            assert chances[cell] == Fraction(
                sum(cell not in laid for laid in layouts), len(layouts)
            )


def played(settings, seed, moves):
    game = Hexmines.deal(settings, seed)
    for verb, name in map(str.split, moves.split(",")):
        getattr(game, verb)(parse_cell(name, game.grid.columns, game.grid.rows))
    return game


def test_the_last_mine_lies_beside_a_number_so_another_hex_is_safe():
    game = played(
        HexminesSettings("S", "M", fair=False),
        1032,
        "flag h1, open g1, flag f1, open e1, open d2, open d1, flag c3, flag d3, flag c4, flag c5,"
        "flag f7, flag d8, open e9, flag e8, flag f8, flag g8, open h8, flag i8, flag a9, flag f9",
    )
    advice = advise(game, further=False)
    assert (advice.note, advice.figures[3]) == (HintNote.HINT_COUNT_SAFE, 1)
    assert shown(advice) == {"PROOF": "h8", "SAFE": "g9"}


def test_three_numbers_prove_what_no_two_do():
    game = played(
        HexminesSettings("S", "H", lives=3, fair=False),
        293,
        "flag f1, flag f2, open g3, flag g4, open f3, open f4, flag i5, open h5, open b4, open e4,"
        "open d2, open a8, open d1",
    )
    advice = advise(game, further=False)
    assert advice.note is HintNote.HINT_DEEP_SAFE
    assert shown(advice) == {"PROOF": "d1 d2 f3", "SAFE": "d3"}


def test_two_equal_numbers_that_need_unequal_mines_are_told_apart():
    game = Hexmines.deal(HexminesSettings("L", "H", zones=0, lives=1), 1)
    while (found := hint(game)).step.reason is not Reason.PAIR:
        follow(game, found)
    advice = advise(game, further=False)
    assert (advice.note, advice.figures[:3]) == (HintNote.HINT_PAIR, (3, 3, 2))
    marks = {"PROOF": "d8", "OTHER_PROOF": "d6", "SHARED": "d7 e7", "MINE": "e8", "SAFE": "e6"}
    assert shown(advice) == marks
