"""The zip for players."""

import io
import logging
from hashlib import sha256
from importlib.metadata import version
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from gemhex.core.errors import InputError
from gemhex.games import game_names
from gemhex_tools.pack.atari.disk import FLOPPY, SMALL_FLOPPY, doc_file, small_floppy_image
from gemhex_tools.pack.build import Build, build_all, default_folder, default_resources, find_build
from gemhex_tools.pack.resources import ENGLISH, LANGUAGES, Resources
from gemhex_tools.pack.targets import game_editions
from gemhex_tools.paths import DOCS, LICENCE

_log = logging.getLogger(__name__)


def zip_name() -> str:
    return f"gemhex-{version('gemhex')}.zip"


def build_in(language: str) -> Build:
    """Our own build, or the same in another language. That is kept within it for next time."""
    ours = default_resources()
    if language == (ours.language or ENGLISH):
        return find_build(None)
    folder = default_folder() / "work" / LANGUAGES / language
    return build_all(folder, Resources(ours.overlay, language), beside_ours=True)


def _games(build: Build) -> dict[str, bytes]:
    names = [*(target.file_name for target in game_editions()), FLOPPY]
    files = {name: (build.folder / name).read_bytes() for name in names}
    files[SMALL_FLOPPY] = small_floppy_image(files[FLOPPY])
    return files | {f"{game.upper()}.DOC": doc_file(game, build.resources) for game in game_names()}


def _translations(resources: Resources) -> dict[str, bytes]:
    """A user's own font or forms need not suit every language."""
    files: dict[str, bytes] = {}
    for language in resources.languages():
        try:
            games = _games(build_in(language))
        except InputError as error:
            if not resources.overlay:
                raise
            _log.warning("%s is left out: %s", language, error)
        else:
            files |= {f"{language}/{name}": data for name, data in games.items()}
    return files


def players_zip() -> bytes:
    """English is at the top, and each other language in a folder."""
    english = build_in(ENGLISH)
    files = _games(english) | _translations(english.resources)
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
