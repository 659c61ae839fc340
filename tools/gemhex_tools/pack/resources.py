"""Our resources folder, with a user's own files laid over it."""

import io
import warnings
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.graphics.displays import Screen
from gemhex.shell.skin import Skin
from gemhex_tools.limits import MAX_BITMAP_SIDE, MEGABYTE, read_limited
from gemhex_tools.paths import RESOURCES
from gemhex_tools.textfile import MAX_TEXT_SIZE, decode_text

MAX_PICTURE_SIZE = 16 * MEGABYTE
_READ_BY_US = (".png", ".txt", ".toml")


def _files(folder: Path) -> list[str]:
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(p.as_posix() for p in found if not any(part[0] == "." for part in p.parts))


@dataclass(frozen=True)
class Resources:
    overlay: Path | None = None

    def own_files(self) -> list[str]:
        """The user's files that replace ours. A misspelt name would silently change nothing."""
        if not self.overlay:
            return []
        if not self.overlay.is_dir():
            raise InputError(f"{self.overlay}: is not a folder")
        ours = _files(RESOURCES)
        theirs = [name for name in _files(self.overlay) if name.lower().endswith(_READ_BY_US)]
        for name in theirs:
            if name not in ours:
                namesakes = [our for our in ours if Path(our).name == Path(name).name]
                nearest = get_close_matches(name.lower(), namesakes or ours, n=1, cutoff=0)[0]
                raise InputError(
                    f"{self.overlay / name}: replaces none of the game's resources; "
                    f"the nearest name is {nearest}"
                )
        if not theirs:
            raise InputError(f"{self.overlay}: holds no .png, .txt or .toml file")
        return theirs

    def is_own(self, path: str) -> bool:
        return self.overlay is not None and (self.overlay / path).is_file()

    def path(self, path: str) -> Path:
        return (self.overlay if self.overlay and self.is_own(path) else RESOURCES) / path

    def name(self, path: str) -> str:
        return str(self.path(path)) if self.is_own(path) else f"resources/{path}"

    def text(self, path: str) -> str:
        return decode_text(self.name(path), read_limited(self.path(path), MAX_TEXT_SIZE))

    def texts(self, path: str) -> list[tuple[str, str]]:
        layers = [OURS, self] if self.is_own(path) else [self]
        return [(layer.name(path), layer.text(path)) for layer in layers]

    def picture(self, path: str) -> Image.Image:
        data = read_limited(self.path(path), MAX_PICTURE_SIZE)
        too_large = InputError(
            f"{self.name(path)}: is over the limit of {MAX_BITMAP_SIDE} pixels a side"
        )
        try:
            with warnings.catch_warnings(action="ignore"):
                picture = Image.open(io.BytesIO(data), formats=["PNG"])
            if max(picture.size) <= MAX_BITMAP_SIDE:
                picture.load()
                return picture
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, SyntaxError, ValueError):
            raise InputError(f"{self.name(path)}: is not a whole PNG picture") from None
        raise too_large


OURS = Resources()


@cache
def load_skin(game: str, screen: Screen, resources: Resources = OURS) -> Skin:
    return Skin(game, screen, resources)
