"""`gemhex doctor`."""

import platform
import shutil
from collections.abc import Callable
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import click

from gemhex_tools.cli.options import ROM_VARIABLES, named_roms
from gemhex_tools.emulators.cloudpilot.arm.finding import find_arm_emulator
from gemhex_tools.emulators.cloudpilot.process import find_cloudpilot
from gemhex_tools.errors import MissingTool
from gemhex_tools.extras import pip_line
from gemhex_tools.toolchain.cross import Cross
from gemhex_tools.toolchain.versions import LEAST, too_old, version_of


def _found(find: Callable[[], Path]) -> str | None:
    try:
        return str(find())
    except MissingTool:
        return None


def _roms(machine: str) -> str | None:
    roms = named_roms(machine)
    return ", ".join(map(str, roms)) if roms and all(rom.is_file() for rom in roms) else None


def _show_versions() -> None:
    prefix = Cross.choose().prefix
    versions, complaints = [f"Python {platform.python_version()}"], []
    for tool in ("gcc", "ld", "hatari", "cc"):
        name = prefix + tool if tool in ("gcc", "ld") else tool
        if path := shutil.which(name):
            found = version_of(path)
            versions.append(f"{name} {found or '(no version given)'}")
            if tool in LEAST and (complaint := too_old(tool, name, found)):
                complaints.append(complaint)
    if find_spec("machine68k"):
        versions.append(f"machine68k {version('machine68k')}")
    click.echo(f"{'versions':15} {', '.join(versions)}")
    for complaint in complaints:
        click.echo(f"{complaint}.")


@click.command()
def doctor() -> None:
    """List the tools and ROMs found, and their versions.

    It says how to get each one that is missing.

    \b
    Example:
      TOS_ROM=etos256us.img gemhex doctor
    """
    machine68k = find_spec("machine68k")
    for what, found, purpose, remedy in (
        (
            "68000 compiler",
            _found(lambda: Cross.choose().find("gcc")),
            "build",
            "apt install gcc-m68k-linux-gnu, or set CROSS",
        ),
        ("Hatari", shutil.which("hatari"), "--on atari", "apt install hatari"),
        ("host compiler", shutil.which("cc"), "--on palm and pose", "apt install gcc"),
        (
            "machine68k",
            machine68k and machine68k.origin,
            "--on palm",
            f"{pip_line('machine68k')}, which needs gcc and python3-dev",
        ),
        (
            "CloudpilotEmu",
            _found(find_cloudpilot),
            "--on pose",
            "get github.com/cloudpilot-emu/cloudpilot-emu (native, with the debugger); "
            "put it on PATH or set CLOUDPILOT",
        ),
        (
            "Cloudpilot ARM",
            _found(find_arm_emulator),
            "--on pose with Palm OS 5",
            "get cp-uarm from the same place (native, without the debugger); "
            "put it on PATH or set CLOUDPILOT_ARM",
        ),
        (
            "TOS ROM",
            _roms("atari"),
            "a real TOS (optional)",
            f"get EmuTOS from emutos.sourceforge.io, and set {ROM_VARIABLES['atari']} to its file",
        ),
        (
            "Palm ROM",
            _roms("palm"),
            "--on pose",
            f"copy it from your own Palm, and set {ROM_VARIABLES['palm']} to its file",
        ),
    ):
        click.echo(f"{what:15} {found or f'missing, needed for {purpose}: {remedy}'}")
    _show_versions()
    for machine, variable in ROM_VARIABLES.items():
        for rom in named_roms(machine):
            if not rom.is_file():
                click.echo(f"{variable} names {rom}, which is not a file.")
