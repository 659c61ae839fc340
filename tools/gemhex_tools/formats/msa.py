"""Magic Shadow Archiver floppy images (.msa): each track as it is, or run-length coded."""

import re
from dataclasses import dataclass

from construct import Const, GreedyBytes, Int16ub, Prefixed, Struct

from gemhex.core.errors import InputError
from gemhex_tools.formats.binary import parse
from gemhex_tools.formats.floppy_layouts import SECTOR
from gemhex_tools.limits import MAX_FLOPPY_SIZE, MEGABYTE

MAGIC = b"\x0e\x0f"

_HEADER = Struct(
    Const(MAGIC),
    "track_sectors" / Int16ub,
    "last_side" / Int16ub,
    "first_track" / Int16ub,
    "last_track" / Int16ub,
)
_TRACK = Prefixed(Int16ub, GreedyBytes)
_RUN_OR_PLAIN = re.compile(rb"\xe5(.)(..)|[^\xe5]+|(?P<cut>\xe5)", re.DOTALL)


@dataclass
class Unpacked:
    image: bytes  # as in a .st file
    warnings: list[str]


def read_msa(data: bytes) -> Unpacked:
    header = parse(_HEADER, data, "the MSA header")
    sides, track_size = header.last_side + 1, header.track_sectors * SECTOR
    if sides > 2 or not track_size or header.first_track > header.last_track:
        raise InputError("the MSA header is damaged")
    if header.first_track:
        raise InputError(
            f"the MSA image starts at track {header.first_track}, so it lacks the list of files"
        )
    count = (header.last_track + 1) * sides
    if count * track_size > MAX_FLOPPY_SIZE:
        raise InputError(
            f"the MSA image claims {count * track_size} bytes, "
            f"which is over the limit of {MAX_FLOPPY_SIZE // MEGABYTE} MB"
        )
    tracks: list[bytes] = []
    warnings, offset = [], _HEADER.sizeof()
    for index in range(count):
        place = f"track {index // sides}, side {index % sides}"
        try:
            packed = parse(_TRACK, data, place, offset)
        except InputError:
            cause = f"the MSA image is cut short at {place}"
            if not tracks:
                raise InputError(cause) from None
            warnings.append(cause)
            break
        offset += Int16ub.sizeof() + len(packed)
        track = packed if len(packed) == track_size else _expand(packed, track_size)
        if len(track) != track_size:
            warnings.append(f"{place} is damaged, and so is any file on it")
        tracks.append(track[:track_size].ljust(track_size, b"\0"))
    return Unpacked(b"".join(tracks), warnings)


def _expand(packed: bytes, size: int) -> bytes:
    """Stops as soon as it has more than `size` bytes."""
    track = bytearray()
    for piece in _RUN_OR_PLAIN.finditer(packed):
        if piece["cut"] or len(track) > size:
            break
        track += piece[1] * int.from_bytes(piece[2]) if piece[1] else piece[0]
    return bytes(track)
