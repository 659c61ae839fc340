"""Finds the ARM emulator, and tells which ROMs need it."""

import os
import shutil
from pathlib import Path

from gemhex_tools.emulators.cloudpilot.confinement import imported_symbols
from gemhex_tools.errors import MissingTool

_SESSION_MAGIC = bytes.fromhex("19088019")
_CARD_SIGNATURE = bytes.fromhex("efbeedfe")  # a 68000's ROM has these bytes in reverse
_CARD_SIGNATURE_AT, _CARD_ALIGNMENT, _LARGEST_ROM = 8, 32 * 1024, 64 * 1024 * 1024


def is_for_arm(rom: Path) -> bool:
    """Whether that is a ROM of Palm OS 5, or a session of one."""
    if not rom.is_file():
        return False
    with rom.open("rb") as file:
        if file.read(4) == _SESSION_MAGIC:
            return True
        for card in range(0, min(rom.stat().st_size, _LARGEST_ROM), _CARD_ALIGNMENT):
            file.seek(card + _CARD_SIGNATURE_AT)
            if file.read(4) == _CARD_SIGNATURE:
                return True
    return False


def find_arm_emulator() -> Path:
    name = os.environ.get("CLOUDPILOT_ARM") or "cp-uarm"
    found = shutil.which(name)
    if found is None:
        raise MissingTool(
            f"{name} was not found; Palm OS 5 needs CloudpilotEmu's native ARM emulator"
            " (https://github.com/cloudpilot-emu/cloudpilot-emu): set CLOUDPILOT_ARM to it"
        )
    return Path(found).resolve()


def require_no_debugger(emulator: Path) -> Path:
    """Its debugger would listen on every interface, and we have no use for it."""
    imported = imported_symbols(emulator)
    if "SDL_PollEvent" not in imported:
        raise MissingTool(
            f"{emulator} was not started: it is not a Linux program that is dynamically linked"
            " with SDL, as CloudpilotEmu's ARM emulator is"
        )
    if imported & {"bind", "listen"}:
        raise MissingTool(
            f"{emulator} was not started, because it can open a port; set CLOUDPILOT_ARM to an"
            " ARM emulator that was built without the debugger"
        )
    return emulator
