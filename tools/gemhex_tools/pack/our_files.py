"""The resources that we ship, and whether a user's file is only a copy of one."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.games import all_games
from gemhex_tools.formats.png import read_png
from gemhex_tools.limits import MEGABYTE, read_limited
from gemhex_tools.paths import RESOURCES
from gemhex_tools.textfile import decode_text

MAX_PICTURE_SIZE = 16 * MEGABYTE


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and "/." not in f"/{name}":
            yield name, path


def our_files() -> dict[str, Path]:
    """By the names that they have in a user's folder. A game from elsewhere brings its own."""
    files = dict(_files_in(RESOURCES))
    for game in all_games():
        for name, path in _files_in(Path(game.folder, "resources")) if game.folder else ():
            if not name.startswith("languages/"):
                files[f"{game.name}/{name}"] = path
    return files


def _content(name: str, data: bytes) -> object:
    if not name.endswith(".png"):
        return [line.rstrip() for line in decode_text(name, data).rstrip().splitlines()]
    picture = read_png(data).convert("RGBA")
    visible = Image.new("RGBA", picture.size)  # editors differ on the colour of what is transparent
    visible.paste(picture, mask=picture.getchannel("A"))
    return visible


def is_copy(theirs: Path, ours: Path) -> bool:
    """Also after an editor has saved it in its own way. A faulty file is none."""
    try:
        their_data, our_data = read_limited(theirs, MAX_PICTURE_SIZE), ours.read_bytes()
        return their_data == our_data or _content(ours.name, their_data) == _content(
            ours.name, our_data
        )
    except (InputError, OSError):
        return False
