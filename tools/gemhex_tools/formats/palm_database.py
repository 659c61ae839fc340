"""Palm OS databases: a PRC holds resources, a PDB holds records."""

from dataclasses import dataclass, field
from enum import IntFlag
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from construct import Array, Bytes, Int8ub, Int16ub, Int24ub, Int32ub, Struct

from gemhex.core.charset import decode, encode
from gemhex.core.errors import InputError
from gemhex_tools.formats.binary import build, decode_name, encode_name, parse

# 1 January 2001, in seconds from 1904. Builds must not vary, and HotSync refuses a date of zero.
FIXED_DATE = 3_061_152_000

NAME_SIZE = 32
_HEADER = Struct(
    "name" / Bytes(NAME_SIZE),
    "attributes" / Int16ub,
    "version" / Int16ub,
    "created" / Int32ub,
    "modified" / Int32ub,
    "backed_up" / Int32ub,
    "modification_number" / Int32ub,
    "app_info" / Int32ub,
    "sort_info" / Int32ub,
    "type" / Bytes(4),
    "creator" / Bytes(4),
    "unique_id_seed" / Int32ub,
    "next_list" / Int32ub,
    "count" / Int16ub,
)
_RESOURCE_ENTRY = Struct("type" / Bytes(4), "id" / Int16ub, "offset" / Int32ub)
_RECORD_ENTRY = Struct("offset" / Int32ub, "attributes" / Int8ub, "unique_id" / Int24ub)
_GAP = bytes(2)  # traditional, and missing from many files


class Attribute(IntFlag):
    RESOURCES = 0x0001
    READ_ONLY = 0x0002
    APP_INFO_DIRTY = 0x0004
    BACKUP = 0x0008
    INSTALL_NEWER = 0x0010
    RESET_AFTER_INSTALL = 0x0020
    COPY_PREVENTION = 0x0040
    STREAM = 0x0080
    HIDDEN = 0x0100
    LAUNCHABLE_DATA = 0x0200
    RECYCLABLE = 0x0400
    BUNDLE = 0x0800
    OPEN = 0x8000


class Resource(NamedTuple):
    type: str
    id: int
    data: bytes


class Record(NamedTuple):
    data: bytes
    attributes: int = 0
    unique_id: int = 0


@dataclass
class Database:
    name: str
    type: str
    creator: str
    attributes: int = 0
    resources: list[Resource] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    version: int = 1
    created: int = FIXED_DATE
    modified: int = FIXED_DATE
    backed_up: int = 0
    app_info: bytes = b""
    sort_info: bytes = b""
    warnings: list[str] = field(default_factory=list, compare=False)

    @property
    def holds_resources(self) -> bool:
        return bool(self.resources or self.attributes & Attribute.RESOURCES)


def write_database(database: Database) -> bytes:
    resources, records = database.resources, database.records
    if database.holds_resources and records:
        raise InputError("a Palm database holds resources or records, not both")
    if len({(each.type, each.id) for each in resources}) < len(resources):
        raise InputError("two resources have the same type and id")
    blocks = [each.data for each in resources] + [each.data for each in records]
    entry = _RESOURCE_ENTRY if resources else _RECORD_ENTRY
    start = _HEADER.sizeof() + len(blocks) * entry.sizeof() + len(_GAP)
    infos = [database.app_info, database.sort_info]
    app_info, sort_info, *offsets, _ = accumulate(map(len, infos + blocks), initial=start)
    header = {
        **vars(database),
        "name": encode_name(database.name, NAME_SIZE),
        "type": encode(database.type),
        "creator": encode(database.creator),
        "attributes": database.attributes | (Attribute.RESOURCES if resources else 0),
        "app_info": app_info if database.app_info else 0,
        "sort_info": sort_info if database.sort_info else 0,
        "modification_number": 0,
        "unique_id_seed": 0,
        "next_list": 0,
        "count": len(blocks),
    }
    entries = [{"type": encode(each.type), "id": each.id} for each in resources]
    entries += [each._asdict() for each in records]
    directory = [
        build(entry, {**values, "offset": offset}, "a Palm database entry")
        for values, offset in zip(entries, offsets, strict=True)
    ]
    return b"".join([build(_HEADER, header, "a Palm database"), *directory, _GAP, *infos, *blocks])


def looks_like_database(data: bytes) -> bool:
    """There is no magic number: go by a name that ends, and a type made of characters."""
    if len(data) < _HEADER.sizeof():
        return False
    header = parse(_HEADER, data, "the Palm database header")
    return header.name.find(0) > 0 and all(0x20 <= byte < 0x7F for byte in header.type)


def read_database(data: bytes) -> Database:
    header = parse(_HEADER, data, "the Palm database header")
    database = Database(
        decode_name(header.name),
        decode(header.type),
        decode(header.creator),
        header.attributes,
        version=header.version,
        created=header.created,
        modified=header.modified,
        backed_up=header.backed_up,
    )
    if 0 not in header.name:
        raise InputError("the Palm database name has no end")
    if header.next_list:
        database.warnings.append("the header points to a second list of entries, which is ignored")
    entry = _RESOURCE_ENTRY if database.holds_resources else _RECORD_ENTRY
    start = _HEADER.sizeof() + header.count * entry.sizeof()
    if start > len(data):
        raise InputError(f"the Palm database is too short for its {header.count} entries")
    entries = parse(Array(header.count, entry), data, "the list of entries", _HEADER.sizeof())
    offsets = [header.app_info, header.sort_info, *(each.offset for each in entries)]
    database.app_info, database.sort_info, *blocks = _cut(data, start, offsets, database.warnings)
    _add_entries(database, entries, blocks)
    return database


def _add_entries(database: Database, entries: list[Any], blocks: list[bytes]) -> None:
    for entry, block in zip(entries, blocks, strict=True):
        if database.holds_resources:
            database.resources.append(Resource(decode(entry.type), entry.id, block))
        else:
            database.records.append(Record(block, entry.attributes, entry.unique_id))


def _cut(data: bytes, start: int, offsets: list[int], warnings: list[str]) -> list[bytes]:
    """Sizes are not stored: a block runs to the next. An offset of zero means no block."""
    order = sorted((offset, index) for index, offset in enumerate(offsets) if offset)
    if order and order[0][0] < start:
        raise InputError("a block of the Palm database starts inside its header")
    if order and order[-1][0] > len(data):
        raise InputError(
            f"the Palm database is cut short: it has {len(data)} bytes, "
            f"and a block at {order[-1][0]}"
        )
    if any(first > second for (_, first), (_, second) in pairwise(order)):
        warnings.append("the blocks are not stored in the order of their entries")
    if not order and len(data) > start + len(_GAP):
        warnings.append(f"{len(data) - start} bytes after the header belong to no entry")
    blocks = [b""] * len(offsets)
    for (offset, index), (end, _) in pairwise([*order, (len(data), 0)]):
        blocks[index] = data[offset:end]
    return blocks
