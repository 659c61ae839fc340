"""The driver under other countries' and earlier versions of TOS, and what is no TOS."""

import random

import pytest

from gemhex.core.errors import InputError
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.hatari.disks import Floppy, HardDisk
from gemhex_tools.emulators.hatari.keyboard import Layout
from support.atari_programs import build_on_key, press
from support.roms import altered, each_tos, each_tos_that, empty_tos

TEXT = bytes(code for code in range(32, 127) if code != ord("q"))
VERSION, COUNTRY, ALL_COUNTRIES = 2, 0x1C, 127


@pytest.fixture(scope="module")
def typist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typist")
    return build_on_key(folder, "typed[inputs_settled] = key;", "volatile char typed[128];")


def check_typing(hatari):
    with hatari:
        hatari.start()
        for start in range(0, len(TEXT), 30):
            press(hatari, TEXT[start : start + 30].decode())
        assert hatari.read_symbol("typed").rstrip(b"\0") == TEXT


def test_keys_follow_the_tables_and_the_number_pad_fills_gaps():
    plain, shifted = bytearray(128), bytearray(128)
    plain[0x15], shifted[0x15], shifted[0x03] = b'zZ"'
    plain[0x6E] = shifted[0x6E] = shifted[0x04] = ord("2")
    layout = Layout(bytes(plain), bytes(shifted))
    keys = {chr(code): sent.hex() for code, sent in layout.keys().items()}
    assert [keys[each] for each in 'zZ"2'] == ["1595", "2a1595aa", "2a0383aa", "2a0484aa"]
    assert "!" not in keys
    assert layout.completed().keys()[ord("!")].hex() == "2a63e3aa"


def test_every_character_can_be_typed_on_the_stand_in(typist):
    check_typing(Hatari(typist))


@each_tos
def test_every_character_can_be_typed(typist, rom):
    check_typing(Hatari(typist, rom))


@each_tos_that(lambda tos: tos.country == ALL_COUNTRIES)
@pytest.mark.parametrize("country", [1, 2, 3], ids=["de", "fr", "uk"])
def test_every_character_can_be_typed_in_each_country(typist, rom, tmp_path, country):
    hatari = Hatari(typist, altered(rom, tmp_path, COUNTRY, country << 1 | 1))
    with hatari:
        hatari.start()
        keys = hatari._supervisor._keys
        assert (keys[ord("z")][0], keys[ord('"')][1]) == [(0x15, 3), (0x11, 0x84), (0x2C, 3)][
            country - 1
        ]
    check_typing(hatari)


@pytest.mark.parametrize(("version", "disk"), [(0x100, Floppy), (0x102, Floppy), (0x104, HardDisk)])
def test_the_version_chooses_the_disk(typist, tmp_path, version, disk):
    (tmp_path / "tos.img").write_bytes(empty_tos(version))
    hatari = Hatari(typist, tmp_path / "tos.img")
    hatari._folder = tmp_path
    assert type(hatari._make_disk()) is disk


@each_tos_that(lambda tos: tos.kilobytes == 192)
def test_a_tos_before_1_04_starts_the_program(typist, rom, tmp_path):
    check_typing(Hatari(typist, altered(rom, tmp_path, VERSION, 0x0102)))


@pytest.mark.parametrize(
    "content",
    [
        bytes(192 * 1024),
        b"\xff" * 256 * 1024,
        random.Random(1).randbytes(512 * 1024),
        b"\x60\x1a" + bytes(1024 * 1024 - 2),
        empty_tos(0x0000),
        bytes(empty_tos()[n ^ 1] for n in range(192 * 1024)),
    ],
    ids=["zeros", "erased", "noise", "program", "no version", "bytes swapped"],
)
def test_a_file_of_the_right_size_that_is_no_tos_is_refused_unstarted(typist, tmp_path, content):
    (tmp_path / "other.img").write_bytes(content)
    with pytest.raises(InputError, match=r"other\.img is not a TOS image"):
        Hatari(typist, tmp_path / "other.img")
