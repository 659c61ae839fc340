"""Builds everything into one folder, and finds it there again."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from fcntl import LOCK_EX, flock
from itertools import repeat
from pathlib import Path

import gemhex
import gemhex_tools
from gemhex.errors import InputError
from gemhex_tools.formats.floppy import write_floppy
from gemhex_tools.pack import binaries
from gemhex_tools.pack.resources import OURS, Resources
from gemhex_tools.pack.targets import BINARIES, CHOOSER, GAMES, Target
from gemhex_tools.paths import CHECKOUT, RESOURCES, user_folder
from gemhex_tools.program import Program
from gemhex_tools.toolchain.cross import Cross
from gemhex_tools.toolchain.elf import read_symbols

FLOPPY = "gemhex.st"
DOC_WIDTH = 78


@dataclass(frozen=True)
class Build:
    """A folder that `build_all` wrote. The players' files are at its top."""

    folder: Path

    def program(self, target: Target) -> Program:
        path, elf = self.folder / target.file_name, self.folder / "symbols" / f"{target.name}.elf"
        if not (path.is_file() and elf.is_file()):
            raise InputError(f"{self.folder}: holds no build; `gemhex build --out` makes one")
        return Program(path, elf, read_symbols(elf))

    @property
    def resources(self) -> Resources:
        """With a copy of the user's files, so that the oracle draws what the binaries do."""
        overlay = self.folder / "symbols" / "resources"
        return Resources(overlay) if overlay.is_dir() else OURS


def default_folder() -> Path:
    return CHECKOUT / "build" if CHECKOUT else user_folder("cache") / "build"


def _fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def _generator_fingerprint(resources: Resources) -> str:
    packages = (Path(str(package.__file__)).parent for package in (gemhex, gemhex_tools))
    code = [path for package in packages for path in sorted(package.rglob("*.py"))]
    ours = [path for path in sorted(RESOURCES.rglob("*")) if path.is_file()]
    own = resources.own_files()
    return _fingerprint([*code, *ours, *map(resources.path, own)]) + ",".join(own)


def _build_one(
    target: Target, resources: Resources, work: Path, fingerprint: str
) -> dict[str, bytes]:
    generated, stamp = work / target.name / "generated", work / target.name / "fingerprint"
    if not stamp.is_file() or stamp.read_text() != fingerprint:
        stamp.unlink(missing_ok=True)
        binaries.generate(target, resources, generated)
        stamp.write_text(fingerprint)
    linked, data = binaries.link(target, generated, work / target.name / "objects")
    return {
        target.file_name: data,
        f"symbols/{target.name}.elf": linked.elf.read_bytes(),
        f"symbols/{target.name}.res": (generated / binaries.RESOURCE_FILE).read_bytes(),
    }


def doc_file(game: str, resources: Resources) -> bytes:
    """As the desktop shows it: ASCII, with CR LF."""
    path = f"{game}/manual.txt"
    lines = resources.text(path).replace("\xa0", " ").expandtabs().splitlines()
    for number, line in enumerate(lines, 1):
        if not line.isascii() or len(line) > DOC_WIDTH:
            place = f"{resources.name(path)}:{number}"
            raise InputError(f"{place}: a line is at most {DOC_WIDTH} ASCII characters")
    return "".join(f"{line}\r\n" for line in lines).encode()


def _floppy(files: dict[str, bytes], resources: Resources) -> bytes:
    content = {f"AUTO/{CHOOSER.file_name}": files[CHOOSER.file_name]}
    for game in GAMES:
        content[f"{game.upper()}.PRG"] = files[f"{game.upper()}.PRG"]
        content[f"{game.upper()}.DOC"] = doc_file(game, resources)
    return write_floppy(content)


def write_whole(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one, never a part."""
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _work_folder(folder: Path) -> Iterator[Path]:
    """Our own build keeps its objects for next time; a user's folder gets only results."""
    if folder.resolve() != default_folder():
        with tempfile.TemporaryDirectory(prefix="gemhex-") as work:
            yield Path(work)
        return
    (folder / "work").mkdir(parents=True, exist_ok=True)
    with (folder / "work" / "lock").open("w") as lock:
        flock(lock, LOCK_EX)
        yield folder / "work"


def build_all(folder: Path, resources: Resources = OURS) -> Build:
    """Nothing in `folder` is replaced until all of it has been built."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is not a folder")
    Cross.choose().find("gcc")
    fingerprint = _generator_fingerprint(resources)
    targets = [*reversed(BINARIES), CHOOSER]  # the slowest first
    files: dict[str, bytes] = {}
    with _work_folder(folder) as work, ProcessPoolExecutor() as pool:
        for built in pool.map(
            _build_one, targets, repeat(resources), repeat(work), repeat(fingerprint)
        ):
            files |= built
    files[FLOPPY] = _floppy(files, resources)
    for name in resources.own_files():
        files[f"symbols/resources/{name}"] = resources.path(name).read_bytes()
    shutil.rmtree(folder / "symbols" / "resources", ignore_errors=True)
    for name, data in files.items():
        write_whole(folder / name, data)
    return Build(folder)


def find_build(folder: Path | None) -> Build:
    """The one in `folder`, or else our own, brought up to date."""
    return Build(folder) if folder else build_all(default_folder())
