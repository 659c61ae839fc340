"""The build of a user's game. It holds a copy of the game, so its oracle fits its binaries."""

import logging
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from fcntl import LOCK_EX, flock
from hashlib import sha256
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex.shell.descriptor import Descriptor
from gemhex_tools.formats.floppy import SINGLE_SIDED, write_floppy
from gemhex_tools.own_games.files import game_files
from gemhex_tools.own_games.loading import loaded
from gemhex_tools.own_games.manifest import MANIFEST, read_manifest
from gemhex_tools.pack.atari.disk import doc_file
from gemhex_tools.pack.resources import Resources
from gemhex_tools.pack.targets import CHOOSER, Target
from gemhex_tools.paths import user_folder

COPY = "symbols/game"
_ORIGINAL = "symbols/game-folder"  # the way from the build to the folder that it was made from
_log = logging.getLogger(__name__)


def floppy_name(game: Descriptor) -> str:
    return f"{game.name}.st"


def game_in(build: Path) -> str | None:
    """The name of the user's game that was built there. None of its Python runs."""
    return read_manifest(build / COPY).name if (build / COPY).is_dir() else None


@contextmanager
def work_folder(source: Path) -> Iterator[Path]:
    """It keeps the objects of the game that was built last, for the next time."""
    home = user_folder("cache") / "own-game"
    home.mkdir(parents=True, exist_ok=True)
    work = home / sha256(os.fsencode(source.resolve())).hexdigest()[:16]
    with (home / "lock").open("w") as lock:
        flock(lock, LOCK_EX)
        for other in home.iterdir():
            if other.is_dir() and other != work:
                shutil.rmtree(other)
        yield work


def copy_files(build: Path, original: Path) -> dict[str, bytes]:
    way = os.path.relpath(original.resolve(), build.resolve())
    copy = {f"{COPY}/{name}": data for name, data in game_files(original).items()}
    return copy | {_ORIGINAL: os.fsencode(way)}


def floppy_files(
    game: Descriptor, files: Mapping[str, bytes], resources: Resources
) -> dict[str, bytes]:
    """The game is started by the chooser, or from the desktop. Every drive reads a single side."""
    program, doc = Target(game.name, CHOOSER.machine).file_name, f"{game.name.upper()}.DOC"
    content = {f"AUTO/{CHOOSER.file_name}": files[CHOOSER.file_name], program: files[program]}
    content[doc] = doc_file(game.name, resources)
    return {doc: content[doc], floppy_name(game): write_floppy(content, SINGLE_SIDED)}


def _unchanged_original(build: Path) -> Path | None:
    """It is compared, and never run. The copy is whole, so the original may be gone."""
    with suppress(OSError, InputError, ValueError):
        way = os.fsdecode((build / _ORIGINAL).read_bytes())
        original = Path(os.path.relpath(build.resolve() / way))
        if (original / MANIFEST).is_file():
            if game_files(original) == game_files(build / COPY):
                return original
            _log.warning("the game in %s has changed, and %s has the old one", original, build)
    return None


@contextmanager
def games_of(build: Path | None) -> Iterator[None]:
    """Only for a build that the user has named, since this runs the Python of a game in it."""
    if build and (build / COPY).is_dir():
        with loaded(build / COPY, _unchanged_original(build)):
            yield
    else:
        yield
