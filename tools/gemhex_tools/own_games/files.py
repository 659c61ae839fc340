"""Which of the files in a folder are the game. Scripts, builds and notes may lie beside them."""

import os
from collections.abc import Iterator
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.limits import MAX_FILE_SIZE, MEGABYTE, read_limited
from gemhex_tools.own_games.manifest import MANIFEST

PARTS = ("c", "resources")


def _under(folder: Path, above: frozenset[Path]) -> Iterator[Path]:
    """Links are followed, unless they lead round in a circle."""
    if (real := folder.resolve()) not in above:
        for path in sorted(folder.iterdir()):
            if not path.name.startswith(".") and path.name != "__pycache__":
                yield from _under(path, above | {real}) if os.path.isdir(path) else [path]


def _paths(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if os.path.isdir(path) and (path.name in PARTS or os.path.isfile(path / "__init__.py")):
            yield from _under(path, frozenset([folder.resolve()]))
        elif path.name == MANIFEST or path.suffix == ".py":
            yield path


def game_files(folder: Path) -> dict[str, bytes]:
    """By their paths within it."""
    files, room = {}, MAX_FILE_SIZE
    for path in filter(os.path.isfile, _paths(folder)):
        if (room := room - path.stat().st_size) < 0:
            raise InputError(f"{folder}: a game takes at most {MAX_FILE_SIZE // MEGABYTE} MB")
        files[path.relative_to(folder).as_posix()] = read_limited(path)
    return files
