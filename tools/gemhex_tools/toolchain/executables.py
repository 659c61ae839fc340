"""Wrapping linked code as the file that each system loads."""

import struct
from collections.abc import Sequence

from gemhex_tools.formats.palm_database import (
    Attribute,
    Database,
    Resource,
    write_database,
)
from gemhex_tools.formats.prg import Prg, write_prg
from gemhex_tools.toolchain.compiler import Linked

# `code 0` is inherited from the Macintosh: sizes around A5, then a jump table with one entry.
_ABOVE_A5, _JUMP_TABLE_OFFSET = 0x28, 0x20
_JUMP_TABLE = bytes.fromhex("0000 3f3c 0001 a9f0")
# Three empty runs of initial values, then six empty relocation tables.
_NO_INITIAL_DATA = struct.pack(">I39x", 19)
_PRIORITY, _STACK_SIZE, _HEAP_SIZE = 30, 4096, 4096
# The system calls our handlers while any program runs, so MiNT must not protect their memory.
_FAST_LOAD, _GLOBAL_MEMORY = 0x01, 0x10


def prg_file(linked: Linked) -> bytes:
    return write_prg(
        Prg(
            linked.image,
            bss_size=linked.bss_size,
            relocations=linked.relocations,
            flags=_FAST_LOAD | _GLOBAL_MEMORY,
        )
    )


def prc_file(
    linked: Linked, name: str, creator: str, globals_size: int, resources: Sequence[Resource]
) -> bytes:
    """An application with `globals_size` zeroed bytes just below A5."""
    below_a5 = globals_size + globals_size % 2
    sizes = struct.pack(">4I", _ABOVE_A5, below_a5, len(_JUMP_TABLE), _JUMP_TABLE_OFFSET)
    program = [
        Resource("code", 0, sizes + _JUMP_TABLE),
        Resource("code", 1, linked.image),
        Resource("data", 0, _NO_INITIAL_DATA),
        Resource("pref", 0, struct.pack(">HII", _PRIORITY, _STACK_SIZE, _HEAP_SIZE)),
    ]
    attributes = Attribute.RESOURCES | Attribute.BACKUP
    return write_database(Database(name, "appl", creator, attributes, [*program, *resources]))
