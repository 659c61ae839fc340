"""Our resource file: named tables and pictures, for one game on one machine."""

from collections.abc import Mapping

from construct import Array, Bytes, Const, Int16ub, Int32ub, Struct

from gemhex.core.errors import InputError
from gemhex_tools.formats.binary import build, decode_name, encode_name, even, parse

MAGIC = b"GHRS"
VERSION = 1

_NAME_SIZE = 24
_HEADER = Struct("magic" / Const(MAGIC), "version" / Int16ub, "count" / Int16ub)
_ENTRY = Struct("name" / Bytes(_NAME_SIZE), "offset" / Int32ub, "size" / Int32ub)


def write_resource_file(entries: Mapping[str, bytes]) -> bytes:
    parts = [build(_HEADER, {"version": VERSION, "count": len(entries)}, "a resource file")]
    offset = _HEADER.sizeof() + len(entries) * _ENTRY.sizeof()
    for name, data in entries.items():
        entry = {"name": encode_name(name, _NAME_SIZE), "offset": offset, "size": len(data)}
        parts.append(build(_ENTRY, entry, f"the resource {name}"))
        offset += len(even(data))
    return b"".join([*parts, *map(even, entries.values())])


def read_resource_file(data: bytes) -> dict[str, bytes]:
    return {name: data[start : start + size] for name, (start, size) in entry_spans(data).items()}


def entry_spans(data: bytes) -> dict[str, tuple[int, int]]:
    """Each entry's offset from the start of the file, and its size."""
    if not data.startswith(MAGIC):
        raise InputError("a resource file starts with GHRS")
    header = parse(_HEADER, data, "the resource file's header")
    if header.version != VERSION:
        raise InputError(f"the resource file has version {header.version}; we read {VERSION}")
    end = _HEADER.sizeof() + header.count * _ENTRY.sizeof()
    if end > len(data):
        raise InputError(f"the resource file is too short for its {header.count} entries")
    spans = {}
    for entry in parse(Array(header.count, _ENTRY), data, "the directory", _HEADER.sizeof()):
        name = decode_name(entry.name)
        if name in spans:
            raise InputError(f"the resource {name!r} is listed twice")
        if entry.offset % 2 or entry.offset < end:
            raise InputError(f"the resource {name!r} has an odd offset, or overlaps another")
        end = entry.offset + entry.size
        if end > len(data):
            raise InputError(f"the resource {name!r} runs past the end of the file")
        spans[name] = (entry.offset, entry.size)
    return spans
