"""Palm OS bitmaps (`Tbmp`, `tAIB`)."""

from construct import Default, Int8ub, Int16ub, Padding, Struct
from PIL import Image

from gemhex.errors import InputError
from gemhex_tools.formats.binary import build, parse

_HEADER = Struct(
    "width" / Int16ub,
    "height" / Int16ub,
    "row_bytes" / Int16ub,
    "flags" / Default(Int16ub, 0),
    "depth" / Default(Int8ub, 0),
    "version" / Default(Int8ub, 0),
    Padding(6),
)


def write_bitmap(image: Image.Image) -> bytes:
    """Version 0, which every Palm OS draws."""
    if image.mode != "1":
        raise InputError(f"a Palm OS 1.0 bitmap is black and white, not of mode {image.mode}")
    row_bytes = (image.width + 15) // 16 * 2
    header = {"width": image.width, "height": image.height, "row_bytes": row_bytes}
    padded = Image.new("1", (row_bytes * 8, image.height), 255)
    padded.paste(image)
    return build(_HEADER, header, "a Palm bitmap") + padded.tobytes("raw", "1;I")


def read_bitmap(data: bytes) -> Image.Image:
    header = parse(_HEADER, data, "the bitmap header")
    size = (header.width, header.height)
    return Image.frombytes("1", size, data[_HEADER.sizeof() :], "raw", "1;I", header.row_bytes)
