"""Letting a game save after its window has been closed, from Hatari's last snapshot."""

import os
import re
import struct
from collections.abc import Sequence
from pathlib import Path

from gemhex_tools.emulators.hatari.debugger import FIRST_STOP, Debugger
from gemhex_tools.emulators.hatari.loaded import BASEPAGE_SIZE
from gemhex_tools.emulators.hatari.model import MEMORY_SIZE
from gemhex_tools.errors import Crash
from gemhex_tools.formats.prg import read_prg
from gemhex_tools.program import Program

_TIMEOUT_FRAMES = 3000  # enough for a floppy
_TEXT_SIZE_OFFSET = 12


def snapshot_options(snapshot: Path) -> list[str]:
    """For Hatari to write it as it ends. They must come first, or it would try to load it too."""
    settings = snapshot.with_suffix(".cfg")
    text = f"[Memory]\nbAutoSave = TRUE\nszAutoSaveFileName = {snapshot}\n"
    settings.write_bytes(os.fsencode(text))
    return ["--configfile", str(settings)]


def quit_unseen(program: Program, snapshot: Path, options: Sequence[str]) -> None:
    """Does nothing if the player had already left the game. `options` are the window's."""
    Path(f"{snapshot}.debug").write_text(FIRST_STOP)  # a snapshot brings its own breakpoints
    debugger = Debugger(snapshot.parent, ["--memstate", str(snapshot), *options], None)
    try:
        base = _find(program, debugger.read(0, MEMORY_SIZE))
        if base is None:
            return
        debugger.ask("setopt -D")  # a game that has crashed is not waited for
        idle, flag, start = map(
            program.symbols.__getitem__, ("idle_point", "window_closed", "_start")
        )
        quits = f"pc = ${base + start.address + start.size - 2:x}"
        if _run(debugger, [quits, f"pc = ${base + idle.address:x}"]) - {quits}:
            debugger.write(base + flag.address, b"\1")
            if not _run(debugger, [quits]) or debugger.evaluate("d0") & 0xFFFF:
                raise Crash("the window was closed, and the game could not be saved")
            debugger.ask("setopt --disk-a none")  # Hatari writes a floppy as it is ejected
    finally:
        debugger.close()


def _run(debugger: Debugger, goals: Sequence[str]) -> frozenset[str]:
    stop = debugger.run([*goals, f"VBL > #{debugger.frame + _TIMEOUT_FRAMES}"])
    return stop.conditions.intersection(goals)


def _find(program: Program, memory: bytes) -> int | None:
    """Where its code is. A basepage holds its own address, and the code's place and size."""
    size = len(read_prg(program.path.read_bytes()).text).to_bytes(4)
    for match in re.finditer(re.escape(size), memory):
        basepage = match.start() - _TEXT_SIZE_OFFSET
        if struct.unpack_from(">I4xI", memory, basepage) == (basepage, basepage + BASEPAGE_SIZE):
            return basepage + BASEPAGE_SIZE
    return None
