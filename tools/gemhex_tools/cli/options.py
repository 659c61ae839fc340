"""Options that several commands share."""

import os
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex.machines.palm import PALM
from gemhex.machines.palm.displays import DISPLAYS
from gemhex.shell.machine import Screen
from gemhex_tools.errors import MissingTool

PATH = click.Path(path_type=Path, readable=False)
ROM_VARIABLES = {"atari": "TOS_ROM", "palm": "PALM_ROM"}

build_option = click.option(
    "--build", "build_folder", type=PATH, help="Use this folder from `gemhex build --out`."
)
rom_option = click.option("--rom", type=PATH, help="A TOS or Palm ROM; else TOS_ROM or PALM_ROM.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
lite_option = click.option("--lite", is_flag=True, help="On a Palm, run the lite build.")
DISPLAY = click.Choice(tuple(DISPLAYS))


def palm_screen(display: str) -> Screen:
    """For `--display`."""
    return Screen(PALM, DISPLAYS[display])


def named_roms(machine: str) -> list[Path]:
    """The variable may list several, as PATH does."""
    return [Path(p) for p in os.environ.get(ROM_VARIABLES[machine], "").split(os.pathsep) if p]


def rom_for(on: str, rom: Path | None) -> Path | None:
    """For `--on`: the ST may have a ROM, `pose` needs one, and the rest take none."""
    if on in ("oracle", "palm"):
        if rom:
            raise InputError(f"--on {on} takes no ROM; use --on atari or --on pose")
        return None
    rom = rom or next(iter(named_roms("palm" if on == "pose" else "atari")), None)
    if on == "pose" and not rom:
        raise MissingTool("the Palm emulator needs a ROM: give --rom, or set PALM_ROM")
    if rom and not rom.is_file():
        raise InputError(f"{rom}: there is no such ROM file")
    return rom
