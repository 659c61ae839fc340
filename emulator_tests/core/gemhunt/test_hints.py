"""The oracle's hint and verdict against the exact solver, which shares no code with them."""

import copy
from collections import Counter
from itertools import islice
from random import Random

import pytest

from gemhex.games.gemhunt.hints import Advice, Finding, Proof, advise, judge
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHunt, parse_laser, signature, trace
from gemhex.games.gemhunt.solver import analyse
from gemhex_tools.games.gemhunt.hint_positions import hint_positions
from support.gemhunt_layouts import Fitting
from support.gemhunt_positions import cells, played, twin_games

SAMPLES = [
    (3, 150),
    (4, 60),
    *(pytest.param(*each, marks=pytest.mark.slow) for each in ((3, 500), (4, 500), (5, 2000))),
]


def always():
    return True


def games(gems, count):
    return (position.game() for position in islice(hint_positions(gems, seed=1), count))


def fits(layout, game):
    ends = {laser: trace(layout, laser).exit for laser in game.exits}
    return len(layout) == len(game.gems) and ends == game.exits


def right_finding(game, fitting):
    """And the squares that it may name."""
    unmarked = set(CELLS) - game.marks - game.empties
    if game.marks == fitting.gems == game.gems:
        return Finding.ALL_MARKED, unmarked
    for finding, squares in (
        (Finding.WRONG_MARK, game.marks & fitting.empty),
        (Finding.WRONG_EMPTY, game.empties & fitting.gems),
        (Finding.GEM, unmarked & fitting.gems),
        (Finding.EMPTY, unmarked & fitting.empty),
    ):
        if squares:
            return finding, squares
    return Finding.TWINS if fitting.all_twins else Finding.FIRE, set()


def check_advice(game, advice):
    finding, gems, empty, lasers, fire = advice
    if finding is Finding.UNDECIDED:
        assert advice == Advice(finding)
        return
    fitting = Fitting(len(game.gems), game.exits)
    right, squares = right_finding(game, fitting)
    assert finding is right
    if finding is Finding.FIRE:
        assert advice == Advice(finding, fire=fire)
        assert fire not in game.shown()
        assert fitting.split_by(fire)
    elif finding is Finding.TWINS:
        assert advice == Advice(finding, gems)
        assert fits(gems, game)
    else:
        shown = {laser: end for laser, end in game.exits.items() if laser in lasers}
        assert lasers == {*shown, *shown.values()} - {None}
        proved = Fitting(len(game.gems), shown)
        assert (gems <= proved.gems, empty <= proved.empty, fire) == (True, True, None)
        if finding is Finding.ALL_MARKED:
            assert (proved.gems, gems, empty) == (game.marks, set(), squares)
        else:
            assert gems | empty <= squares
            assert len(gems | empty) == 1 or (finding is Finding.EMPTY and empty)


def check_verdict(game):
    proof, other = judge(game, always)
    proved = Fitting(len(game.gems), game.exits).all_twins
    assert proof is (Proof.PROVED if proved else Proof.LUCKY)
    if proved:
        assert not other
    else:
        assert fits(other, game)
        assert signature(other) != signature(game.marks)
    return proof


def test_the_kept_traces_agree_with_the_solver():
    for game in games(3, 12):
        fitting, exact = Fitting(3, game.exits), analyse(3, game.exits)
        assert (fitting.gems, fitting.empty) == (exact.gems, exact.empty)
        assert fitting.all_twins == (exact.best_shot is None)
        assert fitting.count == exact.layouts


@pytest.mark.parametrize(("gems", "count"), SAMPLES)
def test_hints_and_verdicts_are_right(gems, count):
    findings, proofs = Counter(), set()
    for game in games(gems, count):
        advice = advise(game, always)
        check_advice(game, advice)
        findings[advice.finding] += 1
        game.marks, game.empties = set(game.gems), set()
        proofs.add(check_verdict(game))
    assert findings.keys() >= set(Finding) - {Finding.UNDECIDED, Finding.TWINS}
    assert findings[Finding.UNDECIDED] <= count // 200
    assert proofs == {Proof.PROVED, Proof.LUCKY}


