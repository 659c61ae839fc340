"""360 and 720 KB floppy images (.st): a FAT12 file system that TOS, DOS and mtools all read."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from gemhex.core.errors import InputError
from gemhex_tools.formats import floppy_layouts as layouts
from gemhex_tools.formats.floppy_layouts import ENTRY_SIZE, FIRST_CLUSTER, FOLDER, SECTOR
from gemhex_tools.formats.floppy_reader import read_disk, walk

_GEOMETRY = {
    "sector_size": SECTOR,
    "cluster_sectors": 2,
    "reserved_sectors": 1,
    "fats": 2,
    "root_entries": 112,
    "track_sectors": 9,
}
_DATE = (1993 - layouts.FIRST_YEAR) << 9 | 1 << 5 | 1  # fixed, so that builds are reproducible
_LAST_IN_CHAIN = 0xFFF
_CLUSTER = _GEOMETRY["cluster_sectors"] * SECTOR
_ROOT_SIZE = _GEOMETRY["root_entries"] * ENTRY_SIZE
_TRACKS = 80
_NAME = re.compile(r"[A-Z0-9_-]{1,8}(\.[A-Z0-9_-]{1,3})?")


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
    """Every file, by the names that `write_floppy` takes. A damaged image is refused."""
    format_of(image)
    disk = read_disk(image)
    if disk.warnings:
        raise InputError(f"the floppy image is damaged: {disk.warnings[0]}")
    return {path: e.content for path, e in walk(disk.entries) if isinstance(e.content, bytes)}


def _boot_sector(kind: Format, serial: int) -> bytes:
    """TOS tells disks apart by serial number, and runs a sector that has a certain checksum."""
    sector: bytes = layouts.BOOT_SECTOR.build(
        {
            "jump_and_maker": b"\xeb\x3c\x90GMHEX",
            "serial": serial.to_bytes(4)[1:],
            "sectors": kind.size // SECTOR,
            **_GEOMETRY,
            **asdict(kind),
        }
    )
    return _boot_sector(kind, serial ^ 1) if layouts.is_bootable(sector) else sector


def _entry(name: str, attributes: int, cluster: int, size: int = 0) -> bytes:
    stem, _, extension = (name, "", "") if name.startswith(".") else name.partition(".")
    return layouts.ENTRY.build(
        {
            "stem": stem.encode().ljust(8),
            "extension": extension.encode().ljust(3),
            "attributes": attributes,
            "time": 0,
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
                entries.append(_entry(name, FOLDER, self._add_folder(inside, own_cluster)))
            else:
                cluster = self._allocate(len(files[name]))
                self._fill(cluster, files[name])
                entries.append(_entry(name, 0, cluster, len(files[name])))
        return b"".join(entries)

    def _add_folder(self, files: Mapping[str, bytes], parent: int) -> int:
        cluster = self._allocate((2 + len(files)) * ENTRY_SIZE)
        dots = _entry(".", FOLDER, cluster) + _entry("..", FOLDER, parent)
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
        start = (cluster - FIRST_CLUSTER) * _CLUSTER
        self.data[start : start + len(data)] = data
