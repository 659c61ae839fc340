"""What Hexmines deals."""

import random
from itertools import combinations, product
from statistics import median

import pytest

from gemhex import Hexmines, HexminesSettings

from .plain_solver import clean_score, is_fair, neighbours, zero_regions

MINES = {"S": (10, 15, 20), "M": (17, 26, 36), "L": (29, 43, 60)}
COMBINATIONS = list(product("SML", "LMH", (0, 1, 2)))


def check_deal(settings, seed):
    game = Hexmines.deal(settings, seed)
    around, mines, start = neighbours(settings.size), game.mines, game.field.start
    assert len(mines) == MINES[settings.size]["LMH".index(settings.density)]
    assert mines <= set(around) == set(game.grid.cells)
    assert (game.lives, game.score, game.status) == (settings.lives, 0, "playing")
    zones = [region for region in zero_regions(settings.size, mines) if region <= game.opened]
    assert len(zones) == settings.zones
    assert set().union(*zones) == game.opened
    for one, other in combinations(zones, 2):
        assert not any(around[each] & other for each in one)
    assert set(around) - mines - game.opened
    if settings.fair and not settings.zones:
        assert not ({start} | around[start]) & mines
    else:
        assert start is None
    if settings.fair:
        assert is_fair(settings.size, mines, game.opened or {start}), seed


@pytest.mark.parametrize(("size", "density", "zones"), COMBINATIONS)
def test_all_settings_deal_what_they_say(size, density, zones):
    for lives, fair in product((1, 2, 3), (False, True)):
        seed = random.Random(f"{size}{density}{zones}{lives}").getrandbits(32)
        check_deal(HexminesSettings(size, density, zones, lives, fair), seed)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "density", "zones"), COMBINATIONS)
def test_ten_thousand_deals_are_fair(size, density, zones):
    for seed in range(371):
        check_deal(HexminesSettings(size, density, zones), 1000 * zones + seed)


def test_with_fair_off_fields_need_guesses_and_any_first_click_can_hit():
    games = [Hexmines.deal(HexminesSettings("S", "H", 1, fair=False), n) for n in range(60)]
    assert 0 < sum(is_fair("S", game.mines, game.opened) for game in games) < 15
    games = [Hexmines.deal(HexminesSettings("S", "H", 0, fair=False), n) for n in range(60)]
    assert len(set().union(*(game.mines for game in games))) == 81


def scores_by_dealing_again(size, mine_count, wanted):
    chance, around, scores = random.Random(0), neighbours(size), []
    while len(scores) < wanted:
        mines = set(chance.sample(list(around), mine_count))
        if zeros := [h for h in around if h not in mines and not around[h] & mines]:
            origin = chance.choice(zeros)
            if is_fair(size, mines, {origin}):
                zone = next(region for region in zero_regions(size, mines) if origin in region)
                scores.append(clean_score(size, mines, zone))
    return scores


@pytest.mark.slow
@pytest.mark.parametrize(("size", "density"), ["LH", "SH", "MM"])
def test_repaired_fields_stay_natural(size, density):
    games = [Hexmines.deal(HexminesSettings(size, density, 1), seed) for seed in range(300)]
    ours = median(clean_score(size, game.mines, game.opened) for game in games)
    natural = median(scores_by_dealing_again(size, len(games[0].mines), 150))
    print(f"median clean score on {size}/{density}: {ours}, against {natural} by dealing again")
    assert 0.8 * natural <= ours <= 1.2 * natural
