"""The zip for players."""

import io
from hashlib import sha256
from importlib.metadata import version
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from gemhex.games import game_names
from gemhex_tools.pack.atari.disk import FLOPPY, SMALL_FLOPPY, doc_file, small_floppy_image
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.targets import game_editions
from gemhex_tools.paths import DOCS, LICENCE


def zip_name() -> str:
    return f"gemhex-{version('gemhex')}.zip"


def players_zip(build: Build) -> bytes:
    names = [*(target.file_name for target in game_editions()), FLOPPY]
    files = {name: (build.folder / name).read_bytes() for name in names}
    files[SMALL_FLOPPY] = small_floppy_image(files[FLOPPY])
    files |= {f"{game.upper()}.DOC": doc_file(game, build.resources) for game in game_names()}
    for path in (
        *(DOCS / f"{name}.md" for name in (*game_names(), "hardware")),
        *sorted(DOCS.glob("pictures/*.png")),
    ):
        files[f"guides/{path.relative_to(DOCS)}"] = path.read_bytes()
    files["LICENSE"] = LICENCE.read_bytes()
    sums = "".join(f"{sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
    archive = io.BytesIO()
    with ZipFile(archive, "w") as writer:
        for name, data in (files | {"SHA256SUMS": sums.encode()}).items():
            entry = ZipInfo(name)  # dated 1980, so that the zip is reproducible
            entry.external_attr = 0o644 << 16
            writer.writestr(entry, data, ZIP_DEFLATED)
    return archive.getvalue()
