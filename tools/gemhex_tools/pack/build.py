"""Builds everything into one folder, and finds it there again."""

import hashlib
import logging
import os
import shutil
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from fcntl import LOCK_EX, flock
from functools import partial
from importlib.metadata import version
from pathlib import Path

from elftools.common.exceptions import ELFError

import gemhex
import gemhex_tools
from gemhex.core.errors import InputError
from gemhex.shell.descriptor import Descriptor
from gemhex_tools import workers
from gemhex_tools.own_games.beyond import beyond_the_kit
from gemhex_tools.own_games.blame import blaming_c
from gemhex_tools.own_games.files import PARTS
from gemhex_tools.pack import binaries, own_game
from gemhex_tools.pack.atari.disk import FLOPPY, floppy_image
from gemhex_tools.pack.game_checks import check_games
from gemhex_tools.pack.resources import OURS, Resources
from gemhex_tools.pack.targets import (
    CHOOSER,
    Target,
    c_folder,
    game_editions,
    game_targets,
)
from gemhex_tools.paths import CHECKOUT, RESOURCES, TARGETS, user_folder
from gemhex_tools.program import Program
from gemhex_tools.toolchain.cross import Cross
from gemhex_tools.toolchain.elf import read_symbols
from gemhex_tools.writing import require_folder, write_together

_OVERLAY, _LANGUAGE = "symbols/resources", "symbols/language"
_log = logging.getLogger(__name__)


def _no_build(folder: Path) -> InputError:
    return InputError(f"{folder}: holds no build; `gemhex build --out` makes one")


@dataclass(frozen=True)
class Build:
    """A folder that `build_all` or `build_own` wrote. The players' files are at its top."""

    folder: Path

    def program(self, target: Target) -> Program:
        path, elf = self.folder / target.file_name, self.folder / "symbols" / f"{target.name}.elf"
        if not (path.is_file() and elf.is_file()):
            raise _no_build(self.folder)
        try:
            return Program(path, elf, read_symbols(elf))
        except ELFError:
            raise InputError(f"{elf}: is damaged; build again") from None

    @property
    def resources(self) -> Resources:
        """With a copy of the user's files, so that the oracle draws what the binaries do."""
        overlay, language = self.folder / _OVERLAY, self.folder / _LANGUAGE
        code = language.read_text("utf-8", "replace") if language.is_file() else None
        return Resources(overlay if overlay.is_dir() else None, code)


def default_folder() -> Path:
    return CHECKOUT / "build" if CHECKOUT else user_folder("cache") / "build"


def _files_under(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if path.is_file()]


def _fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(os.fsencode(path.name) + path.read_bytes())
    return digest.hexdigest()


def _generator_fingerprint(resources: Resources) -> str:
    packages = (Path(str(package.__file__)).parent for package in (gemhex, gemhex_tools))
    code = [path for package in packages for path in sorted(package.rglob("*.py"))]
    own = resources.own_files()
    paths = [*code, *_files_under(RESOURCES), *map(resources.own_path, own)]
    return ",".join([_fingerprint(paths), version("gemhex"), resources.language or "", *own])


def _build_one(
    target: Target, resources: Resources, work: Path, fingerprint: str | None
) -> dict[str, bytes]:
    """With no fingerprint, the tables are always made afresh."""
    generated, stamp = work / target.name / "generated", work / target.name / "fingerprint"
    if not stamp.is_file() or stamp.read_text() != fingerprint:
        stamp.unlink(missing_ok=True)
        binaries.generate(target, resources, generated)
        stamp.write_text(fingerprint or "")
    files: dict[str, bytes] = {}
    for each in target.editions:
        linked, data = binaries.link(each, generated, work / target.name / "objects")
        files |= {
            each.file_name: data,
            f"symbols/{each.name}.elf": linked.elf.read_bytes(),
            f"symbols/{each.name}.sym": linked.symbol_list.encode(),
            f"symbols/{each.name}.res": (generated / binaries.resource_file(each)).read_bytes(),
        }
    return files


def _programs(
    targets: Iterable[Target], resources: Resources, work: Path, fingerprint: str | None
) -> dict[str, bytes]:
    job = partial(_build_one, resources=resources, work=work, fingerprint=fingerprint)
    with workers.results(job, targets) as results:
        return {name: data for built in results for name, data in built.items()}