@pytest.mark.parametrize("gems", [3, 4, pytest.param(5, marks=pytest.mark.slow)])
def test_hints_lead_to_a_proved_win(gems):
    for dealt in games(gems, 6):
        game = GemHunt(dealt.gems)
        while (advice := advise(game, always)).finding not in (Finding.ALL_MARKED, Finding.TWINS):
            check_advice(game, advice)
            assert advice.finding in (Finding.GEM, Finding.EMPTY, Finding.FIRE)
            game.marks |= advice.gems
            game.empties |= advice.empty
            if advice.fire:
                game.fire(advice.fire)
        game.marks |= advice.gems
        assert (game.guess(), check_verdict(game)) == (0, Proof.PROVED)


@pytest.mark.parametrize("gems", [3, 4, pytest.param(5, marks=pytest.mark.slow)])
def test_twins(gems):
    for game in twin_games(gems):
        advice = advise(game, always)
        check_advice(game, advice)
        assert (advice.finding, advice.gems) == (Finding.TWINS, game.marks)
        assert check_verdict(game) is Proof.PROVED
        early = played(game.gems, LASERS[:2])
        early.marks = game.marks
        assert check_verdict(early) is Proof.LUCKY


@pytest.mark.parametrize("named", ["a1", "h1"])
def test_the_twin_named_avoids_an_empty_mark(named):
    game = played(cells("a1 a3 h3"))
    game.marks = cells("a3 h3")
    game.empties = set(CELLS) - game.marks - cells(named)
    assert advise(game, always) == Advice(Finding.TWINS, game.marks | cells(named))


@pytest.mark.parametrize("gems", [3, 4, 5])
def test_neither_the_hidden_gems_nor_the_order_of_firing_play_a_part(gems):
    chance, compared = Random(gems), 0
    for game in games(gems, 60):
        won = copy.copy(game)
        won.marks = game.gems
        proof, other = judge(won, always)
        if proof is Proof.LUCKY:
            shown = list(game.shown())
            alike = played(other, chance.sample(shown, len(shown)))
            alike.marks, alike.empties = game.marks, game.empties
            assert advise(alike, always) == advise(game, always)
            alike.marks = won.marks
            assert judge(alike, always) == (proof, other)
            compared += 1
    assert compared >= 20


def test_one_result_is_named_where_one_is_enough():
    game = played(cells("b2 d5 g6 e7 c7"))
    game.marks = cells("b2 d5 g6 e7 c7 h4")
    advice = advise(game, always)
    assert (advice.finding, advice.empty) == (Finding.WRONG_MARK, cells("h4"))
    assert sum(laser in advice.lasers for laser in game.exits) == 1


def test_a_hint_of_empties_names_all_that_its_result_proves():
    game = played(cells("g2 g5 h8"), [parse_laser("top c")])
    empty = Fitting(3, game.exits).empty
    assert empty > cells("b1 c1 d1 b8 c8 d8")
    assert advise(game, always) == Advice(Finding.EMPTY, set(), empty, set(game.shown()))


def test_an_interrupted_hint_is_still_right():
    findings = Counter()
    for game in games(4, 90):
        calls = []
        advice = advise(game, lambda calls=calls: calls.append(None))
        assert len(calls) <= 1
        if calls:
            check_advice(game, advice)
            findings[advice.finding] += 1
    assert findings.total() - findings[Finding.UNDECIDED] >= 5


@pytest.mark.parametrize("count", [0, 2, 6, 64])
def test_practice_with_other_numbers_of_gems_is_undecided(count):
    game = played(CELLS[:count])
    assert advise(game, always) == Advice(Finding.UNDECIDED)
    assert judge(game, always) == (Proof.UNDECIDED, set())
