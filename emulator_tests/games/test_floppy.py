"""The floppy image and its chooser."""

import pytest

from gemhex.core.inputs import NAMED_KEYS, Key
from gemhex.core.shell_ids import Dialog
from gemhex.forms.form import Kind
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.formats.floppy import read_floppy
from gemhex_tools.pack.atari.disk import FLOPPY
from gemhex_tools.pack.resources import load_skin
from gemhex_tools.pack.targets import CHOOSER, target_for
from support.gestures import tap
from support.player import Machine
from support.roms import each_tos
from support.systems import COLOUR, MONO, on

RETURN, ESCAPE = (Key(NAMED_KEYS[name]) for name in ("return", "escape"))
PROGRAMS = ("GEMHUNT.PRG", "HEXMINES.PRG")


def test_the_floppy_holds_the_chooser_both_games_and_their_manuals(build):
    image = (build.folder / FLOPPY).read_bytes()
    files = read_floppy(image)
    assert len(image) == 720 * 1024
    assert set(files) == {"AUTO/GEMHEX.PRG", "GEMHUNT.DOC", "HEXMINES.DOC", *PROGRAMS}
    assert all(files[name] == (build.folder / name).read_bytes() for name in PROGRAMS)
    for name, subject in (("GEMHUNT.DOC", "laser"), ("HEXMINES.DOC", "flag")):
        text = files[name].decode("ascii")
        assert subject in text
        assert all(len(line) < 80 and line.isprintable() for line in text.split("\r\n"))


def play_both_games(platform, hatari):
    """One is chosen with a key and one with the mouse."""
    chooser, menu = hatari.program, hatari.screen().tobytes()
    buttons = (
        load_skin(CHOOSER.program, platform.screen).ui.forms[Dialog.TITLE].of_kind(Kind.BUTTON)
    )
    x, y = buttons[1].rect.centre
    choices = {"hexmines": [RETURN], "gemhunt": tap(x, y)}
    for game, inputs in choices.items():
        hatari.follow(platform.build.program(target_for(game, "atari")), inputs)
        machine = Machine(platform.skin(game), hatari)
        assert machine.dialog is Dialog.TITLE
        machine.press("Play")
        machine.tap(machine["mines"][0] if game == "hexmines" else "a1")
        machine.keys("q")
        assert (hatari.program, hatari.screen().tobytes()) == (chooser, menu)
    hatari.send([ESCAPE])
    assert (hatari.running, hatari.exit_code) == (False, 0)
    saved = {
        f"{game}.{ending}" for game in ("GEMHUNT", "HEXMINES") for ending in ("SAV", "PRF", "REC")
    }
    assert set(hatari.files()) - set(PROGRAMS) == saved


@on(COLOUR, MONO)
def test_the_chooser_starts_both_games(build, platform):
    with Hatari(build.program(CHOOSER), mono=platform.screen == MONO.screen) as hatari:
        hatari.start({name: (build.folder / name).read_bytes() for name in PROGRAMS})
        play_both_games(platform, hatari)


def test_the_chooser_says_when_a_game_is_missing(build):
    dialog = load_skin(CHOOSER.program, COLOUR.screen).ui.forms[Dialog.UNREADABLE]
    with Hatari(build.program(CHOOSER)) as hatari:
        hatari.start()
        menu = hatari.screen()
        hatari.send([RETURN])
        assert hatari.screen().crop(dialog.rect.box()) != menu.crop(dialog.rect.box())
        hatari.send([RETURN])
        assert hatari.screen() == menu


@each_tos
@pytest.mark.parametrize("screen", [COLOUR.screen, MONO.screen], ids=str)
def test_the_floppy_boots_through_the_chooser_into_both_games(build, rom, screen):
    floppy, mono = build.folder / FLOPPY, screen == MONO.screen
    with Hatari(build.program(CHOOSER), rom, mono, floppy=floppy) as hatari:
        hatari.start()
        play_both_games(Platform(screen, build), hatari)
