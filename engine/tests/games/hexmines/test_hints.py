"""Hints and verdicts, held against the truth and against a solver that shares no code with them."""

import random
from collections import Counter
from copy import copy
from itertools import product

import pytest

from gemhex import Hexmines, HexminesSettings
from gemhex.core.cells import names, parse_cell
from gemhex.games.hexmines.deduction import Reason
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.hints import advise, hint, note_for, verdict

from .plain_solver import MINE_COUNT, ONE_NUMBER, TWO_NUMBERS, Position

KINDS = {
    **dict.fromkeys((Reason.SATISFIED, Reason.CROWDED), ONE_NUMBER),
    Reason.PAIR: TWO_NUMBERS,
    **dict.fromkeys((Reason.NO_MINES_LEFT, Reason.ALL_MINES), MINE_COUNT),
}


def visible(game):
    numbers = {cell: game.number(cell) for cell in game.opened}
    return Position(game.size, len(game.mines), numbers, game.exploded)


def follow(game, found):
    for cell in found.wrong_flags:
        game.flag(cell)
    for cell in sorted(found.step.safe):
        game.open(cell)
    for cell in found.step.mines - game.flags:
        game.flag(cell)


def careless_positions(seeds, sizes):
    """Games on fair and unfair fields, with wrong flags and explosions, and each next hint."""
    for seed in seeds:
        chance = random.Random(seed)
        options = (sizes, "MH", (0, 1, 2), (3,), (False, True))
        game = Hexmines.deal(HexminesSettings(*map(chance.choice, options)), seed)
        for _ in range(150):
            if game.over:
                break
            found = hint(game)
            yield game, found, chance
            dark = [cell for cell in game.grid.cells if game.is_dark(cell)]
            if found and chance.random() < 0.8:
                follow(game, found)
            else:
                chance.choice((game.open, game.flag, game.flag))(chance.choice(dark))


def look_alike(game, chance):
    """The same screen over other mines, if a few tries find such a field."""
    hidden = [c for c in game.grid.cells if c not in game.opened and c not in game.exploded]
    start = game.field.start
    clear = {start, *game.grid.around[start]} if start else set()
    other = copy(game)
    for _ in range(40):
        pair = set(chance.sample(hidden, 2)) if len(hidden) > 1 else set()
        mines = other.mines ^ pair
        beside = {near for cell in pair for near in game.grid.around[cell]} & game.opened
        same = all(game.grid.number(mines, cell) == game.number(cell) for cell in beside)
        if same and len(mines) == len(game.mines) and not mines & clear:
            other.mines, other.field = mines, game.field._replace(mines=mines)
    return other


def check_hint(game, found):
    if found:
        assert found.step.mines <= game.mines
        assert not found.step.safe & game.mines
        assert found.wrong_flags <= game.flags - game.mines
        assert set(found.step.numbers) <= game.opened
    if game.field.start and game.field.start not in game.opened:
        assert (found.step.reason, found.step.safe) == (Reason.START, {game.field.start})
        return
    if provably_wrong := visible(game).settle().safe & game.flags:
        assert found.wrong_flags
        assert found.wrong_flags <= provably_wrong
        return
    # The player has been told of a mine once it is flagged, but a flag proves nothing.
    position = visible(game).settle(allowed=lambda cell, is_mine: is_mine and cell in game.flags)
    steps = list(position.steps())
    if not steps and found:  # test_hints_complete.py judges what follows from a search
        assert found.step.reason not in KINDS or not game.flags <= position.mines
    elif steps:
        reason, numbers, safe, mines = found.step
        assert not found.wrong_flags
        assert (KINDS[reason], set(numbers), safe, mines) in steps
        assert KINDS[reason] == min(step[0] for step in steps)


def check_verdict(game, mine):
    position, (note, marks, _) = visible(game).settle(), verdict(game, mine)
    safe = {cell for cell, aid in marks.items() if aid in (Aid.SAFE, Aid.WRONG_FLAG)}
    assert not safe & (game.mines | game.opened)
    assert {cell for cell, aid in marks.items() if aid is Aid.MINE} <= game.mines - {mine}
    assert safe or not position.safe
    if mine in position.mines and not safe:
        assert note is HintNote.PROVABLY_A_MINE
    return note


@pytest.mark.parametrize(
    ("seeds", "sizes"),
    [
        (range(14), "S"),
        *(pytest.param(range(n, 600, 2), "SSML", marks=pytest.mark.slow) for n in (0, 1)),
    ],
)
def test_hints_and_verdicts_are_right_simplest_and_blind(seeds, sizes):
    seen = Counter()
    for game, found, chance in careless_positions(seeds, sizes):
        check_hint(game, found)
        other = look_alike(game, chance)
        first, second = advise(game, further=False), advise(game, further=True)
        if other.mines != game.mines:
            assert (advise(other, further=False), advise(other, further=True)) == (first, second)
        seen.update([first.note.name, "same" if other.mines == game.mines else "other"])
        if mines := sorted(cell for cell in game.mines if game.is_dark(cell)):
            seen[check_verdict(game, chance.choice(mines)).name] += 1
    notes = ("GUESS", "START", "SATISFIED", "CROWDED", "WRONG_FLAG")
    assert {
        *(f"HINT_{name}" for name in notes),
        "MINE_AND_SAFE",
        "SAFE_BY_ONE",
        "HAD_TO_GUESS",
    } <= set(seen)
    assert seen["other"] > seen["same"]


