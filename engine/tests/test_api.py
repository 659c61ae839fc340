"""The public API, as docs/architecture.md lists it. What is used here must keep working."""

import pytest

import gemhex
from gemhex import (
    LASERS,
    Cell,
    GemHunt,
    GemHuntSettings,
    Hexmines,
    HexminesSettings,
    InputError,
    decode_code,
    encode_code,
    registration_code,
)


def test_the_names():
    promised = (
        "LASERS Cell GemHunt GemHuntSettings Hexmines HexminesSettings InputError decode_code "
        "encode_code registration_code"
    )
    assert gemhex.__all__ == promised.split()
    assert issubclass(InputError, ValueError)


def test_cells_settings_and_codes():
    assert (str(Cell(row=2, column=3)), Cell(2, 3)) == ("d3", (2, 3))
    settings = HexminesSettings(size="M", density="M", zones=1, lives=2, fair=True)
    assert HexminesSettings() == HexminesSettings("M", "M", 1, 2, True) == settings
    assert encode_code(settings=GemHuntSettings(gems=4), seed=7) == "01000-00078"
    assert decode_code(code="2W000-0RT5K") == (settings, 20044)
    assert registration_code(name="Ada Lovelace") == "06051"


def test_a_game_of_gem_hunt():
    game = GemHunt.deal(settings=GemHuntSettings(), seed=0)
    laser = next(each for each in LASERS if each.name == "left 2")
    assert [game.fire(laser=laser), game.fire(laser)] == [True, False]
    game.mark_empty(cell=Cell(0, 0))
    assert (game.guess(), game.check()[laser]) == (None, False)
    for gem in (Cell(1, 4), Cell(2, 1), Cell(4, 7)):
        game.mark(cell=gem)
    assert (game.over, game.guess(), game.over) == (False, 0, True)
    game.give_up()
    assert game.summary().items() >= {"status": "won", "shots": 1, "empties": ["a1"]}.items()


def test_a_game_of_hexmines():
    game = Hexmines.deal(settings=HexminesSettings("S", "L", 2, 3), seed=1)
    game.flag(cell=Cell(1, 5))
    game.chord(cell=Cell(0, 6))
    game.open(cell=Cell(2, 1))
    assert game.summary()["rows"][:3] == ["#####1100", "#####F100", "#*####100"]
    game.escape()
    assert (game.over, game.again().over, game.again().summary()["lives"]) == (True, False, 3)


@pytest.mark.parametrize("cell", [Cell(9, 0), Cell(0, -1), "a1"], ids=repr)
@pytest.mark.parametrize("move", ["mark", "mark_empty", "open", "flag", "chord"])
def test_a_cell_that_is_not_on_the_board_is_refused(move, cell):
    gems, mines = GemHunt.deal(GemHuntSettings(), 0), Hexmines.deal(HexminesSettings("S"), 0)
    game = gems if "mark" in move else mines
    before = game.summary()
    with pytest.raises(InputError, match="outside the board"):
        getattr(game, move)(cell)
    assert game.summary() == before


@pytest.mark.parametrize("seed", [-1, 2**32, "7", 1.5])
@pytest.mark.parametrize(
    ("use", "settings"),
    [
        (GemHunt.deal, GemHuntSettings()),
        (Hexmines.deal, HexminesSettings()),
        (encode_code, GemHuntSettings()),
    ],
)
def test_a_seed_has_32_bits(use, settings, seed):
    with pytest.raises(InputError, match="0 to 4294967295"):
        use(settings, seed)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: GemHunt.deal(GemHuntSettings(), 0).fire("left 3"), "not one of LASERS"),
        (lambda: GemHunt.deal(*decode_code("2W000-0RT5K")), "not settings of Gem Hunt"),
        (lambda: Hexmines.deal(*decode_code("01000-00078")), "not settings of Hexmines"),
        (lambda: encode_code("gems=4", 7), "not settings of either game"),
        (lambda: HexminesSettings(fair="no"), "fair is one of"),
    ],
)
def test_other_mistakes_name_their_cause(mistake, cause):
    with pytest.raises(InputError, match=cause):
        mistake()
