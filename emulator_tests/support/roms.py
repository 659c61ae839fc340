"""The ROMs that the user names. Tests for a machine that has none are left out."""

from pathlib import Path

import pytest

from gemhex_tools.cli.options import named_roms

NO_ROM = Path("none")


def tos_roms():
    return named_roms("atari")


def palm_roms():
    return named_roms("palm")


def _each(roms):
    marked = [pytest.param(rom, marks=pytest.mark.roms, id=rom.name) for rom in roms or [NO_ROM]]
    return pytest.mark.parametrize("rom", marked)


each_tos = _each(tos_roms())
each_palm_rom = _each(palm_roms())
