"""Hatari's own debugger, for people: it opens as the program starts, and knows its symbols."""

import shutil
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.emulators.hatari.debugger import EXCEPTIONS
from gemhex_tools.emulators.hatari.loaded import BASEPAGE_SIZE, starts_above
from gemhex_tools.emulators.hatari.model import Model
from gemhex_tools.program import Program


def debugger_options(program: Program, model: Model, scratch: Path) -> list[str]:
    symbols = program.elf.with_suffix(".sym")
    if not symbols.is_file():
        raise InputError(f"{symbols}: is missing; build again")
    if len(str(scratch).split()) > 1:
        raise InputError(f"Hatari's debugger cannot read from {scratch}; set TMPDIR without spaces")
    shutil.copyfile(symbols, scratch / "program.sym")
    code = f'"a0+#{BASEPAGE_SIZE}"'
    at_start = f"b {starts_above(0)} :once :quiet"
    scripts = {
        "boot": ["symbols autoload off", f"{at_start} :file {scratch}/program"],
        # Exceptions stop it only from now on, since TOS probes with bus errors as it boots.
        "program": [f"symbols program.sym {code} {code} {code}", "history cpu", "setopt -D"],
    }
    if not model.rom:  # the stand-in's launcher starts first, and in the same way
        scripts["boot"][1] = f"{at_start} :trace :file {scratch}/launcher"
        scripts["launcher"] = [f"b {starts_above('pc')} :once :quiet :file {scratch}/program"]
    for name, commands in scripts.items():
        (scratch / name).write_text("\n".join([*commands, ""]))
    return ["--debug-except", EXCEPTIONS, "--parse", str(scratch / "boot")]


@contextmanager
def terminal_kept() -> Iterator[None]:
    """A Hatari that is killed at its prompt would leave it without echo."""
    settings = termios.tcgetattr(0) if sys.stdin.isatty() else None
    try:
        yield
    finally:
        if settings:
            termios.tcsetattr(0, termios.TCSANOW, settings)
