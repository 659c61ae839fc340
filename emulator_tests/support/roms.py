"""The ROMs that the user names. Tests for a machine that has none are left out."""

import struct
from pathlib import Path

import pytest

from gemhex_tools.cli.options import named_roms
from gemhex_tools.emulators.cloudpilot.arm.finding import is_for_arm
from gemhex_tools.emulators.hatari.rom import read_tos

NO_ROM = Path("none")


def tos_roms():
    return named_roms("atari")


def palm_roms():
    return named_roms("palm")


def palm_68k_roms():
    """Only their emulator has a debugger, which can watch what a program calls."""
    return [rom for rom in palm_roms() if not is_for_arm(rom)]


def arm_roms():
    return [rom for rom in palm_roms() if is_for_arm(rom)]


def _each(roms):
    marked = [pytest.param(rom, marks=pytest.mark.roms, id=rom.name) for rom in roms or [NO_ROM]]
    return pytest.mark.parametrize("rom", marked)


each_tos = _each(tos_roms())
each_palm_rom = _each(palm_roms())
each_68k_rom = _each(palm_68k_roms())
each_arm_rom = _each(arm_roms())


def empty_tos(version=0x0104):
    """Just the header of a 192 KB TOS."""
    return struct.pack(">HHII", 0x602E, version, 0xFC0030, 0xFC0000).ljust(192 * 1024, b"\0")


def altered(rom, folder, offset, word):
    """A copy with another word in its header."""
    data = bytearray(rom.read_bytes())
    data[offset : offset + 2] = word.to_bytes(2)
    (folder / rom.name).write_bytes(data)
    return folder / rom.name


def each_tos_that(suits):
    return _each([rom for rom in tos_roms() if rom.is_file() and suits(read_tos(rom))])
