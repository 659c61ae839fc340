"""Arguments of another type than the API names give the right result, or InputError."""

import json

import pytest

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

CODE = "0Q1FP-MH0GM"
MOVES = ["mark", "mark_empty", "open", "flag", "chord"]
JUNK = [None, 1.5, float("nan"), b"a1", [0, 0], {}, (), (0,), (0, 0, 0), ([], []), object()]
JUNK += [Cell(0.5, 0), Cell("a", 1), Cell(None, None)]


def game_with(move):
    if hasattr(GemHunt, move):
        return GemHunt.deal(GemHuntSettings(), 0)
    return Hexmines.deal(HexminesSettings("S", zones=0), 0)


def after(move, argument):
    game = game_with(move)
    getattr(game, move)(argument)
    return json.dumps(game.summary())


@pytest.mark.parametrize("cell", [(1, 1), Cell(1.0, 1.0), (True, 1.0)], ids=repr)
@pytest.mark.parametrize("move", MOVES)
def test_what_equals_a_cell_is_that_cell(move, cell):
    assert after(move, cell) == after(move, Cell(1, 1))


def test_what_equals_a_laser_is_that_laser():
    assert after("fire", tuple(LASERS[3])) == after("fire", LASERS[3])


@pytest.mark.parametrize("move", [*MOVES, "fire"])
def test_anything_else_is_refused_and_changes_nothing(move):
    game = game_with(move)
    for junk in JUNK:
        with pytest.raises(InputError):
            getattr(game, move)(junk)
    assert game.summary() == game_with(move).summary()


def test_the_name_of_a_cell():
    assert str(Cell(1.0, 1.0)) == "b2"
    for cell in (Cell(0.5, 0), Cell("a", 1), Cell(0, None), Cell(0, -200), Cell(0, 2**40)):
        with pytest.raises(InputError, match="is no cell"):
            str(cell)


def test_settings_hold_true_numbers():
    assert repr(GemHuntSettings(4.0)) == repr(GemHuntSettings(4))
    loose = HexminesSettings(zones=2.0, lives=True, fair=1)
    assert repr(loose) == repr(HexminesSettings(zones=2, lives=1, fair=True))


@pytest.mark.parametrize(
    "use",
    [
        decode_code,
        registration_code,
        GemHuntSettings,
        HexminesSettings,
        lambda junk: HexminesSettings(lives=junk),
        lambda junk: encode_code(junk, 0),
        lambda junk: encode_code(GemHuntSettings(), junk),
        lambda junk: GemHunt.deal(junk, 0),
        lambda junk: Hexmines.deal(HexminesSettings(), junk),
    ],
)
def test_every_function_refuses_junk(use):
    for junk in JUNK:
        with pytest.raises(InputError):
            use(junk)


@pytest.mark.parametrize("between", [*"\u2010\u2011\u2013\u2014\u2212\xa0\xad\t", " \u2013 "])
def test_a_pasted_code(between):
    assert decode_code(CODE.replace("-", between) + "\r\n") == decode_code(CODE)


def test_a_huge_argument_is_cut_short():
    with pytest.raises(InputError, match="is not a game code") as raised:
        decode_code("x" * 4_000_000)
    assert len(str(raised.value)) < 200
