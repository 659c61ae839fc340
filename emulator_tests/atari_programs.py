"""Small ST programs for testing the driver and the stand-in."""

import os
from pathlib import Path

import pytest

from gemhex_tools.paths import TARGETS
from gemhex_tools.program import Program
from gemhex_tools.toolchain.compiler import link_program
from gemhex_tools.toolchain.executables import prg_file

ATARI = TARGETS / "atari"


def build(folder, name, source):
    work = folder / f"{name}.build"
    work.mkdir()
    (work / "main.c").write_text(source)
    linked = link_program("atari", [ATARI / "start.S", work / "main.c"], [ATARI], work)
    (folder / name).write_bytes(prg_file(linked))
    return Program(folder / name, linked.elf, linked.symbols)


def tos_roms():
    names = [name for name in os.environ.get("TOS_ROM", "").split(os.pathsep) if name]
    if not names:
        pytest.fail("set TOS_ROM to one or more TOS images")
    return [Path(name) for name in names]
