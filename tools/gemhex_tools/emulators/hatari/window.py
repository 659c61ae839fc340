"""Hatari in a real window, for people."""

import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.emulators.hatari.closing import quit_unseen, snapshot_options
from gemhex_tools.emulators.hatari.debugging import debugger_options, terminal_kept
from gemhex_tools.emulators.hatari.launcher import LAUNCHER_NAME, launcher
from gemhex_tools.emulators.hatari.model import Model
from gemhex_tools.emulators.processes import end, tied_to_us
from gemhex_tools.errors import Crash
from gemhex_tools.formats.floppy import read_floppy, write_floppy
from gemhex_tools.program import Program
from gemhex_tools.writing import write_together

_SECONDS_TO_CLOSE = 10


def play_in_window(
    program: Program,
    folder: Path,
    rom: Path | None = None,
    mono: bool = False,
    debug: bool = False,
    own_options: Sequence[str] = (),
) -> None:
    """Returns when the window closes. `folder` is the ST's disk, so scores stay there.

    The user's `own_options` override ours.
    """
    model = Model(rom, mono)
    hatari = tied_to_us("hatari", "hatari")
    if not program.path.is_file():
        raise InputError(f"there is no program at {program.path}")
    folder.mkdir(parents=True, exist_ok=True)
    # The ST's mouse only reports movement, so a pointer that can leave the window drifts.
    print("AltGr+M frees or captures the mouse, and F11 fills the screen.")
    print("To leave, choose Quit in the game or close the window. Either keeps your game.")
    if debug:
        print("At the prompt, `b pc = FUNCTION` sets a breakpoint, `c` goes on and `q` quits.")
        print("AltGr+Pause in the window returns to the prompt.", flush=True)
    with (
        tempfile.TemporaryDirectory(prefix="gemhex-") as scratch,
        _floppy(program.path, folder, Path(scratch, "floppy.st"))
        if model.needs_floppy
        else _hard_disk(program.path, folder, model) as disk,
    ):
        snapshot, options = Path(scratch, "closed.sav"), [*model.options(), *disk]
        window = ("--sound", "44100", "--borders", "off")
        manner = debugger_options(program, model, Path(scratch)) if debug else ["--grab"]
        command = [*hatari, *snapshot_options(snapshot), *window, *manner, *model.options()]
        try:
            with terminal_kept() if debug else nullcontext():
                _show([*command, *own_options, *disk], debug)
        finally:
            if snapshot.exists():
                quit_unseen(program, snapshot, options)


def _show(command: Sequence[str], has_prompt: bool) -> None:
    """In a session of its own, so that a signal to us closes the window in good order."""
    stdin = None if has_prompt else subprocess.DEVNULL
    process = subprocess.Popen(command, stdin=stdin, start_new_session=True)
    try:
        if status := process.wait():
            raise Crash(f"Hatari ended with status {status}")
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_SECONDS_TO_CLOSE)
        end(process)


@contextmanager
def _hard_disk(prg: Path, folder: Path, model: Model) -> Iterator[list[str]]:
    first = folder.resolve() / prg.name.upper()
    first.write_bytes(prg.read_bytes())
    if model.rom is None:
        name, first = first.name, first.with_name(LAUNCHER_NAME)
        first.write_bytes(launcher().for_program(name))
    yield [str(first)]


@contextmanager
def _floppy(prg: Path, folder: Path, image: Path) -> Iterator[list[str]]:
    """The game's files go onto it from the folder, and back again."""
    name = prg.name.upper()
    paths = folder.glob(f"{prg.stem.upper()}.[A-Z0-9][A-Z0-9][A-Z0-9]")
    before = {path.name: path.read_bytes() for path in paths if path.name != name}
    image.write_bytes(write_floppy({f"AUTO/{name}": prg.read_bytes(), **before}))
    try:
        yield ["--drive-b", "off", "--protect-floppy", "off", "--disk-a", str(image)]
    finally:
        after = {n: data for n, data in read_floppy(image.read_bytes()).items() if "/" not in n}
        write_together({folder / each: data for each, data in after.items()})
        for gone in before.keys() - after.keys():
            (folder / gone).unlink()