def _write(folder: Path, files: dict[str, bytes], resources: Resources) -> None:
    for name in resources.own_files():
        files[f"{_OVERLAY}/{name}"] = resources.own_path(name).read_bytes()
    if resources.language:
        files[_LANGUAGE] = resources.language.encode()
    write_together({folder / name: data for name, data in files.items()})
    if not resources.language:
        (folder / _LANGUAGE).unlink(missing_ok=True)
    if not resources.overlay and (folder / _OVERLAY).is_dir():
        _log.warning("%s was built with --resources, and now has our resources again", folder)
        shutil.rmtree(folder / _OVERLAY, ignore_errors=True)
    for path in (*_files_under(folder / _OVERLAY), *_files_under(folder / own_game.COPY)):
        if path.relative_to(folder).as_posix() not in files:
            path.unlink()


def _make(folder: Path, resources: Resources, work: Path, fingerprint: str) -> None:
    check_games(resources)
    Cross.choose().check_versions()  # before seconds are spent on the tables
    targets = [*reversed(game_targets()), CHOOSER]  # the slowest first
    files = _programs(targets, resources, work, fingerprint)
    files[FLOPPY] = floppy_image(files, resources)
    _write(folder, files, resources)


def _copy_objects(source: Path, work: Path) -> None:
    objects = source.glob("*/objects/objects/*/*.o")
    write_together({work / path.relative_to(source): path.read_bytes() for path in objects})


def _results_fingerprint(folder: Path) -> str:
    names = (FLOPPY, *(target.file_name for target in (*game_editions(), CHOOSER)))
    present = [folder / name for name in names if (folder / name).is_file()]
    return _fingerprint([*present, *_files_under(folder / "symbols")])


def _prepare(folder: Path, resources: Resources, game: str | None = None) -> None:
    """A folder holds the build of our games, or else that of one `game` of the user's."""
    require_folder(folder)
    if (folder / "symbols").is_dir() and (held := own_game.game_in(folder)) != game:
        raise InputError(f"{folder}: holds the build of {held or 'our games'}; give another --out")
    resources.warn()


def build_own(folder: Path, game: Descriptor, resources: Resources = OURS) -> Build:
    """Of a user's game alone, while that is loaded."""
    assert game.folder
    source = Path(game.folder)
    if folder.resolve() == default_folder().resolve():
        raise InputError(f"{folder}: is for our games, which commands use unasked; give --out")
    if any(folder.resolve().is_relative_to((source / part).resolve()) for part in PARTS):
        raise InputError(f"{folder}: is among the game's sources; give another --out")
    _prepare(folder, resources, game.name)
    for warning in beyond_the_kit(source):
        _log.warning("%s", warning)
    files = own_game.copy_files(folder, source)
    check_games(resources)
    with own_game.work_folder(source) as work, blaming_c(c_folder(game)):
        files |= _programs([*game_targets(), CHOOSER], resources, work, fingerprint=None)
    files |= own_game.floppy_files(game, files, resources)
    del files[CHOOSER.file_name]  # it is of no use off the floppy
    _write(folder, files, resources)
    return Build(folder)


def build_all(folder: Path, resources: Resources = OURS, beside_ours: bool = False) -> Build:
    """Nothing in `folder` is replaced until all of it has been built.

    Our own folder keeps its objects for next time; a user's folder gets only results. One that is
    `beside_ours` keeps them too, and starts from ours.
    """
    _prepare(folder, resources)
    if resources.own.faults:
        check_games(resources)  # names them together with those in the other files
    compiler = Cross.choose().find("gcc")
    fingerprint = _generator_fingerprint(resources)
    if not beside_ours and folder.resolve() != default_folder().resolve():
        with tempfile.TemporaryDirectory(prefix="gemhex-") as scratch:
            _make(folder, resources, Path(scratch), fingerprint)
        return Build(folder)
    work, stamp = folder / "work", folder / "work" / "fingerprint"
    work.mkdir(parents=True, exist_ok=True)
    with (work / "lock").open("w") as lock:
        flock(lock, LOCK_EX)
        inputs = fingerprint + _fingerprint([compiler, *_files_under(TARGETS)])
        if not stamp.is_file() or stamp.read_text() != inputs + _results_fingerprint(folder):
            if beside_ours:
                _copy_objects(default_folder() / "work", work)
            _make(folder, resources, work, fingerprint)
            names = " ".join(target.file_name for target in game_editions())
            (work / "outputs").write_text(names)  # for make
            stamp.write_text(inputs + _results_fingerprint(folder))
    return Build(folder)


def default_resources() -> Resources:
    """A user's resources or language stay in our own build until it is built without them."""
    resources = Build(default_folder()).resources
    if not (resources.own.files or resources.language):
        return OURS
    _log.warning("using the resources that %s was built with; `make` drops them", default_folder())
    return resources


def find_build(folder: Path | None) -> Build:
    """The one in `folder`, or else our own, brought up to date."""
    if not folder:
        return build_all(default_folder(), default_resources())
    if not (folder / "symbols").is_dir():
        raise _no_build(folder)
    return Build(folder)
