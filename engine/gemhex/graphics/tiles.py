"""Turns a picture's colours into palette indexes, and cuts it into tiles."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from operator import indexOf

from PIL import Image, ImageChops

from gemhex.core.errors import InputError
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
    return pixels.point([255 * (index in indexes) for index in range(256)])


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


def shaped(pixels: Image.Image, board: Board, scale: int, opaque: bool) -> Image.Image:
    """Confine a tile to its cell, so that the order of drawing cannot matter."""
    outline = board.outlined
    data = bytearray(pixels.tobytes())
    for at, index in enumerate(data):
        y, x = (coordinate // scale for coordinate in divmod(at, pixels.width))
        top, bottom = board.tops[x % board.width], board.bottom(x)
        if not top <= y < bottom + outline:
            data[at] = CLEAR
        elif outline and (y in (top, bottom) or x % board.width == 0):
            data[at] = 1 if opaque else CLEAR
        elif opaque and index in (CLEAR, INVERT):
            data[at] = 0
    return Image.frombytes("L", pixels.size, bytes(data))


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
