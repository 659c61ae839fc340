"""360 and 720 KB floppy images (.st): a FAT12 file system that TOS, DOS and mtools all read."""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass

from construct import Bytes, Int8ul, Int16ul, Int32ul, Padded, Padding, Struct

from gemhex.core.errors import InputError

SECTOR = 512

_GEOMETRY = {
    "sector_size": SECTOR,
    "cluster_sectors": 2,
    "reserved_sectors": 1,
    "fats": 2,
    "root_entries": 112,
    "track_sectors": 9,
}
_BOOT_SECTOR = Padded(
    SECTOR,
    Struct(
        "jump_and_maker" / Bytes(8),
        "serial" / Bytes(3),
        "sector_size" / Int16ul,
        "cluster_sectors" / Int8ul,
        "reserved_sectors" / Int16ul,
        "fats" / Int8ul,
        "root_entries" / Int16ul,
        "sectors" / Int16ul,
        "media" / Int8ul,
        "fat_sectors" / Int16ul,
        "track_sectors" / Int16ul,
        "sides" / Int16ul,
    ),
)
_ENTRY = Struct(
    "stem" / Bytes(8),
    "extension" / Bytes(3),
    "attributes" / Int8ul,
    Padding(12),
    "date" / Int16ul,
    "cluster" / Int16ul,
    "size" / Int32ul,
)
_ENTRY_SIZE = 32
_LABEL, _FOLDER = 0x08, 0x10
_DELETED = 0xE5
_DATE = (1993 - 1980) << 9 | 1 << 5 | 1  # fixed, so that builds are reproducible
_FIRST_CLUSTER, _LAST_IN_CHAIN = 2, 0xFFF
_CLUSTER = _GEOMETRY["cluster_sectors"] * SECTOR
_ROOT_SIZE = _GEOMETRY["root_entries"] * _ENTRY_SIZE
_TRACKS = 80
_NAME = re.compile(r"[A-Z0-9_-]{1,8}(\.[A-Z0-9_-]{1,3})?")
_EXECUTABLE_CHECKSUM = 0x1234


@dataclass(frozen=True)
class Format:
    sides: int
    media: int
    fat_sectors: int

    @property
    def size(self) -> int:
        return self.sides * _TRACKS * _GEOMETRY["track_sectors"] * SECTOR

    @property
    def clusters(self) -> int:
        """TOS never uses the last two."""
        return (self.size - (1 + 2 * self.fat_sectors) * SECTOR - _ROOT_SIZE) // _CLUSTER - 2


SINGLE_SIDED, DOUBLE_SIDED = Format(1, 0xF8, 2), Format(2, 0xF9, 3)


class FloppyFull(InputError):
    """The files take more room than the floppy has."""


def format_of(image: bytes) -> Format:
    for each in (SINGLE_SIDED, DOUBLE_SIDED):
        if len(image) == each.size:
            return each
    raise InputError(
        f"a floppy image has {SINGLE_SIDED.size} or {DOUBLE_SIDED.size} bytes, not {len(image)}"
    )


def write_floppy(files: Mapping[str, bytes], kind: Format = DOUBLE_SIDED) -> bytes:
    """Names are like "AUTO/GEMHEX.PRG". The same files always give the same bytes."""
    area = _DataArea(kind)
    root = area.add_entries(files, own_cluster=0)
    if len(root) > _ROOT_SIZE:
        raise InputError(f"a floppy's top folder holds {_GEOMETRY['root_entries']} names at most")
    if len(area.data) > (room := kind.clusters * _CLUSTER):
        raise FloppyFull(
            f"the files do not fit on a {kind.size // 1024} KB floppy: "
            f"they take {len(area.data) // 1024} KB, and it holds {room // 1024}"
        )
    body = 2 * area.fat() + root.ljust(_ROOT_SIZE, b"\0") + area.data
    return (_boot_sector(kind, zlib.crc32(body)) + body).ljust(kind.size, b"\0")


def read_floppy(image: bytes) -> dict[str, bytes]:
    """Every file, by the names that `write_floppy` takes."""
    format_of(image)
    return dict(_Disk(image).files())


def _boot_sector(kind: Format, serial: int) -> bytes:
    """TOS tells disks apart by serial number, and runs a sector that has a certain checksum."""
    sector: bytes = _BOOT_SECTOR.build(
        {
            "jump_and_maker": b"\xeb\x3c\x90GMHEX",
            "serial": serial.to_bytes(4)[1:],
            "sectors": kind.size // SECTOR,
            **_GEOMETRY,
            **asdict(kind),
        }
    )
    checksum = (sum(sector[::2]) * 256 + sum(sector[1::2])) & 0xFFFF
    return _boot_sector(kind, serial ^ 1) if checksum == _EXECUTABLE_CHECKSUM else sector


