"""Decorators that run a test on the stand-ins and, marked `roms`, on every ROM that is named."""

from dataclasses import replace
from itertools import product
from zlib import crc32

import pytest

from gemhex.games import game_names
from gemhex.machines import SCREENS
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.emulators.hatari.rom import read_tos
from support.roms import arm_roms, palm_68k_roms, tos_roms

PALM, COLOUR, MONO = (Platform(SCREENS[name]) for name in ("palm", "atari", "mono"))
PALM_ROMS = [Platform(PALM.screen, rom=rom) for rom in palm_68k_roms()]
OS5_ROMS = [Platform(PALM.screen, rom=rom) for rom in arm_roms()]
LITE_ON_ROMS = [replace(each, lite=True) for each in PALM_ROMS]
TOS_ROMS = [rom for rom in tos_roms() if rom.is_file()]

each_game = pytest.mark.parametrize("game", game_names())


def _name(platform):
    rom = platform.rom and platform.rom.name
    words = [str(platform.screen), rom, platform.lite and "lite", platform.from_floppy and "floppy"]
    return "-".join(filter(None, [*words, platform.machine != "st" and platform.machine]))


def on(*platforms):
    """The `platform` fixture adds the build, and the display that a Palm's ROM calls for."""
    marked = [
        pytest.param(each, id=_name(each), marks=[pytest.mark.roms] if each.rom else [])
        for each in platforms
    ]
    return pytest.mark.parametrize("platform", marked, indirect=True)


def set_ups(rom):
    """Either monitor with either disk on an ST; each monitor and each disk on an STE; and one
    set-up on a Mega STE and on a TT, whose monochrome monitor has no mode of the ST's."""
    pairs = list(product((COLOUR.screen, MONO.screen), (False, True)))
    machines = {"st": pairs, "ste": pairs[1:3], "megaste": pairs[2:3], "tt": pairs[:1]}
    return [
        Platform(screen, rom=rom, machine=machine, from_floppy=floppy)
        for machine in read_tos(rom).machines
        for screen, floppy in machines.get(machine, [])
    ]


def _one_set_up_a_rom(test):
    """All of them for every test would take hours, so the test's name picks one.

    It is an ST or an STE, since some tests count on the time that those take.
    """
    turn = crc32(test.__name__.encode())
    slow = [[each for each in set_ups(rom) if each.machine in ("st", "ste")] for rom in TOS_ROMS]
    return [each[(turn + n) % len(each)] for n, each in enumerate(slow)]


def _real_palms(test):
    """Each ROM in its best display, and the lite build on one that the test's name picks."""
    turn = crc32(test.__name__.encode()) % max(len(LITE_ON_ROMS), 1)
    return [*PALM_ROMS, *LITE_ON_ROMS[turn : turn + 1]]


def on_palm(test):
    return on(PALM, *_real_palms(test))(test)


def on_palm_and_os5(test):
    """Palm OS 5 is slow to drive, and cannot be heard, so it gets only chosen tests."""
    return on(PALM, *_real_palms(test), *OS5_ROMS)(test)


def on_st(test):
    return on(COLOUR, *_one_set_up_a_rom(test))(test)


def on_both_monitors(test):
    return on(COLOUR, MONO, *_one_set_up_a_rom(test))(test)


def on_both_machines(test):
    return on(PALM, COLOUR, *_real_palms(test), *_one_set_up_a_rom(test))(test)


def on_every_screen(test):
    return on(PALM, COLOUR, MONO, *PALM_ROMS, *LITE_ON_ROMS, *_one_set_up_a_rom(test))(test)


def on_every_disk(test):
    disks = [
        Platform(COLOUR.screen, rom=rom, from_floppy=floppy)
        for rom, floppy in product(TOS_ROMS, (False, True))
    ]
    return on(PALM, COLOUR, *_real_palms(test), *disks)(test)


def on_every_system(test):
    real = [each for rom in TOS_ROMS for each in set_ups(rom)]
    return on(PALM, COLOUR, MONO, *PALM_ROMS, *LITE_ON_ROMS, *OS5_ROMS, *real)(test)
