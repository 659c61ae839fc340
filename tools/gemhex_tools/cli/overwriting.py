"""No command writes over a file that it reads."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.pack.atari.disk import FLOPPY, SMALL_FLOPPY
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.targets import game_editions
from gemhex_tools.paths import RESOURCES


def files_read(build: Build | None) -> Iterator[Path]:
    """By the oracle, and by the emulators."""
    yield from RESOURCES.rglob("*")
    if build:
        yield from (
            build.folder / name
            for name in (FLOPPY, SMALL_FLOPPY, *(t.file_name for t in game_editions()))
        )
        yield from (build.folder / "symbols").rglob("*")


def _identity(path: Path | None) -> object:
    """The same for every name of a file. With no path, that of standard input."""
    with suppress(OSError, ValueError, AttributeError):
        status = path.stat() if path else os.fstat(sys.stdin.fileno())
        # A device or a pipe has no content to lose.
        return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else object()
    return os.path.realpath(path) if path else object()


def refuse_overwriting(outputs: Mapping[str, Path | None], inputs: Iterable[Path | None]) -> None:
    """`outputs` are by their options. Among the inputs, None is standard input."""
    if not any(outputs.values()):
        return
    taken = {_identity(path): f"{path or 'standard input'}, which is an input" for path in inputs}
    for option, path in outputs.items():
        if path:
            if (identity := _identity(path)) in taken:
                raise InputError(f"{option} {path} would overwrite {taken[identity]}")
            taken[identity] = f"the file of {option}"
