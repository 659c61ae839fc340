"""The files on a floppy image of any geometry, as far as damage allows."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from gemhex.core.errors import InputError
from gemhex.machines.atari import charset
from gemhex_tools.formats import floppy_layouts as layouts
from gemhex_tools.formats.floppy_layouts import ENTRY_SIZE, FIRST_CLUSTER, SECTOR
from gemhex_tools.limits import MAX_FLOPPY_DEPTH, MAX_FLOPPY_NAMES, MAX_FLOPPY_SIZE, MEGABYTE

_DELETED = 0xE5
_MOST_CLUSTERS = 4084  # with more, the FAT has 16 bits for each
_END_OF_CHAIN = 0xFF8


class Entry(NamedTuple):
    name: str  # may hold anything, even a slash
    modified: datetime | None
    content: "bytes | list[Entry]"


@dataclass
class Disk:
    sides: int
    tracks: int
    track_sectors: int
    bootable: bool
    label: str
    entries: list[Entry]
    warnings: list[str]


def walk(entries: list[Entry], prefix: str = "") -> Iterator[tuple[str, Entry]]:
    """Every file and folder, with a path like "AUTO/GEMHEX.PRG"."""
    for entry in entries:
        yield prefix + entry.name, entry
        if isinstance(entry.content, list):
            yield from walk(entry.content, f"{prefix}{entry.name}/")


def looks_like_floppy(data: bytes) -> bool:
    """There is no magic number, and formatters fill in only the numbers that TOS needs."""
    if len(data) < SECTOR:
        return False
    boot = layouts.BOOT_SECTOR.parse(data)
    return (
        boot.sector_size == SECTOR
        and boot.cluster_sectors.bit_count() == 1
        and boot.fats in (1, 2)
        and all((boot.fat_sectors, boot.root_entries, boot.sectors))
    )


def has_floppy_size(data: bytes) -> bool:
    return any(
        len(data) == sides * tracks * sectors * SECTOR
        for sides in (1, 2)
        for tracks in range(80, 85)
        for sectors in (9, 10, 11, 18)
    )


def read_disk(image: bytes) -> Disk:
    if len(image) > MAX_FLOPPY_SIZE:
        raise InputError(
            f"the floppy image is larger than the limit of {MAX_FLOPPY_SIZE // MEGABYTE} MB"
        )
    if not looks_like_floppy(image):
        raise InputError("the floppy image has no FAT file system")
    boot = layouts.BOOT_SECTOR.parse(image)
    claimed, track = boot.sectors * SECTOR, boot.track_sectors * SECTOR
    warnings = []
    if boot.sides == 1 and track and len(image) >= 2 * claimed and has_floppy_size(image):
        warnings.append("the image has two sides and its file system one, so the first is read")
        image = b"".join(image[start : start + track] for start in range(0, len(image), 2 * track))
    if len(image) < claimed:  # but images often have a few tracks more
        warnings.append(f"the boot sector claims {claimed} bytes, but there are {len(image)}")
    reader = _Reader(image, boot, 0)
    if reader.warnings and boot.fats == 2:
        second = _Reader(image, boot, 1)
        if len(second.warnings) < len(reader.warnings):
            warnings.append("the first FAT has a broken chain, so the second is used")
            reader = second
    return Disk(
        sides=boot.sides,
        tracks=len(image) // (boot.sides * track) if boot.sides * track else 0,
        track_sectors=boot.track_sectors,
        bootable=layouts.is_bootable(image[:SECTOR]),
        label=reader.label,
        entries=reader.entries,
        warnings=warnings + reader.warnings,
    )


class _Reader:
    """Reads all the files with one copy of the FAT."""

    def __init__(self, image: bytes, boot: Any, fat_number: int) -> None:
        fat_size = boot.fat_sectors * SECTOR
        fats_start = max(boot.reserved_sectors, 1) * SECTOR  # 0 would be the boot sector
        root_start = fats_start + boot.fats * fat_size
        root_size = boot.root_entries * ENTRY_SIZE
        data_start = root_start + -(-root_size // SECTOR) * SECTOR
        if data_start > len(image):
            raise InputError("the floppy image ends before its top folder does")
        self._cluster_size = size = boot.cluster_sectors * SECTOR
        if (min(len(image), boot.sectors * SECTOR) - data_start) // size > _MOST_CLUSTERS:
            raise InputError("the image has a hard disk's FAT16, not a floppy's FAT12")
        self._fat = image[fats_start + fat_number * fat_size :][:fat_size]
        self._clusters = {
            cluster: image[start : start + size]
            for cluster, start in enumerate(range(data_start, len(image), size), FIRST_CLUSTER)
        }
        self._owners: dict[int, str] = {}
        self._folder_clusters: set[int] = set()
        self._names = 0
        self._room = MAX_FLOPPY_SIZE  # files that share clusters can outgrow their image
        self.label = ""
        self.warnings: list[str] = []
        self.entries = self._list(image[root_start : root_start + root_size], "", 0)

    def _list(self, folder: bytes, prefix: str, depth: int) -> list[Entry]:
        entries = []
        for found in _live_entries(folder):
            name = ".".join(filter(None, (_text(found.stem), _text(found.extension))))
            is_folder = found.attributes & layouts.FOLDER
            if found.attributes & layouts.LABEL:
                if not depth and found.attributes & 0x0F != 0x0F:  # or a piece of a long name
                    self.label = _text(found.stem + found.extension)
                continue
            if is_folder and name in (".", ".."):
                continue
            self._names += 1
            if self._names == MAX_FLOPPY_NAMES + 1:
                self.warnings.append(f"all but the first {MAX_FLOPPY_NAMES:,} names are left out")
            if self._names > MAX_FLOPPY_NAMES:
                break
            path = prefix + name
            content = (
                self._folder(found.cluster, path, depth + 1)
                if is_folder
                else self._file(found.cluster, found.size, path)
            )
            if content is not None:
                entries.append(Entry(name, _moment(found.date, found.time), content))
        return entries

    def _folder(self, first: int, path: str, depth: int) -> list[Entry] | None:
        if depth > MAX_FLOPPY_DEPTH:
            self.warnings.append(f"{path} is left out: it is over {MAX_FLOPPY_DEPTH} folders deep")
            return None
        chain = list(self._chain(first, self._folder_clusters))
        if not chain or self._next(chain[-1]) < _END_OF_CHAIN:
            self.warnings.append(f"{path} has a broken cluster chain: files may be missing")
        return self._list(self._take(chain, path), path + "/", depth)

    def _file(self, first: int, size: int, path: str) -> bytes | None:
        needed = -(-size // self._cluster_size)
        chain = list(islice(self._chain(first, set()), needed))
        if min(size, len(chain) * self._cluster_size) > self._room:
            self.warnings.append(
                f"{path} is left out: the files add up to over {MAX_FLOPPY_SIZE // MEGABYTE} MB"
            )
            return None
        data = self._take(chain, path)[:size]
        self._room -= len(data)
        if len(data) < size:
            self.warnings.append(
                f"{path} is cut short: its cluster chain gives {len(data)} of {size} bytes"
            )
        return data

    def _chain(self, cluster: int, seen: set[int]) -> Iterator[int]:
        while cluster < _END_OF_CHAIN and cluster in self._clusters and cluster not in seen:
            seen.add(cluster)
            yield cluster
            cluster = self._next(cluster)

    def _next(self, cluster: int) -> int:
        start = cluster * 3 // 2
        return int.from_bytes(self._fat[start : start + 2], "little") >> cluster % 2 * 4 & 0xFFF

    def _take(self, chain: list[int], path: str) -> bytes:
        """Both owners get a shared cluster, since we cannot tell which of them is whole."""
        if shared := [self._owners[each] for each in chain if each in self._owners]:
            self.warnings.append(f"{path} shares its cluster chain with {shared[0]}")
        self._owners |= dict.fromkeys(chain, path)
        return b"".join(self._clusters[each] for each in chain)


def _live_entries(folder: bytes) -> Iterator[Any]:
    for start in range(0, len(folder) - ENTRY_SIZE + 1, ENTRY_SIZE):
        if folder[start] == 0:
            return
        if folder[start] != _DELETED:
            yield layouts.ENTRY.parse(folder[start : start + ENTRY_SIZE])


def _text(raw: bytes) -> str:
    return charset.decode(raw.rstrip(b" \0"))


def _moment(date: int, time: int) -> datetime | None:
    day = layouts.FIRST_YEAR + (date >> 9), date >> 5 & 15, date & 31
    try:
        return datetime(*day, time >> 11, time >> 5 & 63, 2 * (time & 31))
    except ValueError:
        return None