@pytest.mark.parametrize(
    ("size", "games"),
    [("S", 1), *(pytest.param(size, 10, marks=pytest.mark.slow) for size in "SML")],
)
def test_following_hints_wins_every_fair_field(size, games):
    for seed, (density, zones, _) in enumerate(product("LMH", (0, 1, 2), range(games))):
        game = Hexmines.deal(HexminesSettings(size, density, zones, lives=1), seed)
        for _ in game.grid.cells:
            if not game.over:
                check_hint(game, found := hint(game))
                follow(game, found)
        assert (game.status, game.flags) == ("won", game.mines)


@pytest.mark.parametrize("games", [12, pytest.param(500, marks=pytest.mark.slow)])
def test_hints_from_two_numbers(games):
    """Among hexes these are rare until lucky guesses have opened islands."""
    notes = set()
    for seed in range(games):
        game = Hexmines.deal(HexminesSettings("S", "H", 0, 1, fair=False), seed)
        for cell in random.Random(seed).sample(sorted(set(game.grid.cells) - game.mines), 18):
            game.open(cell)
        while not game.over and (found := hint(game)):
            check_hint(game, found)
            notes.add(note_for(found, game.flags_left))
            follow(game, found)
    assert {HintNote.HINT_PAIR, HintNote.HINT_PAIR_EQUAL} <= notes


def cells(text):
    return frozenset(parse_cell(name, 9, 9) for name in text.split())


def position(mines, opened, flags=""):
    game = Hexmines("S", Field(cells(mines)), 3)
    for cell in sorted(cells(opened)):
        game.open(cell)
    game.flags |= cells(flags)
    return game


@pytest.mark.parametrize(
    ("mines", "opened", "flags", "note", "safe", "proven_mines"),
    [
        ("a1 c1", "e5", "", HintNote.HINT_CROWDED, "", "c1"),
        ("a1 c1", "e5", "c1", HintNote.HINT_SATISFIED, "b1", ""),
        ("c1 e1", "e5", "d1", HintNote.HINT_WRONG_FLAG, "d1", "c1"),
        ("b1 a2", "e5", "b1 a2", HintNote.HINT_NO_MINES_LEFT, "a1", ""),
        ("b1 a2", "e5", "a1", HintNote.HINT_FLAG_TOO_MANY, "a1", "b1 a2"),
        ("a1 b1 a2", "e5", "b1 a2", HintNote.HINT_ALL_MINES, "", "a1"),
    ],
)
def test_examples(mines, opened, flags, note, safe, proven_mines):
    game = position(mines, opened, flags)
    found = hint(game)
    assert note_for(found, game.flags_left) is note
    assert (names(found.step.safe), names(found.step.mines)) == (safe.split(), proven_mines.split())


@pytest.mark.parametrize("flag", ["d4", "e4"], ids=["right", "wrong"])
def test_a_flag_is_not_taken_on_trust(flag):
    assert hint(position("d4 i9", "e5", flag)) is None


def shown(advice):
    return {
        aid.name: " ".join(names(c for c in advice.marks if advice.marks[c] is aid))
        for aid in set(advice.marks.values())
    }


def test_two_numbers_are_told_apart_with_their_figures_and_shared_hexes():
    advice = advise(position("b1 c1 c2 b3 c3 i9", "a1 b2"), further=False)
    assert (advice.note, advice.figures[:3]) == (HintNote.HINT_PAIR_MINES, (5, 1, 5))
    assert shown(advice) == {
        "PROOF": "b2",
        "OTHER_PROOF": "a1",
        "SHARED": "b1 a2",
        "MINE": "c1 c2 b3 c3",
    }


def test_a_second_hint_opens_a_hex_and_marks_the_mines_that_it_rests_on():
    game = position("a1 c1", "e5")
    assert "SAFE" not in shown(advise(game, further=False))
    advice = advise(game, further=True)
    assert advice.note is HintNote.HINT_RESTS_ON_MINES
    assert shown(advice) == {"PROOF": "a2", "SAFE": "b1", "MINE": "a1"}


def test_a_second_hint_still_names_mines_when_nothing_else_is_left():
    game = position("a1 i9", "e5")
    assert advise(game, further=True) == advise(game, further=False)
    assert advise(game, further=True).note is HintNote.HINT_CROWDED


@pytest.mark.parametrize(
    ("mines", "opened", "mine", "note", "safe"),
    [
        ("a1 c1", "e5", "c1", HintNote.MINE_AND_SAFE, "b1"),
        ("a1 i9", "e5", "a1", HintNote.PROVABLY_A_MINE, None),
        ("d4 i9", "", "d4", HintNote.HAD_TO_GUESS, None),
        ("d4 i9", "e5 d4", "i9", HintNote.SAFE_BY_ONE, "e4 d5 f5 d6 e6"),
        ("b1 i9", "a1 b2", "i9", HintNote.SAFE_BY_TWO, "c1 c2 b3 c3"),
    ],
)
def test_verdicts(mines, opened, mine, note, safe):
    advice = verdict(position(mines, opened), *cells(mine))
    assert (advice.note, shown(advice).get("SAFE")) == (note, safe)
