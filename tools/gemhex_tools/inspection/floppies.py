"""The facts and the parts of a floppy image."""

from gemhex_tools.formats.floppy_reader import Entry, read_disk, walk
from gemhex_tools.formats.msa import read_msa
from gemhex_tools.inspection.contents import Contents, DiskFile, Facts, Folder, Row


def plain_image(data: bytes) -> Contents:
    disk = read_disk(data)
    facts: Facts = {
        "format": "Atari floppy image",
        "size": len(data),
        "sides": disk.sides,
        "tracks": disk.tracks,
        "sectors_per_track": disk.track_sectors,
        "bootable": disk.bootable,
        "label": disk.label,
        "files": [_row(path, entry) for path, entry in walk(disk.entries)],
    }
    return Contents(facts, [_part(entry) for entry in disk.entries], disk.warnings)


def msa_image(data: bytes) -> Contents:
    unpacked = read_msa(data)
    contents = plain_image(unpacked.image)
    contents.facts |= {"format": "Atari MSA floppy image", "size": len(data)}
    contents.warnings[:0] = unpacked.warnings
    return contents


def _row(path: str, entry: Entry) -> Row:
    is_folder = isinstance(entry.content, list)
    return {
        "name": path + "/" if is_folder else path,
        "size": 0 if is_folder else len(entry.content),
        "modified": entry.modified.isoformat(" ") if entry.modified else None,
    }


def _part(entry: Entry) -> DiskFile | Folder:
    if isinstance(entry.content, list):
        return Folder(entry.name, [_part(each) for each in entry.content])
    return DiskFile(entry.name, entry.content)
