"""Names in the letters of Western Europe: typed, shown, stored and carried to the other machine."""

import pytest

from gemhex.core.charset import BEYOND_ASCII
from gemhex.core.scores import NAME_LENGTH
from gemhex.core.shell_ids import Dialog, Entry
from gemhex.forms.form import Kind
from gemhex.games.gemhunt.ids import GemDialog, GemEntry
from gemhex.games.gemhunt.registration import registration_code
from gemhex.machines import SCREENS
from gemhex.machines.atari.charset import CHARACTERS, JOINED, strokes
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session
from support.player import Player
from support.positions import earn_a_place
from support.roms import altered, each_tos_that
from support.systems import on_both_monitors, on_palm_and_os5, on_st

NAME = "Zoë Œß Ênç"
COUNTRY, ALL_COUNTRIES = 0x1C, 127


def at_the_name(launch):
    player = launch("hexmines")
    earn_a_place(player)
    assert player.dialog is Dialog.NAME
    return player


def check_name_is_kept(player):
    player.do(f"type {NAME}")
    player.press("Save")
    assert NAME.encode("cp1252") in player.emulator.files()[player.score_file]
    player.do("switch")
    assert [name for name, _ in player.table] == [NAME]


@on_both_monitors
def test_a_name_typed_on_the_st_is_stored_in_windows_1252(launch):
    check_name_is_kept(at_the_name(launch))


@on_palm_and_os5
def test_a_name_written_on_the_palm_is_stored_alike(launch):
    check_name_is_kept(at_the_name(launch))


@on_st
def test_every_letter_that_the_st_can_type(launch):
    player = at_the_name(launch)
    letters = [c for c in BEYOND_ASCII if c in CHARACTERS or c in JOINED.values()]
    for start in range(0, len(letters), 10):
        text = "".join(letters[start : start + 10])
        player.type(strokes(text))
        assert player.entry(Entry.PLAYER) == text
        player.do("; ".join(["key backspace"] * 10))


@on_st
def test_an_accent_joins_the_next_letter_and_otherwise_stays(launch):
    player = at_the_name(launch)
    player.do("type ^e¨u~n^x'e")
    assert player.entry(Entry.PLAYER) == "êüñ^x'e"
    player.do("type ....^")
    field = player.session.device.form.of_kind(Kind.FIELD)[0].rect
    before = player.pixels(field)
    player.do("key o")
    assert player.entry(Entry.PLAYER)[NAME_LENGTH - 1 :] == "ô"
    assert player.pixels(field) != before


@on_st
def test_a_letter_is_no_command_on_the_play_screen(launch):
    player = launch("hexmines", "seed=1")
    before = player.memory()
    player.do("type îñèíæ")  # n, q, h, m and f, were the eighth bit dropped
    assert player.memory() == before


@on_palm_and_os5
def test_registration_takes_the_letters(launch):
    player = launch("gemhunt")
    player.press("Register")
    player.do("type André Groß")
    player.press("Fill In")
    assert player.entry(GemEntry.KEY) == registration_code("André Groß")
    player.press("OK")
    assert player.dialog is GemDialog.ABOUT_REGISTERED


@each_tos_that(lambda tos: tos.country == ALL_COUNTRIES)
@pytest.mark.parametrize(
    ("country", "scancodes", "name"),
    [(1, (0x28, 0x27, 0x1A, 0x0C), "äöüß"), (2, (0x03, 0x08, 0x0A, 0x0B, 0x28), "éèçàù")],
    ids=["de", "fr"],
)
def test_a_national_keyboard_has_its_letters_on_their_own_keys(
    build, rom, tmp_path, country, scancodes, name
):
    national = altered(rom, tmp_path, COUNTRY, country << 1 | 1)
    platform = Platform(SCREENS["atari"], build, rom=national)
    with platform.emulator("hexmines") as hatari:
        player = Player(Session(platform.skin("hexmines"), 1, hatari))
        player.session.start()
        earn_a_place(player)
        keys = hatari._supervisor._keys
        assert tuple(keys[code][0] for code in name.encode("cp1252")) == scancodes
        player.do(f"type {name}^e¨i")
        assert player.entry(Entry.PLAYER) == f"{name}êï"
