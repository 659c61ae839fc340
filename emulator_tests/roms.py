"""The ROMs that the user names. Tests for a machine that has none are left out."""

import os
from pathlib import Path

import pytest

NO_ROM = Path("none")


def _named(variable):
    return [Path(name) for name in os.environ.get(variable, "").split(os.pathsep) if name]


def tos_roms():
    return _named("TOS_ROM")


def palm_roms():
    return _named("PALM_ROM")


def _each(roms):
    marked = [pytest.param(rom, marks=pytest.mark.roms, id=rom.name) for rom in roms or [NO_ROM]]
    return pytest.mark.parametrize("rom", marked)


each_tos = _each(tos_roms())
each_palm_rom = _each(palm_roms())
