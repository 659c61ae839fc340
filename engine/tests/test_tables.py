"""The oracle and the C share these tables, so comparing the two cannot show a wrong one."""

import struct
from itertools import product

import pytest

from gemhex.core.tables import Table
from gemhex.games import all_games
from gemhex.graphics.displays import LAYOUTS
from gemhex.shell.tables import board_tables, rule_tables

from .support.boards import tables_of


@pytest.mark.parametrize(("game", "layout"), list(product(all_games(), LAYOUTS)))
def test_every_table_of_the_shell_has_a_check(game, layout):
    """Those of boards are checked with each game."""
    shared = {*rule_tables(game), *board_tables(game, layout)} - set(game.native.tables())
    assert shared == {"code_alphabet", "code_digits", "boards", "pixel_slots", "slot_places"}


@pytest.mark.parametrize(
    ("kind", "values", "packed"),
    [
        ("u8", [1, 255], "01ff"),
        ("char", b"A", "41"),
        ("s8", [-17], "ef"),
        ("u16", [7776], "1e60"),
        ("s16", [-2], "fffe"),
        ("u32", [1], "00000001"),
    ],
)
def test_tables_are_packed_high_byte_first(kind, values, packed):
    assert Table(kind, values).packed().hex() == packed


def test_a_value_that_does_not_fit_is_not_cut():
    with pytest.raises(struct.error):
        Table("s8", [128]).packed()


@pytest.mark.parametrize("game", all_games())
def test_code_characters(game):
    tables = tables_of(game)
    alphabet = "0123456789ACDEFGHJKMNPQRTVWXY"
    assert bytes(tables["code_alphabet"]).decode() == alphabet
    read = "".join(alphabet[digit] if digit < 29 else "." for digit in tables["code_digits"])
    letters = "A8CDEFGH1JK1MN0PQR5TVVWXY2"
    assert read == f"0123456789.......{letters}......{letters}"
