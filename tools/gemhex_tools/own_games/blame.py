"""Says where in a user's game a fault is, in place of our traceback or a bare symbol."""

import re
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex_tools.errors import BuildError, Crash, MissingTool

# These explain themselves.
_REPORTED = (InputError, BuildError, Crash, MissingTool, MemoryError, click.ClickException)
_ENDINGS = (click.Abort, click.exceptions.Exit)
# In the text of a traceback, which is all that is left of one in a worker.
_FRAME = re.compile(r'^  File "(.+)", line (\d+)(?:, in (.+))?$', re.MULTILINE)
_MOST_CALLERS = 4


def _cause(error: BaseException, folder: Path) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    if isinstance(error, ModuleNotFoundError) and (folder / f"{error.name}.py").is_file():
        text += f"; write `from .{error.name} import ...`"
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


@contextmanager
def blaming_python(folder: Path, shown_as: Path) -> Iterator[None]:
    real = folder.resolve()
    try:
        yield
    except (*_REPORTED, *_ENDINGS):
        raise
    except (Exception, SystemExit) as error:
        frames = _FRAME.findall("".join(traceback.format_exception(error, chain=False)))[::-1]
        places = [
            f"{shown_as / Path(path).relative_to(real)}:{line}"
            for path, line, _ in frames
            if Path(path).is_relative_to(real)
        ]
        if places:
            callers = [b for a, b in pairwise(places) if a != b][:_MOST_CALLERS]
            lines = [f"{places[0]}: {_cause(error, real)}", *(f"  from {c}" for c in callers)]
        elif isinstance(error, OSError | SystemExit):
            raise
        else:
            calls = [f"{name} ({Path(path).name}:{line})" for path, line, name in frames]
            lines = [
                f"{shown_as}: Gemhex failed, most likely on a value that the game gave it",
                f"  {_cause(error, real)}",
                *(f"  in {call}" for call in calls[:_MOST_CALLERS]),
            ]
        raise InputError("\n".join(lines)) from None


def _place_of(pattern: str, sources: Sequence[Path]) -> str | None:
    for path in sources:
        for number, line in enumerate(path.read_text("latin-1").split("\n"), 1):
            if re.match(pattern, line):
                return f"{path}:{number}"
    return None


def _placed(fault: str, sources: Sequence[Path]) -> str:
    """The compiler gives lines itself. Our checks of the linked program know only symbols."""
    if used := re.fullmatch(r"[\w.]+: uses the undefined (\w+)", fault):
        place = _place_of(rf"\s.*\b{used[1]}\b", sources)
    elif named := re.match(r"(\w+)(\.\w+\.\d+|\.\d+)?: ", fault):
        place = _place_of(rf"(\w|\s+static\b)[^=(]*\b{named[1]}\b", sources)
    else:
        place = None
    return f"{place}: {fault}" if place else fault


@contextmanager
def blaming_c(folder: Path) -> Iterator[None]:
    try:
        yield
    except BuildError as error:
        sources = sorted(folder.glob("[!.]*.[ch]"))
        raise BuildError("\n".join(_placed(f, sources) for f in str(error).split("\n"))) from None
