"""Palm OS bitmaps. We read and write versions 0 to 3.

One resource may hold a family: the same picture at several depths and densities.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from construct import Array, Bytes, Default, Int8ub, Int16ub, Int32ub, Padding, Struct
from PIL import Image, ImageChops

from gemhex.core.errors import InputError
from gemhex_tools.formats.binary import build, parse
from gemhex_tools.formats.palm_colours import colours_of, default_palette, direct_colour_picture
from gemhex_tools.formats.palm_compression import SCAN_LINE, decompress
from gemhex_tools.limits import MAX_BITMAP_SIDE

RESOURCE_TYPES = frozenset({"Tbmp", "tAIB", "tbmf", "taif", "abmp"})

_COMMON = (
    "width" / Int16ub,
    "height" / Int16ub,
    "row_bytes" / Int16ub,
    "flags" / Default(Int16ub, 0),
    "depth" / Default(Int8ub, 0),
    "version" / Default(Int8ub, 0),
)
_HEADER = Struct(
    *_COMMON,
    "next_longs" / Default(Int16ub, 0),  # from version 1
    "transparent" / Default(Int8ub, 0),  # from version 2
    "compression" / Default(Int8ub, 0),  # from version 2
    Padding(2),
)
_HEADER_3 = Struct(
    *_COMMON,
    "size" / Int8ub,
    "pixel_format" / Int8ub,
    Padding(1),
    "compression" / Int8ub,
    "density" / Int16ub,
    "transparent" / Int32ub,
    "next_bytes" / Int32ub,
)
_COLOUR = Struct(Padding(1), "rgb" / Bytes(3))
_DIRECT_COLOUR = Struct("bits" / Bytes(3), Padding(2), "transparent" / Bytes(3))

_COMPRESSED, _HAS_COLOUR_TABLE, _HAS_TRANSPARENCY, _DIRECT = 0x8000, 0x4000, 0x2000, 0x0400
_INDIRECT = 0x1200  # the pixels or the colour table
_NOT_COMPRESSED = 0xFF
_LITTLE_ENDIAN = 0x80  # in the version
_SEPARATOR = 0xFF  # as a depth: hides the high densities that follow from older systems
_LARGEST_FAMILY = 32
LONGEST_HEADER: int = _HEADER_3.sizeof()
SINGLE_DENSITY = 72


@dataclass(frozen=True)
class Member:
    """Of a family."""

    pixels: Image.Image  # mode L: each pixel's value
    depth: int
    scale: int = 1
    colours: bytes = b""  # red, green and blue of each value, if not the system's
    transparent: int | None = None


def _row_bytes(width: int, depth: int) -> int:
    return (width * depth + 15) // 16 * 2


def bitmap_header(
    size: tuple[int, int],
    depth: int,
    scale: int = 1,
    *,
    has_colours: bool = False,
    transparent: int | None = None,
    next_after: int = 0,
) -> bytes:
    """In the oldest version that can hold it. The next member follows a body of `next_after`."""
    flags = _HAS_COLOUR_TABLE * has_colours | _HAS_TRANSPARENCY * (transparent is not None)
    header = {"width": size[0], "height": size[1], "row_bytes": _row_bytes(size[0], depth)}
    header |= {"flags": flags, "depth": depth, "transparent": transparent or 0}
    if scale == 1:
        step = next_after and (_HEADER.sizeof() + next_after) // 4
        header |= {"version": 1 if depth < 4 else 2, "next_longs": step}
        return build(_HEADER, header, "a Palm bitmap")
    header |= {"version": 3, "size": LONGEST_HEADER, "pixel_format": 0}
    header |= {"compression": _NOT_COMPRESSED, "density": SINGLE_DENSITY * scale}
    header["next_bytes"] = next_after and LONGEST_HEADER + next_after
    return build(_HEADER_3, header, "a Palm bitmap")


def _body(member: Member) -> bytes:
    pixels, depth, colours = member.pixels, member.depth, member.colours
    padded = Image.new("P", (_row_bytes(pixels.width, depth) * 8 // depth, pixels.height))
    padded.paste(Image.frombytes("P", pixels.size, pixels.tobytes()))
    entries = [bytes([index]) + colour for index, colour in enumerate(colours_of(colours))]
    table = len(entries).to_bytes(2) + b"".join(entries) if entries else b""
    body = table + padded.tobytes("raw", "P" if depth == 8 else f"P;{depth}")
    return body + bytes(-len(body) % 4)


def write_family(members: Sequence[Member]) -> bytes:
    """In rising order of density, and then of depth."""
    parts, scale = [], 1
    for number, member in enumerate(members, 1):
        if member.scale > scale == 1:
            separator = {"width": 0, "height": 0, "row_bytes": 0, "depth": _SEPARATOR, "version": 1}
            parts.append(build(_HEADER, separator, "a Palm bitmap"))
        body, scale = _body(member), member.scale
        header = bitmap_header(
            member.pixels.size,
            member.depth,
            scale,
            has_colours=bool(member.colours),
            transparent=member.transparent,
            next_after=len(body) if number < len(members) else 0,
        )
        parts += [header, body]
    return b"".join(parts)


def write_bitmap(image: Image.Image) -> bytes:
    """Version 0, which every Palm OS draws."""
    if image.mode != "1":
        raise InputError(f"a Palm OS 1.0 bitmap is black and white, not of mode {image.mode}")
    row_bytes = _row_bytes(image.width, 1)
    header = {"width": image.width, "height": image.height, "row_bytes": row_bytes}
    padded = Image.new("1", (row_bytes * 8, image.height), 255)
    padded.paste(image)
    return build(_HEADER, header, "a Palm bitmap") + padded.tobytes("raw", "1;I")


def read_bitmap(data: bytes) -> Image.Image:
    """The first of the family: of mode 1, P, or RGB or RGBA at 16 bits."""
    return next(read_bitmap_family(data))


def read_bitmap_family(data: bytes) -> Iterator[Image.Image]:
    for header, body in _members(data):
        yield _picture(header, body)


def read_bitmap_for(data: bytes, depth: int, scale: int) -> tuple[Image.Image, int]:
    """The member that a screen shows, and its scale: the densest, and then the deepest, to fit."""

    def scale_of(header: Any) -> int:
        return int(header.density // SINGLE_DENSITY) if header.version == 3 else 1

    first, *others = _members(data)
    fitting = [(h, body) for h, body in others if h.depth <= depth and scale_of(h) <= scale]
    header, body = [first, *fitting][-1]
    return _picture(header, body), scale_of(header)


def _members(data: bytes) -> list[tuple[Any, bytes]]:
    members = list(islice(_walk(data), _LARGEST_FAMILY + 1))
    if len(members) > _LARGEST_FAMILY:
        raise InputError(f"the bitmap family has over {_LARGEST_FAMILY} members")
    members = [(header, body) for header, body in members if header.depth != _SEPARATOR]
    if not members:
        raise InputError("the bitmap family is empty")
    return members


def _walk(data: bytes) -> Iterator[tuple[Any, bytes]]:
    """Each member's header, and the bytes between that and the next member."""
    start = 0
    while True:
        header = parse(_HEADER, data, "the bitmap header", start)
        size, step = _HEADER.sizeof(), 4 * header.next_longs if header.version else 0
        if header.depth == _SEPARATOR:
            step = size
        elif header.version & _LITTLE_ENDIAN:
            raise InputError("the bitmap is little-endian, for ARM code")
        elif header.version > 3:
            raise InputError(f"the bitmap has the unknown version {header.version}")
        elif header.version == 3:
            header = parse(_HEADER_3, data, "the bitmap header", start)
            size, step = max(header.size, _HEADER_3.sizeof()), header.next_bytes
        yield header, data[start + size : start + step if step else len(data)]
        start += step
        if not step or start == len(data):
            return


