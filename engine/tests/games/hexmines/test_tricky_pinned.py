"""Released tricky fields. A change that fails here breaks players' codes."""

import hashlib

import pytest

from gemhex import Hexmines, HexminesSettings, decode_code, encode_code
from gemhex.games.hexmines import HEXMINES

from .test_pinned import picture

# A mine is *, and a digit is open.
FIELDS = [
    (
        "5N000-0001W",
        "S",
        1,
        1,
        ".2**11*.. *.*..1.11 ..*.....* ....*.*.. *...*..*2 .*...1.*1 *.....*.. .*.**..1. .......*1",
    ),
    (
        "5T76C-FKHGK",
        "M",
        2,
        4294967295,
        "1*.*.1..*.*. ....2*.*...* *.1.*....... *.*...1.**.. ....1.*.*..* 1..*...2*... "
        ".*.*..*.4*1. ..*.*..**..* .*.....*..12 .....1....*1 *.*.*.*..... .....1.*.1*1",
    ),
    (
        "5Y000-02APW",
        "L",
        3,
        1993,
        ".**....*..*.... ....*.......*.. ....*..*....... *....*...*..**1 1..*.....*...32 "
        ".*..*..*...*.*. 1*.*......1.3.. .........*.**.. ...*.**.......* *.....**....*21 "
        ".........**.... .*.**.**.*..1*1 *.....*....*..2 ...*......***2* .*.*..*...*.*.2 "
        "*.1.*.1.*...**.",
    ),
]


@pytest.mark.parametrize(("code", "size", "lives", "seed", "rows"), FIELDS, ids=list("SML"))
def test_tricky_codes(code, size, lives, seed, rows):
    assert encode_code(HexminesSettings(size, lives=lives, tricky=True), seed) == code
    assert picture(Hexmines.deal(*decode_code(code))) == rows.replace(" ", "")


def test_codes_of_every_tricky_setting():
    digest = hashlib.sha256()
    for seed, settings in enumerate(HEXMINES.kinds[162:171] * 5):
        field = picture(Hexmines.deal(settings, seed))
        digest.update(f"{encode_code(settings, seed)} {settings.lives} {field}".encode())
    assert digest.hexdigest()[:32] == "8c33f2d9f1dbff83c95793f04577df33"
