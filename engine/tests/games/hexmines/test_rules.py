"""The rules of Hexmines, one sentence at a time."""

import pytest

from gemhex import Hexmines, HexminesSettings, InputError
from gemhex.core.cells import names, parse_cell
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grid import GRIDS

AROUND_E5 = "d4 e4 d5 f5 d6 e6"


def cell(name):
    return parse_cell(name, 9, 9)


def played(mines, moves="", lives=3, zones=""):
    field = Field(frozenset(map(cell, mines.split())), tuple(map(cell, zones.split())))
    return go_on(Hexmines("S", field, lives), moves)


def go_on(game, moves):
    for verb, *where in map(str.split, filter(None, moves.split(", "))):
        getattr(game, verb)(*map(cell, where))
    return game


def rows(game):
    return game.summary()["rows"]


@pytest.mark.parametrize(
    ("name", "touching"),
    [
        ("b2", "b1 c1 a2 c2 b3 c3"),
        ("e5", AROUND_E5),
        ("a1", "b1 a2"),
        ("i1", "h1 h2 i2"),
        ("i2", "i1 h2 i3"),
        ("a2", "a1 b1 b2 a3 b3"),
    ],
)
def test_even_rows_are_shifted_right(name, touching):
    assert names(GRIDS["S"].around[cell(name)]) == touching.split()


@pytest.mark.parametrize(("number", "points"), list(enumerate([1, 6, 36, 216, 1296, 7776], 1)))
def test_a_hex_shows_its_mines_and_scores_a_power_of_six(number, points):
    game = played(" ".join(AROUND_E5.split()[:number]), "open e5")
    assert (rows(game)[4], game.score) == (f"####{number}####", points)


def test_a_zero_floods_and_the_flood_scores():
    game = played("a1 c1 a9", "open e5")
    assert rows(game)[:3] == ["###100000", "111000000", "000000000"]
    assert rows(game)[7:] == ["100000000", "#10000000"]
    assert game.score == 6


def test_a_flood_opens_a_flagged_safe_hex_and_gives_the_flag_back():
    game = played("a1 i9", "flag e5, flag a1")
    assert game.flags_left == 0
    go_on(game, "open c3")
    assert (rows(game)[4], game.flags_left, names(game.flags)) == ("000000000", 1, ["a1"])


def test_an_empty_zone_is_open_at_the_start_and_worth_nothing():
    game = played("a1 c1 a9", zones="e5")
    assert (rows(game), game.score) == (rows(played("a1 c1 a9", "open e5")), 0)
    assert go_on(game, "open b1").score == 6


@pytest.mark.parametrize(
    "move", ["open e4", "open i9", "open e5", "open d4", "flag e5", "flag d4", "chord a1"]
)
def test_ignored_clicks(move):
    game = played(AROUND_E5, "open e5, open d4, flag e4, flag i9")
    before = game.summary()
    assert go_on(game, move).summary() == before


def test_there_are_as_many_flags_as_mines_and_they_may_be_wrong():
    game = played("a1 b1", "flag h9, flag i9, flag a1")
    assert (names(game.flags), game.flags_left, game.lives) == (["h9", "i9"], 0, 3)
    assert names(go_on(game, "flag h9, flag a1").flags) == ["a1", "i9"]


def test_a_mine_costs_a_life_divides_the_score_and_uses_no_flag():
    game = played(AROUND_E5, "open e5, open f4")
    assert game.score == 7782
    go_on(game, "open d4")
    assert (game.score, game.lives, game.flags_left, game.status) == (1297, 2, 6, "playing")
    assert rows(game)[3] == "###*#2###"
    assert go_on(game, "open e4").score == 216


def test_hexes_opened_after_a_mine_keep_their_value():
    assert played(AROUND_E5, "open d4, open e5").score == 7776


def test_the_last_life_divides_too_and_loses():
    game = played(AROUND_E5, "open e5, open e4", lives=1)
    assert (game.score, game.lives, game.status) == (1296, 0, "lost")


