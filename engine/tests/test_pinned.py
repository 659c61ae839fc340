"""What a release promises. A change that fails here breaks players' codes, files or programs."""

import hashlib

import pytest

import gemhex
from gemhex import (
    GemHunt,
    GemHuntSettings,
    Hexmines,
    HexminesSettings,
    decode_code,
    encode_code,
)
from gemhex.core.codes import KINDS
from gemhex.core.rng import Rng, scramble
from gemhex.games.gemhunt import rules as gemhunt
from gemhex.games.hexmines import rules as hexmines
from gemhex.shell import ids, slots, state

GEM_HUNTS = [
    ("00000-00001", 3, 0, "e2 b3 h5"),
    ("00000-0001A", 3, 1, "h1 g6 e7"),
    ("01000-00078", 4, 7, "d1 g1 a3 f4"),
    ("0276C-FKHGX", 5, 4294967295, "d1 a3 e3 f6 d8"),
    ("022PY-F6EMX", 5, 1640531527, "a1 e3 g4 a8 b8"),
]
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


@pytest.mark.parametrize(("code", "gems", "seed", "layout"), GEM_HUNTS)
def test_gem_hunt_codes(code, gems, seed, layout):
    assert encode_code(GemHuntSettings(gems), seed) == code
    assert GemHunt.deal(*decode_code(code)).summary()["gems"] == layout.split()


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
    for seed, settings in enumerate(KINDS[3:]):
        field = picture(Hexmines.deal(settings, seed))
        digest.update(f"{encode_code(settings, seed)} {settings.lives} {field}".encode())
    assert digest.hexdigest()[:32] == "07fa5d46416d860a0fbfbad47e12c16a"


def test_the_generator():
    assert [scramble(seed) for seed in (0, 1, 2**32 - 1)] == [2462723854, 2527132011, 920564995]
    rng = Rng(7)
    draws = [rng.below(limit) for limit in (64, 64, 240, 81, 40_000, 40_000, 65_535)]
    assert draws == [6, 3, 109, 20, 17720, 10427, 64094]


STORED_NUMBERS = {
    ids.Dialog: (
        "play title settings preferences menu scores name no_score code bad_code help_1 help_2 "
        "help_3 help_4 about about_registered register bad_key ask_new ask_hint ask_retry "
        "ask_quit save_failed keep_failed set_aside unreadable wrong_count wrong_guess win twin "
        "boom score what_now practising"
    ),
    ids.Note: (
        "none hint_none hint_start hint_satisfied hint_crowded hint_pair hint_no_mines_left "
        "hint_all_mines hint_pair_equal hint_wrong_flag hint_flag_too_many provably_a_mine "
        "another_was_safe nothing_to_offer over practice check_fits check_contradicts "
        "check_no_shots"
    ),
    ids.Choice: "size density zones lives fair gems sound music mode",
    ids.Entry: "player code owner key",
    ids.GemTile: (
        "square glass gun_top gun_right gun_bottom gun_left stop reflection plate mark empty gem "
        "found wrong beam_up beam_right beam_down beam_left fits contradicts pointed cursor held"
    ),
}


@pytest.mark.parametrize("kind", STORED_NUMBERS)
def test_numbers_that_saved_games_hold(kind):
    """New ones may follow."""
    names = STORED_NUMBERS[kind].split()
    assert [kind[name.upper()] for name in names] == list(range(len(names)))


def test_the_meaning_of_a_saved_overlay():
    tiles = "dark flag exploded mine wrong_flag start hint_safe hint_mine hint_proof hint_wrong"
    assert [ids.HexTile[name] for name in tiles.upper().split()] == list(range(7, 17))
    glows = "up right down left fits contradicts pointed"
    assert [ids.Glow[name] for name in glows.upper().split()] == [1, 2, 4, 8, 16, 32, 64]


def test_the_meaning_of_a_saved_board():
    assert list(gemhunt.Status) == ["playing", "won", "given up", "practice"]
    assert list(hexmines.Status) == ["playing", "won", "lost", "escaped"]
    hex_bits = {"NUMBER": 7, "MINE": 8, "OPEN": 16, "FLAG": 32, "START": 64}
    assert slots.HexBit.__members__ == hex_bits
    gem_bits = {"GEM": 1, "MARK": 2, "EMPTY": 4, "LASER": 64, "RESULT": 63}
    assert slots.GemBit.__members__ == gem_bits | {"STOP": 33, "REFLECTION": 34}
    assert slots.WALL == 128
    corners = [gemhex.Cell(0, 0), gemhex.Cell(1, 0), gemhex.Cell(7, 7)]
    assert [slots.hex_slot(cell) for cell in corners] == [17, 34, 140]
    assert [slots.gem_slot(cell) for cell in corners] == [11, 21, 88]
    assert len(ids.Choice) <= state.CHOICE_ROOM


# Each record's size, and its members with their offsets.
STORED_LAYOUTS = [
    (state.SCORE, 24, "name:0 points:14 merit:18 gems:22"),
    (state.SCORE_TABLE, 242, "count:0 entries:2"),
    (
        state.DESK,
        192,
        "luck:0 seed:4 kind:8 seconds:10 best:12 choices:36 draft:48 dialogs:60 entries:72 "
        "owner:160 depth:182 ranked:183 touched:184 has_best:185 new_best:186 new_place:187 "
        "penalty:188 note:189 note_low:190 shelved:191",
    ),
    (state.GEM_HUNT, 106, "cell:0 shots:100 status:102 gems:103 marks:104 fired:105"),
    (
        state.HEXMINES,
        320,
        "cell:0 score:300 zones:304 start:308 opened:310 size:312 status:313 lives:314 "
        "lives_at_start:315 mines:316 flags:317 exploded:318 padding:319",
    ),
    (state.state_record("gemhunt").members[0].type, 504, "game:0 overlay:106 desk:206 shelved:398"),
    (state.state_record("hexmines").members[0].type, 812, "game:0 overlay:320 desk:620"),
]


@pytest.mark.parametrize(("record", "size", "offsets"), STORED_LAYOUTS)
def test_the_layout_of_stored_files(record, size, offsets):
    found = [f"{member.name}:{record.span(member.name).start}" for member in record.members]
    assert (state.FORMAT_VERSION, record.size, found) == (1, size, offsets.split())
