"""Where the resources come from, and reading one picture from there."""

from typing import Protocol

from PIL import Image

from gemhex.core.errors import Faults, InputError
from gemhex.core.lines import blaming
from gemhex.graphics.palette import BLACK_AND_WHITE, Colour
from gemhex.graphics.tiles import indexed


class Source(Protocol):
    """Resources by their path within the resources folder. A missing one raises InputError."""

    def name(self, path: str) -> str:
        """For messages."""

    def has(self, path: str) -> bool: ...

    def is_own(self, path: str) -> bool:
        """Whether the user has replaced it."""

    def is_chosen(self, path: str) -> bool:
        """Whether the user has replaced it, or keeps a copy of ours."""

    def text(self, path: str) -> str: ...

    def texts(self, path: str) -> list[tuple[str, str]]:
        """Name and text of our file, and then of the user's."""

    def picture(self, path: str) -> Image.Image: ...

    def ours(self) -> "Source":
        """Without the user's files."""


def read_sized(source: Source, path: str, width: int, height: int) -> Image.Image:
    if not source.has(path):
        raise InputError(f"{source.name(path)}: is missing, and must be {width}x{height}")
    picture = source.picture(path)
    if picture.size != (width, height):
        raise InputError(
            f"{source.name(path)}: the picture is {picture.width}x{picture.height}, "
            f"and must be {width}x{height}"
        )
    return picture


def read_pixels(
    source: Source, path: str, width: int, height: int, palette: list[Colour] = BLACK_AND_WHITE
) -> Image.Image:
    """As palette indexes. A picture of the wrong size still has its colours checked."""
    faults, picture = Faults(), None
    with faults.noting():
        picture = read_sized(source, path, width, height)
    if source.has(path):
        with faults.noting():
            picture = picture or source.picture(path)
            with blaming(source.name(path)):
                pixels = indexed(picture, palette)
    faults.report()
    return pixels
