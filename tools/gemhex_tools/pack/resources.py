"""Our resources folder, with a user's own files laid over it."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.lines import blaming
from gemhex.games import all_games
from gemhex.shell.descriptor import Program
from gemhex.shell.machine import Screen
from gemhex.shell.skin import Skin
from gemhex.skins import read_skin
from gemhex_tools.formats.png import read_png
from gemhex_tools.limits import MEGABYTE, read_limited
from gemhex_tools.pack.overlay import Overlay, read_overlay
from gemhex_tools.paths import RESOURCES
from gemhex_tools.textfile import MAX_TEXT_SIZE, decode_text

MAX_PICTURE_SIZE = 16 * MEGABYTE


def _our_path(path: str) -> Path:
    """A game from elsewhere has its resources with it."""
    first, _, rest = path.partition("/")
    folder = next((game.folder for game in all_games() if game.name == first), None)
    return Path(folder, "resources", rest) if folder else RESOURCES / path


@dataclass(frozen=True)
class Resources:
    overlay: Path | None = None
    # Skins are cached, and the same relative name may later mean another folder.
    _from: Path | None = field(init=False, default=None, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_from", self.overlay and self.overlay.absolute())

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
        return self.own.files.get(path) or _our_path(path)

    def has(self, path: str) -> bool:
        return self.path(path).is_file()

    def name(self, path: str) -> str:
        return f"resources/{path}" if self.path(path) == RESOURCES / path else str(self.path(path))

    def text(self, path: str) -> str:
        if not self.path(path).exists():
            raise InputError(f"{self.name(path)}: is missing")
        return decode_text(self.name(path), read_limited(self.path(path), MAX_TEXT_SIZE))

    def texts(self, path: str) -> list[tuple[str, str]]:
        layers = [OURS, self] if self.is_own(path) else [self]
        return [(layer.name(path), layer.text(path)) for layer in layers]

    def ours(self) -> "Resources":
        return OURS

    def picture(self, path: str) -> Image.Image:
        data = read_limited(self.path(path), MAX_PICTURE_SIZE)
        with blaming(self.name(path)):
            return read_png(data)


OURS = Resources()


@cache
def load_skin(program: Program, screen: Screen, resources: Resources = OURS) -> Skin:
    return read_skin(program, screen, resources)
