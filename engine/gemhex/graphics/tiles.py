"""Turns a picture's colours into palette indexes, and cuts it into tiles."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import indexOf

from PIL import Image, ImageChops

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.graphics.boards import Board
from gemhex.graphics.palette import Colour

_GREY = (128, 128, 128)
CLEAR, INVERT = 255, 254
# Editors round the ST's eight levels in different ways: 0xee, 0xe0 and 0xff all mean full.
_TOLERANCE = 17
_MOST_NAMED = 8  # of the colours that do not belong; a photograph has thousands


def indexed(picture: Image.Image, palette: Sequence[Colour]) -> Image.Image:
    """Mode L: a palette index for each pixel, or CLEAR, or in black and white INVERT."""
    known = dict(enumerate(palette)) | ({INVERT: _GREY} if len(palette) == 2 else {})
    pixels = memoryview(picture.convert("RGBA").tobytes()).cast("I")
    found: dict[int, int] = {}
    strangers: list[str] = []
    for pixel in dict.fromkeys(pixels):
        *colour, alpha = pixel.to_bytes(4, sys.byteorder)
        distance, index = min(
            (max(abs(a - b) for a, b in zip(colour, each, strict=True)), index)
            for index, each in known.items()
        )
        if alpha >= 128 and distance > _TOLERANCE:
            if len(strangers) == _MOST_NAMED:
                strangers.append("more")
                break
            y, x = divmod(indexOf(pixels, pixel), picture.width)
            strangers.append(f"#{bytes(colour).hex()} at {x},{y}")
        found[pixel] = index if alpha >= 128 else CLEAR
    if strangers:
        *others, last = strangers
        named = f"{', '.join(others)} and {last} are" if others else f"{last} is"
        raise InputError(f"too many colours: {named} not among the {len(palette)} of its palette")
    return Image.frombytes("L", picture.size, bytes(map(found.__getitem__, pixels)))


def where(pixels: Image.Image, *indexes: int) -> Image.Image:
    """A mask of the pixels that have one of these values."""
    table = [0] * 256
    for index in indexes:
        table[index] = 255
    return pixels.point(table)


@dataclass(frozen=True)
class Tile:
    pixels: Image.Image
    solid: Image.Image
    inverts: Image.Image | None

    @classmethod
    def of(cls, pixels: Image.Image) -> "Tile":
        inverts = where(pixels, INVERT)
        solid = ImageChops.invert(where(pixels, CLEAR, INVERT))
        return cls(pixels, solid.convert("1"), inverts if inverts.getbbox() else None)


@lru_cache(maxsize=32)
def _cell_masks(board: Board, scale: int, size: tuple[int, int]) -> tuple[Image.Image, Image.Image]:
    """The pixels of a tile that lie outside its cell, and those of its outline."""
    outside, outline = Image.new("L", size, 255), Image.new("L", size)
    for x in range(size[0] // scale):
        top, bottom = board.tops[x % board.width], board.bottom(x)
        column = Rect(x, top, 1, bottom + board.outlined - top)
        outside.paste(0, column.box(scale))
        if board.outlined:
            ends = (Rect(x, top, 1, 1), Rect(x, bottom, 1, 1))
            for part in ends if x % board.width else (column,):
                outline.paste(255, part.box(scale))
    return outside, outline


def shaped(pixels: Image.Image, board: Board, scale: int, opaque: bool) -> Image.Image:
    """Confine a tile to its cell, so that the order of drawing cannot matter."""
    outside, outline = _cell_masks(board, scale, pixels.size)
    tile = flattened(pixels) if opaque else pixels.copy()
    tile.paste(1 if opaque else CLEAR, mask=outline)
    tile.paste(CLEAR, mask=outside)
    return tile


def bits(pixels: Image.Image, *indexes: int) -> bytes:
    """One bit a pixel, set where it has one of these values."""
    return where(pixels, *indexes).convert("1").tobytes()


def widened(pixels: Image.Image, width: int) -> Image.Image:
    wide = Image.new("L", (width, pixels.height), CLEAR)
    wide.paste(pixels)
    return wide


def flattened(pixels: Image.Image) -> Image.Image:
    """For a tile that must hide what was there before."""
    return pixels.point([0 if index in (CLEAR, INVERT) else index for index in range(256)])
