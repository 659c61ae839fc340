"""Options that several commands share."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex.games import game_names
from gemhex.machines.palm import PALM
from gemhex.machines.palm.displays import DISPLAYS
from gemhex.shell.machine import Screen
from gemhex_tools.errors import MissingTool
from gemhex_tools.pack.own_game import games_of

PATH = click.Path(path_type=Path, readable=False)
ROM_VARIABLES = {"atari": "TOS_ROM", "palm": "PALM_ROM"}

rom_option = click.option("--rom", type=PATH, help="A TOS or Palm ROM; else TOS_ROM or PALM_ROM.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
lite_option = click.option("--lite", is_flag=True, help="On a Palm, run the lite build.")
language_option = click.option(
    "--language", metavar="CODE", help="fr, de, or one that your --resources add.  [default: en]"
)
DISPLAY = click.Choice(tuple(DISPLAYS))


def build_option(command: Callable[..., None]) -> Callable[..., None]:
    """While the command runs, the registry has the games of the build that the user names."""

    @wraps(command)
    def with_its_games(*arguments: object, build_folder: Path | None, **options: object) -> None:
        with games_of(build_folder):
            command(*arguments, build_folder=build_folder, **options)

    meaning = "Use this folder from `gemhex build --out`. If it is a --game-dir's, its Python runs."
    return click.option("--build", "build_folder", type=PATH, help=meaning)(with_its_games)


def chosen_game(typed: str) -> str:
    """Click cannot check it beforehand, since `--build` decides which games there are."""
    return click.Choice(game_names(), case_sensitive=False).convert(typed, None, None)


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
