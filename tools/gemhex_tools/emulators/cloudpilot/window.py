"""Opens a PRC in CloudpilotEmu's own window, for a person to play. No debugger is started."""

import os
import shutil
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.emulators.cloudpilot.process import (
    OTHER_APPLICATION,
    Process,
    find_cloudpilot,
    require_rom,
)
from gemhex_tools.errors import Crash
from gemhex_tools.formats.palm_database import read_database

_SECONDS_BETWEEN_SAVES = 2.0
_SECONDS_TO_SETTLE, _SECONDS_TO_BOOT = 1.0, 8.0
_TRIES = 3


def play_in_window(prc: Path, rom: Path, keep: Path, options: Sequence[str] = ()) -> None:
    """Returns when the window is closed. `keep` is the session, and replaces `rom` once it exists.

    The emulator ends without warning, so the session is saved every few seconds. A bare ROM
    begins with Palm OS's own set-up, after which the game is in the launcher.
    """
    emulator, name = find_cloudpilot(), read_database(prc.read_bytes()).name
    image = keep.resolve() if keep.is_file() else require_rom(rom)
    keep.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="gemhex-", dir=keep.parent) as temporary:
        folder = Path(temporary)
        shutil.copyfile(prc, folder / "program.prc")
        try:
            process = _open([emulator, image, *options], folder, name)
        except Crash as error:
            raise InputError(f"{prc.name} did not start on {image}. {error}") from None
        try:
            _save_until_closed(process, folder, keep)
        finally:
            process.end()


def _open(command: list[Path | str], folder: Path, name: str, tries: int = _TRIES) -> Process:
    """A command that finds Palm OS busy can jam the emulator: hence the pauses and the retries."""
    process = Process(command, folder, os.environ)
    try:
        time.sleep(_SECONDS_TO_SETTLE if tries == _TRIES else _SECONDS_TO_BOOT)
        # A kept session is in the game, which has to stop before it can be replaced.
        _insist(process, f"launch {OTHER_APPLICATION}", "app launched", "launch failed")
        time.sleep(_SECONDS_TO_SETTLE)
        _insist(process, "install program.prc", "installation successful", "installation failed")
        _insist(process, f'launch "{name}"', "app launched", "launch failed")
    except BaseException as error:
        closed = process.ends_within(0)
        process.end()
        if not isinstance(error, Crash) or closed or tries == 1:
            raise
        return _open(command, folder, name, tries - 1)
    return process


def _insist(process: Process, command: str, success: str, failure: str) -> None:
    for _ in range(_TRIES):
        process.type(command)
        answer = process.expect(success, failure, seconds=_SECONDS_TO_BOOT)
        if answer.startswith(success):
            return
        time.sleep(_SECONDS_TO_BOOT)
    raise Crash(answer)


def _save_until_closed(process: Process, folder: Path, keep: Path) -> None:
    try:
        while not process.ends_within(_SECONDS_BETWEEN_SAVES):
            _save(process, folder / "session.img", keep)
    except KeyboardInterrupt:
        # Under another name: the answer to a save that was interrupted may still come.
        _save(process, folder / "last.img", keep)
        raise


def _save(process: Process, draft: Path, keep: Path) -> None:
    with suppress(Crash):  # the window was closed meanwhile, and the last save stands
        process.type(f"save-image {draft.name}")
        mark = f"saved-{draft.stem}"
        process.type(mark)  # no such command, but the complaint comes only after the save
        if process.expect(f"invalid command {mark}", "failed", "I/O error").startswith("invalid"):
            draft.replace(keep)
