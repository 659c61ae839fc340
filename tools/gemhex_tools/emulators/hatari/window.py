"""Hatari in a real window, for people."""

import subprocess
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.emulators.hatari.launcher import LAUNCHER_NAME, launcher
from gemhex_tools.emulators.hatari.model import Model
from gemhex_tools.emulators.processes import end, tied_to_us
from gemhex_tools.errors import Crash


def play_in_window(prg: Path, folder: Path, rom: Path | None = None, mono: bool = False) -> None:
    """Returns when the window closes. `folder` is the ST's disk, so scores stay there."""
    model = Model(rom, mono)
    hatari = tied_to_us("hatari", "hatari")
    if not prg.is_file():
        raise InputError(f"there is no program at {prg}")
    folder.mkdir(parents=True, exist_ok=True)
    first = folder.resolve() / prg.name.upper()
    first.write_bytes(prg.read_bytes())
    if rom is None:
        name, first = first.name, first.with_name(LAUNCHER_NAME)
        first.write_bytes(launcher().for_program(name))
    # The ST's mouse only reports movement, so a pointer that can leave the window drifts.
    print("AltGr+M frees or captures the mouse, F11 fills the screen, AltGr+Q closes Hatari.")
    options = [*model.options(), "--sound", "44100", "--borders", "off", "--grab", str(first)]
    process = subprocess.Popen([*hatari, *options], stdin=subprocess.DEVNULL)
    try:
        if status := process.wait():
            raise Crash(f"Hatari ended with status {status}")
    finally:
        end(process)
