"""What a release promises. A change that fails here breaks players' codes, files or pictures."""

import pytest

from gemhex import LASERS, Cell, GemHunt, GemHuntSettings, decode_code, encode_code
from gemhex.games.gemhunt import GEM_HUNT, position
from gemhex.games.gemhunt.ids import Glow
from gemhex.games.gemhunt.rules import Status
from gemhex.games.gemhunt.view import GemTile

GEM_HUNTS = [
    ("00000-00001", 3, 0, "e2 b3 h5"),
    ("00000-0001A", 3, 1, "h1 g6 e7"),
    ("01000-00078", 4, 7, "d1 g1 a3 f4"),
    ("0276C-FKHGX", 5, 4294967295, "d1 a3 e3 f6 d8"),
    ("022PY-F6EMX", 5, 1640531527, "a1 e3 g4 a8 b8"),
]


@pytest.mark.parametrize(("code", "gems", "seed", "layout"), GEM_HUNTS)
def test_gem_hunt_codes(code, gems, seed, layout):
    assert encode_code(GemHuntSettings(gems), seed) == code
    assert GemHunt.deal(*decode_code(code)).summary()["gems"] == layout.split()


def test_the_order_of_a_users_tiles():
    """New ones may follow."""
    names = (
        "square glass gun_top gun_right gun_bottom gun_left stop reflection plate mark empty gem "
        "found wrong beam_up beam_right beam_down beam_left fits contradicts pointed cursor held"
    )
    assert [GemTile[name] for name in names.upper().split()] == list(range(23))


def test_numbers_that_saved_games_hold():
    glows = "up right down left fits contradicts pointed"
    assert [Glow[name] for name in glows.upper().split()] == [1, 2, 4, 8, 16, 32, 64]
    assert list(Status) == ["playing", "won", "given up", "practice"]
    assert (position.STOP, position.REFLECTION) == (33, 34)
    assert (GEM_HUNT.number, GEM_HUNT.creator) == (1, "GmHt")


def test_names_that_stored_files_and_a_users_forms_hold():
    names = {
        "GemDialog": "about_registered register bad_key wrong_count wrong_guess twin practising",
        "GemNote": "practice check_fits check_contradicts check_no_shots",
        "GemChoice": "gems",
        "GemEntry": "owner key",
    }
    declared = {(type(member).__name__, member.key) for member in GEM_HUNT.declared}
    assert {(kind, name) for kind in names for name in names[kind].split()} <= declared


def test_the_meaning_of_a_saved_board():
    game = GemHunt([Cell(0, 0), Cell(0, 1), Cell(0, 2)])
    for column in (1, 3):
        game.mark(Cell(0, column))
        game.mark_empty(Cell(0, column + 1))
    game.fire(LASERS[0])
    results = bytes([33]).ljust(32, b"\0")
    saved = {"squares": "*MEme".ljust(64, "."), "results": results, "shots": 1, "status": 0}
    assert position.position_fields(game).items() >= saved.items()
