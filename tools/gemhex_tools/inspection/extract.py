"""Writing a file's parts into a folder."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.formats import palm_bitmap
from gemhex_tools.formats.png import write_png
from gemhex_tools.inspection.contents import Contents, DiskFile, Folder, Part
from gemhex_tools.inspection.palm_text import TEXT_TYPES, resource_text
from gemhex_tools.limits import MAX_TEXT_RESOURCES, MEGABYTE

# All but letters, digits, `_`, and a dot or dash that does not come first.
_UNSAFE = re.compile(r"^[.-]|[^A-Za-z0-9_.-]")


@dataclass
class Extracted:
    files: list[Path] = field(default_factory=list)
    left_raw: dict[str, str] = field(default_factory=dict)  # a resource's file name: the reason


def extract_parts(contents: Contents, folder: Path, source: Path | None = None) -> Extracted:
    """Nothing is written if a part would take the place of `source`, or of a folder."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    plan = _Plan()
    plan.add(contents.parts, Path())
    real = folder.resolve()
    for name, data in plan.written.items():
        path = folder / name
        if source and path.exists() and path.samefile(source):
            raise InputError(f"{path} would overwrite {source}, which is an input")
        if data is not None and path.is_dir() and Path(os.path.realpath(path)) == real / name:
            raise InputError(f"{path}: is a folder, not a file")
    done = Extracted(left_raw=plan.left_raw)
    for name, data in plan.written.items():
        path = folder / name
        if path.is_symlink() or not path.is_dir():
            path.unlink(missing_ok=True)  # a link already there must not lead us elsewhere
        if data is None:
            path.mkdir(exist_ok=True)
        else:
            path.write_bytes(data)
            done.files.append(path)
    return done


class _Plan:
    def __init__(self) -> None:
        self.written: dict[Path, bytes | None] = {}  # None is a folder, and precedes its files
        self.left_raw: dict[str, str] = {}
        self._text_room = MAX_TEXT_RESOURCES

    def add(self, parts: Sequence[Part | DiskFile | Folder], folder: Path) -> None:
        uses: Counter[str] = Counter()
        for part in parts:
            stem = _UNSAFE.sub("_", part.name) or "_"
            uses[stem.lower()] += 1  # some file systems ignore case
            if uses[stem.lower()] > 1:
                stem += f"~{uses[stem.lower()]}"
            if isinstance(part, Folder):
                self.written[folder / stem] = None
                self.add(part.parts, folder / stem)
            elif isinstance(part, DiskFile):
                self.written[folder / stem] = part.data
            else:
                self.written |= {folder / n: d for n, d in self._files(stem, part).items()}

    def _files(self, stem: str, part: Part) -> dict[str, bytes]:
        files = {f"{stem}.bin": part.data}
        try:
            if part.type in palm_bitmap.RESOURCE_TYPES:
                return _as_pngs(stem, part.data)
            if part.type in TEXT_TYPES:
                files[f"{stem}.txt"] = self._as_text(part)
        except InputError as error:
            self.left_raw[f"{stem}.bin"] = str(error)
        return files

    def _as_text(self, part: Part) -> bytes:
        if len(part.data) > self._text_room:
            raise InputError(f"the texts add up to over {MAX_TEXT_RESOURCES // MEGABYTE} MB")
        self._text_room -= len(part.data)
        return resource_text(part.type, part.data).encode()


def _as_pngs(stem: str, data: bytes) -> dict[str, bytes]:
    return {
        f"{stem}.png" if number == 1 else f"{stem}+{number}.png": write_png(image)
        for number, image in enumerate(palm_bitmap.read_bitmap_family(data), 1)
    }
