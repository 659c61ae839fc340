"""PNG files. One of any depth and kind of transparency is read as 8-bit RGBA."""

import io
import struct
import warnings
from collections.abc import Iterator

from PIL import Image, ImageChops

from gemhex.core.errors import InputError
from gemhex_tools.limits import MAX_BITMAP_SIDE

_SIGNATURE_SIZE = 8
_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
# The colour types in which tRNS names one transparent colour, with Pillow's mode for each,
# and the raw modes that take the high and the low bytes of 16-bit samples.
_KEYED = {0: ("L", "L;16B", "L;16"), 2: ("RGB", "RGB;16B", "RGB;16L")}


def write_png(picture: Image.Image) -> bytes:
    data = io.BytesIO()
    picture.save(data, "PNG")
    return data.getvalue()


def read_png(data: bytes) -> Image.Image:
    too_large = InputError(f"is over the limit of {MAX_BITMAP_SIDE} pixels a side")
    # Pillow refuses a file for long metadata, which we have no use for.
    chunks = [(kind, chunk) for kind, chunk in _chunks(data) if kind in _PIXEL_CHUNKS]
    bare = data[:_SIGNATURE_SIZE] + b"".join(chunk for _, chunk in chunks)
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(bare), formats=["PNG"])
        if max(picture.size) <= MAX_BITMAP_SIDE:
            picture.load()
            return _as_rgba(picture, chunks)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, struct.error):
        raise InputError("is not a whole PNG picture") from None
    raise too_large


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The kind of each, and all its bytes: length, kind, body and checksum."""
    at, kind = _SIGNATURE_SIZE, b""
    while at + 8 <= len(data) and kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        yield kind, data[at : at + length + 12]
        at += length + 12


def _as_rgba(picture: Image.Image, chunks: list[tuple[bytes, bytes]]) -> Image.Image:
    """Pillow clips 16-bit grey to white, and matches a transparent colour only at 8 bits."""

    def body(wanted: bytes) -> bytes:
        return b"".join(c[8 : 8 + int.from_bytes(c[:4])] for kind, c in chunks if kind == wanted)

    depth, colour_type, interlaced = struct.unpack_from(">8xBB2xB", body(b"IHDR"))
    if colour_type not in _KEYED:
        return picture.convert("RGBA")
    mode, *raw_modes = _KEYED[colour_type]
    if depth == 16:
        layers = [
            Image.frombytes(mode, picture.size, body(b"IDAT"), "zip", raw_mode, interlaced)
            for raw_mode in raw_modes
        ]
    else:
        picture.info.pop("transparency", None)
        layers = [picture.convert(mode)]
    result = layers[0].convert("RGBA")
    if body(b"tRNS"):
        key = struct.unpack_from(f">{len(mode)}H", body(b"tRNS"))
        if depth == 16:
            levels = [sample >> 8 for sample in key] + [sample & 255 for sample in key]
        else:
            levels = [sample % 2**depth * 255 // (2**depth - 1) for sample in key]
        result.putalpha(_differing([band for layer in layers for band in layer.split()], levels))
    return result


def _differing(bands: list[Image.Image], levels: list[int]) -> Image.Image:
    """A mask of the pixels where any band is not at its level."""
    mask = Image.new("L", bands[0].size)
    for band, level in zip(bands, levels, strict=True):
        mask = ImageChops.lighter(mask, band.point([255 * (n != level) for n in range(256)]))
    return mask
