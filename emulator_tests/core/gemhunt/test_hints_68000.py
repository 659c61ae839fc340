"""The C's hint and verdict on a 68000: the oracle's answers, within the cycles and the stack."""

from functools import cache
from itertools import islice

import pytest

from gemhex.games.gemhunt.hints import Advice, Finding, Proof, advise, judge
from gemhex.games.gemhunt.rules import CELLS, GemHunt
from gemhex_tools.games.gemhunt.hint_positions import hint_positions
from support.gemhunt_hints import ENDLESS, Reasoner
from support.gemhunt_positions import hard_game, twin_games

QUICK_CYCLES = 7_500_000  # which leaves time for drawing within a second
MOST_CYCLES = 34_000_000
CYCLES_BETWEEN_CALLS = 2_500_000
MOST_PALM_STACK = 900


@pytest.fixture(scope="module", params=["palm", "atari"])
def reasoner(request, tmp_path_factory):
    return Reasoner(request.param, tmp_path_factory.mktemp(request.param))


@cache
def positions(gems, count):
    return list(islice(hint_positions(gems), count))


def agreed(oracle, reasoner, game, patience=ENDLESS):
    calls = 0

    def keep_going():
        nonlocal calls
        calls += 1
        return calls <= patience

    run = getattr(reasoner, oracle.__name__)(game, patience)
    assert (run.answer, run.calls) == (oracle(game, keep_going), calls), game.summary()
    assert run.cycles <= min(MOST_CYCLES, CYCLES_BETWEEN_CALLS * (calls + 1))
    assert reasoner.compiled_for != "palm" or run.stack <= MOST_PALM_STACK
    return run


@pytest.mark.parametrize("gems", [3, 4, 5])
def test_random_positions(reasoner, gems, thorough):
    hints, verdicts = [], []
    for position in positions(gems, 1000 if thorough else 100 if gems == 5 else 30):
        game = position.game()
        hints.append(agreed(advise, reasoner, game))
        game.marks, game.empties = set(game.gems), set()
        verdicts.append(agreed(judge, reasoner, game))
    for runs in (hints, verdicts):
        quick = sum(
            run.cycles <= QUICK_CYCLES and run.answer[0].name != "UNDECIDED" for run in runs
        )
        assert quick >= 0.95 * len(runs)


@pytest.mark.parametrize("patience", [0, 1])
def test_an_interruption(reasoner, patience):
    runs = [agreed(advise, reasoner, each.game(), patience) for each in positions(5, 100)]
    cut_short = {run.answer.finding for run in runs if run.calls > patience}
    assert cut_short >= {Finding.UNDECIDED, Finding.GEM, Finding.EMPTY, Finding.FIRE}


def test_the_bound_ends_a_hard_search(reasoner):
    assert agreed(advise, reasoner, hard_game()).answer == Advice(Finding.UNDECIDED)


def test_an_interrupted_verdict(reasoner):
    game = hard_game()
    game.marks = set(game.gems)
    assert agreed(judge, reasoner, game, patience=0).answer == (Proof.UNDECIDED, set())


@pytest.mark.parametrize("gems", [3, 4, 5])
def test_twins(reasoner, gems):
    for game in twin_games(gems):
        assert agreed(advise, reasoner, game).answer.finding is Finding.TWINS
        assert agreed(judge, reasoner, game).answer[0] is Proof.PROVED


@pytest.mark.parametrize("count", [0, 6, 64])
def test_practice_with_other_numbers_of_gems(reasoner, count):
    game = GemHunt(CELLS[:count])
    assert agreed(advise, reasoner, game).answer.finding is Finding.UNDECIDED
    assert agreed(judge, reasoner, game).answer[0] is Proof.UNDECIDED
