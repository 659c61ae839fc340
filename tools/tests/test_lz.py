"""The packing of the ST's art."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gemhex.core.errors import InputError
from gemhex_tools.formats.lz import pack, unpack

seeded = settings(max_examples=100)
runs = st.tuples(st.binary(max_size=6), st.integers(1, 150)).map(lambda run: run[0] * run[1])
repetitive = st.lists(runs, max_size=6).map(b"".join)


@pytest.mark.parametrize(
    ("data", "packed"),
    [
        (b"", b"\0"),
        (b"abc", b"\x03abc\0"),
        (b"abcdXabcd", b"\x05abcdX\x82\x05\0"),
        (b"a" * 66, b"\x01a\xbf\x01\0"),
        (b"a" * 68, b"\x01a\xbf\x01\x40\0"),
        (bytes(range(64)), b"\x3f" + bytes(range(63)) + b"\x01\x3f\0"),
    ],
    ids=["empty", "literals", "a near copy", "the longest", "the same distance", "most literals"],
)
def test_the_format(data, packed):
    assert pack(data) == packed
    assert unpack(packed) == data


@seeded
@given(st.binary() | repetitive)
def test_round_trip(data):
    packed = pack(data)
    assert unpack(packed) == data
    assert len(packed) <= len(data) + len(data) // 63 + 2


@pytest.mark.parametrize(("distance", "copied"), [(0xFFFF, True), (0x10000, False)])
def test_the_farthest_copy(distance, copied):
    phrase = random.Random(0).randbytes(100)
    data = phrase.ljust(distance, b"\0") + phrase
    packed = pack(data)
    assert unpack(packed) == data
    assert packed.count(phrase[10:50]) == (1 if copied else 2)


def test_every_cut_is_noticed():
    packed = pack(b"abcdXabcd" * 40 + bytes(300))
    for length in range(len(packed)):
        with pytest.raises(InputError):
            unpack(packed[:length])


@pytest.mark.parametrize("packed", [b"\x01a\xc0\0\x02\0", b"\x01a\x80\0\0", b"\x01a\x40\0"])
def test_a_copy_from_nowhere(packed):
    with pytest.raises(InputError, match="before its start"):
        unpack(packed)


@seeded
@given(repetitive, st.integers(0), st.integers(1, 255))
def test_damage_gives_a_message_or_data_of_bounded_size(data, at, flipped):
    packed = bytearray(pack(data))
    packed[at % len(packed)] ^= flipped
    try:
        assert len(unpack(bytes(packed))) <= 65 * len(packed)
    except InputError as error:
        assert str(error).startswith("packed data")