def _picture(header: Any, body: bytes) -> Image.Image:
    depth = header.depth or 1
    size = (header.width, header.height)
    _check(header, depth)
    palette, at = b"", 0
    if header.flags & _HAS_COLOUR_TABLE:
        count = min(parse(Int16ub, body, "the colour table"), 256)
        colours = parse(Array(count, _COLOUR), body, "the colour table", 2)
        palette, at = b"".join(each.rgb for each in colours), 2 + count * _COLOUR.sizeof()
    transparent = header.transparent if header.flags & _HAS_TRANSPARENCY else None
    if header.flags & _DIRECT and header.version < 3:
        red, green, blue = parse(_DIRECT_COLOUR, body, "the colour format", at).transparent
        at += _DIRECT_COLOUR.sizeof()
        if transparent is not None:
            transparent = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
    rows = _rows(header, depth, body[at:])
    if depth == 16:
        return _direct_colour(size, rows, header.row_bytes, transparent)
    if depth == 1 and not palette and transparent is None:
        return Image.frombytes("1", size, rows, "raw", "1;I", header.row_bytes)
    packing = "P" if depth == 8 else f"P;{depth}"
    image = Image.frombytes("P", size, rows, "raw", packing, header.row_bytes)
    image.putpalette((palette or default_palette(depth)).ljust(3 * 256, b"\0"))
    if transparent is not None and transparent < 256:
        image.info["transparency"] = transparent
    return image


def _check(header: Any, depth: int) -> None:
    width, height = header.width, header.height
    if not (0 < width <= MAX_BITMAP_SIDE and 0 < height <= MAX_BITMAP_SIDE):
        raise InputError(
            f"the bitmap is {width}x{height}; "
            f"we read from 1x1 to {MAX_BITMAP_SIDE}x{MAX_BITMAP_SIDE}"
        )
    if depth not in (1, 2, 4, 8, 16):
        raise InputError(f"the bitmap has the unknown depth {depth}")
    row_bits = header.row_bytes * 8
    if row_bits % depth or not width * depth <= row_bits <= MAX_BITMAP_SIDE * 16:
        raise InputError(f"rows of {header.row_bytes} bytes do not suit a width of {width}")
    if header.flags & _INDIRECT:
        raise InputError("the bitmap points to data outside its resource")
    if header.version == 3 and header.pixel_format > 1:
        raise InputError("the bitmap's pixels are little-endian, for ARM code")


def _rows(header: Any, depth: int, data: bytes) -> bytes:
    method = header.compression if header.version >= 2 else SCAN_LINE
    if header.flags & _COMPRESSED and method != _NOT_COMPRESSED:
        length_size = 4 if header.version == 3 else 2
        data = decompress(method, data[length_size:], header.row_bytes, header.height, depth)
    if len(data) < header.row_bytes * header.height:
        raise InputError("the bitmap's pixels are cut short")
    return data[: header.row_bytes * header.height]


def _direct_colour(
    size: tuple[int, int], rows: bytes, row_bytes: int, transparent: int | None
) -> Image.Image:
    image = direct_colour_picture(size, rows, row_bytes)
    if transparent is not None:
        halves = Image.frombytes("LA", size, rows, "raw", "LA", row_bytes).split()
        differences = [
            half.point([255 * (value != wanted) for value in range(256)])
            for half, wanted in zip(halves, divmod(transparent, 256), strict=True)
        ]
        image.putalpha(ImageChops.lighter(*differences))
    return image