def _entry(name: str, attributes: int, cluster: int, size: int = 0) -> bytes:
    stem, _, extension = (name, "", "") if name.startswith(".") else name.partition(".")
    return _ENTRY.build(
        {
            "stem": stem.encode().ljust(8),
            "extension": extension.encode().ljust(3),
            "attributes": attributes,
            "date": _DATE,
            "cluster": cluster,
            "size": size,
        }
    )


class _DataArea:
    """Hands out clusters in order."""

    def __init__(self, kind: Format) -> None:
        self._fat_size = kind.fat_sectors * SECTOR
        self.data = bytearray()
        self._links = [0xF00 | kind.media, _LAST_IN_CHAIN]

    def fat(self) -> bytes:
        packed = sum(link << 12 * cluster for cluster, link in enumerate(self._links))
        return packed.to_bytes(self._fat_size, "little")

    def add_entries(self, files: Mapping[str, bytes], own_cluster: int) -> bytes:
        entries = []
        for name in sorted({path.partition("/")[0] for path in files}):
            if not _NAME.fullmatch(name):
                raise InputError(f"{name!r} is not an upper-case 8.3 file name")
            prefix = name + "/"
            inside = {p.removeprefix(prefix): d for p, d in files.items() if p.startswith(prefix)}
            if inside and name in files:
                raise InputError(f"{name} is both a file and a folder")
            if inside:
                entries.append(_entry(name, _FOLDER, self._add_folder(inside, own_cluster)))
            else:
                cluster = self._allocate(len(files[name]))
                self._fill(cluster, files[name])
                entries.append(_entry(name, 0, cluster, len(files[name])))
        return b"".join(entries)

    def _add_folder(self, files: Mapping[str, bytes], parent: int) -> int:
        cluster = self._allocate((2 + len(files)) * _ENTRY_SIZE)
        dots = _entry(".", _FOLDER, cluster) + _entry("..", _FOLDER, parent)
        self._fill(cluster, dots + self.add_entries(files, cluster))
        return cluster

    def _allocate(self, size: int) -> int:
        if size == 0:
            return 0
        first, count = len(self._links), -(-size // _CLUSTER)
        self._links += [*range(first + 1, first + count), _LAST_IN_CHAIN]
        self.data += bytes(count * _CLUSTER)
        return first

    def _fill(self, cluster: int, data: bytes) -> None:
        start = (cluster - _FIRST_CLUSTER) * _CLUSTER
        self.data[start : start + len(data)] = data


class _Disk:
    """Follows the boot sector, since TOS formats with a larger FAT than we do."""

    def __init__(self, image: bytes) -> None:
        boot = _BOOT_SECTOR.parse(image)
        if boot.sector_size != SECTOR or not boot.cluster_sectors or not boot.fat_sectors:
            raise InputError("the floppy image has no FAT file system")
        fat_start = boot.reserved_sectors * SECTOR
        root_start = fat_start + boot.fats * boot.fat_sectors * SECTOR
        data_start = root_start + boot.root_entries * _ENTRY_SIZE
        self._fat = int.from_bytes(image[fat_start:][: boot.fat_sectors * SECTOR], "little")
        self._root = image[root_start:data_start]
        size = boot.cluster_sectors * SECTOR
        self._unread = {
            cluster: image[start : start + size]
            for cluster, start in enumerate(range(data_start, len(image), size), _FIRST_CLUSTER)
        }

    def files(self) -> Iterator[tuple[str, bytes]]:
        return self._walk(self._root, "")

    def _walk(self, folder: bytes, prefix: str) -> Iterator[tuple[str, bytes]]:
        for start in range(0, len(folder), _ENTRY_SIZE):
            entry = _ENTRY.parse(folder[start : start + _ENTRY_SIZE])
            if entry.stem[0] == 0:
                return
            if entry.stem[0] in (_DELETED, ord(".")) or entry.attributes & _LABEL:
                continue
            name = (entry.stem.rstrip() + b"." + entry.extension.rstrip()).rstrip(b".")
            path = prefix + name.decode("latin-1")
            data = self._chain(entry.cluster, path)
            if entry.attributes & _FOLDER:
                yield from self._walk(data, path + "/")
            elif len(data) < entry.size:
                raise InputError(f"{path} is cut short on the floppy image")
            else:
                yield path, data[: entry.size]

    def _chain(self, cluster: int, path: str) -> bytes:
        parts = []
        while 0 < cluster < 0xFF8:
            if cluster not in self._unread:
                raise InputError(f"{path} has a broken cluster chain on the floppy image")
            parts.append(self._unread.pop(cluster))
            cluster = self._fat >> 12 * cluster & 0xFFF
        return b"".join(parts)
