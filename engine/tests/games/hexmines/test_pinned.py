"""What a release promises. A change that fails here breaks players' codes, files or pictures."""

import hashlib

import pytest

from gemhex import (
    Cell,
    Hexmines,
    HexminesSettings,
    decode_code,
    encode_code,
)
from gemhex.games.hexmines import HEXMINES
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.hint_ids import Aid
from gemhex.games.hexmines.position import position_fields
from gemhex.games.hexmines.rules import Status
from gemhex.games.hexmines.view import HexTile

# A mine is *, the starting hex is S, and a digit is open.
FIELDS = [
    (
        "0N000-0001P",
        ("S", "L", 2, 3, True),
        1,
        "......100 .....*100 .*....100 ......100 .*....*10 1..*..200 01...**10 1**....11 ........*",
    ),
    (
        "1C000-0002E",
        ("S", "H", 0, 1, True),
        2,
        "....**.S. *..*..... ......... *.*...... *...*..** *.....*.. **.*..... *..*..... *..*....*",
    ),
    (
        "0R000-0003H",
        ("S", "M", 0, 2, False),
        3,
        "..*..*... *..*..... .*....... .....*... ..*....*. .*.....*. .*...*... .....*... ......**.",
    ),
    (
        "2W000-0RT5K",
        ("M", "M", 1, 2, True),
        20044,
        "..........*. ............ ......***.** *.*....**.21 **.*...*.*10 *......11100 "
        ".....*.10000 *....**10000 .*...*310000 ....*2000000 ..*111000012 ..10000001**",
    ),
    (
        "3M76C-FKHG6",
        ("M", "H", 2, 1, True),
        4294967295,
        "0000001*.*.. 101111...... *11*.*.....* ...**...*.*. ....*..*..*. ..*..*...... "
        "***.....*... ...*...**... ..*.***.*... ..*.***..... *112*..**.*. 1001........",
    ),
    (
        "58000-0007X",
        ("L", "H", 1, 1, False),
        7,
        ".......*..*...* ...**.***...... .......*..*..*. ...*.*......**. *****.*..*.*221 "
        "..*....*...2000 **.........*100 .*.**.....*.110 .....*.......*1 .*.*.....*..*.. "
        "*......*.*.*... ...*..*.*.*.... .**...........* ..**...*....... *.*..*......... "
        ".*..*....*..*.*",
    ),
    (
        "5C000-00074",
        ("L", "H", 1, 2, True),
        7,
        "*..*...*..*...* *.***..**...... .......*..*..*. .***........**. *..**.*..*.*221 "
        "..*....*...2000 **.........*100 .*..*...*.*.110 .....*.......*1 .*.*.....*..*.. "
        "**.....*...*... ...*..*.*.*.... ..*...........* .**....*....... ..*..*......... "
        ".*..*....*..*.*",
    ),
    (
        "53000-02AP5",
        ("L", "H", 0, 1, True),
        1993,
        "**..**....*.... *..***.*.....S. *..*.*..*...... ......*......** *..*..**...*... "
        "*.***.......... ......**.....*. ..*..*..*..*.** *...*.*........ .*..*.......*.. "
        "...*.*....*.*.. ....*.*.**...*. ..........*.... .*........**... ..**....**..... "
        "*............*.",
    ),
]


def picture(game):
    def letter(cell):
        if cell in game.opened:
            return str(game.number(cell))
        return "*" if cell in game.mines else "S" if cell == game.field.start else "."

    return "".join(map(letter, game.grid.cells))


@pytest.mark.parametrize(("code", "settings", "seed", "rows"), FIELDS, ids=[f[0] for f in FIELDS])
def test_hexmines_codes(code, settings, seed, rows):
    assert encode_code(HexminesSettings(*settings), seed) == code
    assert picture(Hexmines.deal(*decode_code(code))) == rows.replace(" ", "")


def test_a_code_of_every_hexmines_setting():
    digest = hashlib.sha256()
    for seed, settings in enumerate(HEXMINES.kinds[:162]):
        field = picture(Hexmines.deal(settings, seed))
        digest.update(f"{encode_code(settings, seed)} {settings.lives} {field}".encode())
    assert digest.hexdigest()[:32] == "07fa5d46416d860a0fbfbad47e12c16a"


def test_the_order_of_a_users_tiles():
    tiles = "dark flag exploded mine wrong_flag start hint_safe hint_mine hint_proof hint_wrong"
    assert [HexTile[name] for name in f"{tiles} cursor held".upper().split()] == list(range(7, 19))


def test_numbers_that_saved_games_hold():
    assert [Aid[name] for name in ("SAFE", "MINE", "PROOF", "WRONG_FLAG")] == [1, 2, 3, 4]
    assert list(Status) == ["playing", "won", "lost", "escaped"]
    assert (HEXMINES.number, HEXMINES.creator) == (2, "HxMn")


def test_names_that_stored_files_and_a_users_forms_hold():
    names = {
        "HexDialog": "settings ask_hint ask_retry boom score records",
        "HintNote": (
            "hint_none hint_start hint_satisfied hint_crowded hint_pair hint_no_mines_left "
            "hint_all_mines hint_pair_equal hint_wrong_flag hint_flag_too_many provably_a_mine "
            "another_was_safe nothing_to_offer"
        ),
        "HexChoice": "size density zones lives fair quick_chord",
    }
    declared = {(type(member).__name__, member.key) for member in HEXMINES.declared}
    assert {(kind, name) for kind in names for name in names[kind].split()} <= declared


def test_the_meaning_of_a_saved_board():
    game = Hexmines("S", Field(frozenset(Cell(0, column) for column in range(3))), 3)
    game.open(Cell(0, 1))
    game.flag(Cell(0, 2))
    game.open(Cell(0, 3))
    game.flag(Cell(0, 4))
    saved = {"size": 0, "hexes": "*XFof".ljust(81, "."), "start": 0, "lives": 3, "score": 1}
    assert position_fields(game).items() >= saved.items()
