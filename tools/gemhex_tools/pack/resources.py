"""Our resources folder, with a user's own files laid over it."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.lines import blaming
from gemhex.graphics.displays import Screen
from gemhex.shell.skin import Skin
from gemhex_tools.formats.png import read_png
from gemhex_tools.limits import MEGABYTE, read_limited
from gemhex_tools.pack.overlay import Overlay, read_overlay
from gemhex_tools.paths import RESOURCES
from gemhex_tools.textfile import MAX_TEXT_SIZE, decode_text

MAX_PICTURE_SIZE = 16 * MEGABYTE


@dataclass(frozen=True)
class Resources:
    overlay: Path | None = None

    @cached_property
    def own(self) -> Overlay:
        return read_overlay(self.overlay) if self.overlay else Overlay()

    def own_files(self) -> list[str]:
        """Our names for the files that the user replaces."""
        if self.overlay and not self.own.files:
            raise InputError(f"{self.overlay}: holds no .png, .txt or .toml file of the games")
        return sorted(self.own.files)

    def is_own(self, path: str) -> bool:
        return path in self.own.files

    def path(self, path: str) -> Path:
        return self.own.files.get(path, RESOURCES / path)

    def name(self, path: str) -> str:
        return str(self.path(path)) if self.is_own(path) else f"resources/{path}"

    def text(self, path: str) -> str:
        return decode_text(self.name(path), read_limited(self.path(path), MAX_TEXT_SIZE))

    def texts(self, path: str) -> list[tuple[str, str]]:
        layers = [OURS, self] if self.is_own(path) else [self]
        return [(layer.name(path), layer.text(path)) for layer in layers]

    def picture(self, path: str) -> Image.Image:
        data = read_limited(self.path(path), MAX_PICTURE_SIZE)
        with blaming(self.name(path)):
            return read_png(data)


OURS = Resources()


@cache
def load_skin(game: str, screen: Screen, resources: Resources = OURS) -> Skin:
    return Skin(game, screen, resources)
