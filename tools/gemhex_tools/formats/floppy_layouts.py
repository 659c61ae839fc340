"""The bytes of a FAT12 file system, as TOS has it: with none of DOS's signatures."""

from construct import Bytes, Int8ul, Int16ul, Int32ul, Padded, Padding, Struct

SECTOR = 512
FIRST_CLUSTER = 2
LABEL, FOLDER = 0x08, 0x10
FIRST_YEAR = 1980

BOOT_SECTOR = Padded(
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
ENTRY = Struct(
    "stem" / Bytes(8),
    "extension" / Bytes(3),
    "attributes" / Int8ul,
    Padding(10),
    "time" / Int16ul,
    "date" / Int16ul,
    "cluster" / Int16ul,
    "size" / Int32ul,
)
ENTRY_SIZE = ENTRY.sizeof()


def is_bootable(sector: bytes) -> bool:
    """TOS runs a boot sector whose words have a certain sum."""
    return (sum(sector[::2]) * 256 + sum(sector[1::2])) & 0xFFFF == 0x1234
