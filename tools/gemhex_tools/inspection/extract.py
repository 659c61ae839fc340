"""Writing a file's parts into a folder."""

import io
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.formats.palm_bitmap import read_bitmap_family
from gemhex_tools.inspection.contents import Contents

# All but letters, digits, `_`, and a dot or dash that does not come first.
_UNSAFE = re.compile(r"^[.-]|[^A-Za-z0-9_.-]")


@dataclass
class Extracted:
    files: list[Path] = field(default_factory=list)
    left_raw: dict[str, str] = field(default_factory=dict)  # a bitmap's file name: the reason


def extract_parts(contents: Contents, folder: Path, source: Path | None = None) -> Extracted:
    """Nothing is written if a part would take the place of `source`."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    done, written = Extracted(), dict[Path, bytes]()
    uses: Counter[str] = Counter()
    for part in contents.parts:
        stem = _UNSAFE.sub("_", part.name) or "_"
        uses[stem.lower()] += 1  # some file systems ignore case
        if uses[stem.lower()] > 1:
            stem += f"~{uses[stem.lower()]}"
        files = {f"{stem}.bin": part.data}
        if part.is_bitmap:
            try:
                files = _as_pngs(stem, part.data)
            except InputError as error:
                done.left_raw[f"{stem}.bin"] = str(error)
        written |= {folder / name: data for name, data in files.items()}
    for path in written:
        if source and path.exists() and path.samefile(source):
            raise InputError(f"{path} would overwrite {source}, which is an input")
    for path, data in written.items():
        path.unlink(missing_ok=True)  # a link already there must not lead us elsewhere
        path.write_bytes(data)
        done.files.append(path)
    return done


def _as_pngs(stem: str, data: bytes) -> dict[str, bytes]:
    files = {}
    for number, image in enumerate(read_bitmap_family(data), 1):
        png = io.BytesIO()
        image.save(png, "PNG")
        files[f"{stem}.png" if number == 1 else f"{stem}+{number}.png"] = png.getvalue()
    return files