@pytest.mark.parametrize(
    ("moves", "lives", "status"),
    [
        ("open e5", 2, "playing"),
        ("open e5, flag a1", 2, "playing"),
        ("open e5, flag a1, flag i9", 2, "won"),
        ("flag a1, flag i9, open e5", 2, "won"),
        ("open e5, open a1, flag i9", 2, "won"),
        ("open e5, flag i9, open a1", 2, "won"),
        ("open e5, flag i9, open a1", 1, "lost"),
    ],
)
def test_the_game_is_won_when_no_hex_is_dark(moves, lives, status):
    assert played("a1 i9", moves, lives).status == status


def test_the_flag_that_an_explosion_spared_may_cover_a_safe_hex():
    assert played("a1 c1", "open e5, open a1, flag c1, flag b1").status == "won"


def test_escaping_scores_nothing():
    game = played(AROUND_E5, "open e5, escape")
    assert (game.score, game.status) == (0, "escaped")


@pytest.mark.parametrize("ending", ["open e4", "escape"])
def test_nothing_changes_after_the_end(ending):
    game = played(AROUND_E5, f"open e5, flag i9, {ending}", lives=1)
    before = game.summary()
    assert go_on(game, "open a1, flag a2, flag i9, chord e5, escape").summary() == before


def test_scores_need_more_than_16_bits():
    centres = [cell(name) for name in ["b2", "e2", "h2", "c5", "e5", "g5", "b8", "e8", "h8"]]
    mines = frozenset().union(*(GRIDS["S"].around[each] for each in centres))
    game = Hexmines("S", Field(mines), 1)
    for each in centres:
        game.open(each)
    assert game.score == 69_984


@pytest.mark.parametrize(
    ("mines", "moves", "shares"),
    [
        (AROUND_E5, "", (0, 0, 7)),
        (AROUND_E5, "open e5, open d4, flag a1", (2, 16, 5)),
        ("a1 c1 a9", "open e5", (95, 0, 75)),
        ("a1 c1 a9", "open e5, flag b1", (95, 33, 66)),
        pytest.param("a1 i9", "open a1, flag b1, flag c1", (1, 100, 0), id="F is not below 0"),
        pytest.param("a1 i9", "open e5, open a1, flag i9", (98, 50, 0), id="none dark"),
        pytest.param("a1 i9", "open e5", (97, 0, 100), id="only mines are dark"),
    ],
)
def test_the_percentages_round_down(mines, moves, shares):
    assert played(mines, moves).percentages() == dict(zip("TBF", shares, strict=True))


@pytest.mark.parametrize(
    ("moves", "row", "lives"),
    [
        pytest.param("", "####2####", 3, id="not without flags"),
        pytest.param("flag d4, flag e4", "###121###", 3, id="with them"),
        pytest.param("open d4, flag e4", "###121###", 2, id="an exploded mine counts"),
        pytest.param("flag d4, flag e4, flag d5", "###F2####", 3, id="not with too many"),
        pytest.param("flag d4, flag d5", "###F21###", 2, id="a wrong flag costs a life"),
    ],
)
def test_opening_all_round_a_number(moves, row, lives):
    game = played("d4 e4 d7 e7 f7", f"open e5, {moves}")
    go_on(game, "chord e5")
    assert (rows(game)[4], game.lives) == (row, lives)


def test_the_same_field_again_starts_from_the_beginning():
    game = played("a1 c1 a9", "open b1, flag a9, open a1, escape", zones="e5")
    assert game.again().summary() == played("a1 c1 a9", zones="e5").summary()


@pytest.mark.parametrize("wrong", [{"size": "X"}, {"density": "S"}, {"zones": 3}, {"lives": 0}])
def test_other_settings_are_refused(wrong):
    with pytest.raises(InputError, match=f"{next(iter(wrong))} is one of"):
        HexminesSettings(**wrong)
