"""Opens a PRC in the ARM emulator's own window, for a person to play."""

import os
import shutil
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.emulators.cloudpilot.arm.finding import find_arm_emulator, require_no_debugger
from gemhex_tools.emulators.cloudpilot.process import OTHER_APPLICATION, Process, require_rom
from gemhex_tools.emulators.host_library import compile_host_library
from gemhex_tools.errors import Crash
from gemhex_tools.formats.palm_database import read_database

_SECONDS_TO_SETTLE, _TRIES = 1.0, 15
_SECONDS_BETWEEN_SAVES = 300.0
_CLOSED = "window closed"
_REFUSALS = ("failed", "db ", "unable to", "database corrupt", "out of memory", "unknown error")


def play_in_window(prc: Path, rom: Path, keep: Path, options: Sequence[str] = ()) -> None:
    """Returns when the window is closed. `keep` is the session, and replaces `rom` once it exists.

    Saving it halts the game for a second or two. So that is done seldom, and a preloaded library
    keeps the emulator from ending before the last save.
    """
    emulator = require_no_debugger(find_arm_emulator())
    name = read_database(prc.read_bytes()).name
    image = keep.resolve() if keep.is_file() else require_rom(rom)
    keep.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="gemhex-", dir=keep.parent) as temporary:
        folder = Path(temporary)
        shutil.copyfile(prc, folder / "program.prc")
        library = compile_host_library("cloudpilot_arm_closing", folder)
        environment = {**os.environ, "LD_PRELOAD": f"./{library.name}"}
        process = Process(
            [str(emulator), str(image), "--small-window", *options], folder, environment
        )
        try:
            try:
                _start(process, name)
            except Crash as error:
                raise InputError(f"{prc.name} did not start on {image}. {error}") from None
            _save_until_closed(process, folder, keep)
        finally:
            process.end()


def _start(process: Process, name: str) -> None:
    """A kept session is in the game, which has to stop before it can be replaced."""
    for command in (f"launch {OTHER_APPLICATION}", "install program.prc", f'launch "{name}"'):
        for _ in range(_TRIES):
            time.sleep(_SECONDS_TO_SETTLE)
            if not (refusal := _refusal(process, command)):
                break
        else:
            raise Crash(refusal)


def _refusal(process: Process, command: str) -> str:
    """Success may be silent. The complaint about a command that does not exist shows its end."""
    end = "invalid command done"
    process.type(command)
    process.type("done")
    if (answer := process.expect(end, *_REFUSALS)) == end:
        return ""
    process.expect(end)
    return answer


def _save_until_closed(process: Process, folder: Path, keep: Path) -> None:
    try:
        while not _save(process, folder / "session.img", keep):
            if process.said(_CLOSED, seconds=_SECONDS_BETWEEN_SAVES):
                _save(process, folder / "session.img", keep)
                return
    except KeyboardInterrupt:
        # Under another name: the answer to a save that was interrupted may still come.
        _save(process, folder / "last.img", keep)
        raise


def _save(process: Process, draft: Path, keep: Path) -> bool:
    """True if the window was closed just before."""
    process.type(f"save-session {draft.name}")
    answers = (_CLOSED, f"wrote session to {draft.name}", "failed to s", "failed to w")
    closed = False
    while (answer := process.expect(*answers)) == _CLOSED:
        closed = True
    if answer.startswith("failed"):
        raise Crash(f"{keep} was not saved: {answer}")
    draft.replace(keep)
    return closed
