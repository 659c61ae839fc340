"""Game codes forgive how they are typed, and refuse every slip."""

import random
from itertools import combinations

import pytest

from gemhex import InputError, decode_code, encode_code
from gemhex.core.codes import ALPHABET
from gemhex.games import all_games

KINDS = [settings for game in all_games() for settings in game.kinds]
_CHANCE = random.Random(0)
CASES = [(settings, _CHANCE.getrandbits(32)) for settings in KINDS]
CASES += [(KINDS[0], 0), (KINDS[-1], 2**32 - 1)]
CODES = [encode_code(*case).replace("-", "") for case in CASES]


def accepted(code):
    try:
        decode_code(code)
    except InputError:
        return False
    return True


def test_every_setting_has_codes_that_read_back():
    assert len(set(KINDS)) == 3 + 81 * 2 + 9
    assert [decode_code(encode_code(*case)) for case in CASES] == CASES


def test_every_wrong_character_is_refused():
    slips = [
        code[:at] + wrong + code[at + 1 :]
        for code in CODES
        for at in range(10)
        for wrong in ALPHABET.replace(code[at], "")
    ]
    assert not list(filter(accepted, slips))


def test_every_swap_is_refused():
    slips = [
        code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :]
        for code in CODES
        for a, b in combinations(range(10), 2)
        if code[a] != code[b]
    ]
    assert not list(filter(accepted, slips))


def test_a_missing_or_extra_character_is_refused():
    slips = [code[:at] + code[at + 1 :] for code in CODES for at in range(10)]
    assert not list(filter(accepted, [*slips, *(code + "0" for code in CODES), ""]))


@pytest.mark.parametrize("typed", ["OIZSBU", "olzsbu", "oL258v"])
def test_case_look_alikes_and_separators_do_not_matter(typed):
    for case, code in zip(CASES, CODES, strict=True):
        sloppy = code.lower().translate(str.maketrans("01258v", typed))
        assert decode_code(f" {sloppy[:3]}-{sloppy[3:]} ") == case


@pytest.mark.parametrize("body", ["YY0000000", "00YYYYYYY"], ids=["kind", "seed"])
def test_no_check_character_makes_a_number_out_of_range_a_code(body):
    assert not any(accepted(body + check) for check in ALPHABET)
