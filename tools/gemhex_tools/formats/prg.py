"""Atari ST programs: PRG, TOS and TTP files share one format."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from construct import Const, Default, Int16ub, Int32ub, Struct

from gemhex.core.errors import InputError
from gemhex_tools.formats.binary import build, parse

MAGIC = b"\x60\x1a"
MOST_RELOCATIONS = 1_000_000

_HEADER = Struct(
    "magic" / Const(MAGIC),
    "text_size" / Int32ub,
    "data_size" / Int32ub,
    "bss_size" / Int32ub,
    "symbols_size" / Int32ub,
    "reserved" / Default(Int32ub, 0),
    "flags" / Int32ub,
    "absolute" / Int16ub,
)
HEADER_SIZE = _HEADER.sizeof()
# The relocation table is a long offset, then a byte for the distance to each next one.
_END, _SKIP, _SKIP_DISTANCE = 0, 1, 254
_STEP = re.compile(rb"[^\x01]")


@dataclass
class Prg:
    text: bytes
    data: bytes = b""
    bss_size: int = 0
    relocations: tuple[int, ...] = ()  # offsets from the start of the text, rising
    symbol_table: bytes = b""
    flags: int = 0
    absolute: bool = False  # has no relocation table
    trailing: bytes = b""
    warnings: list[str] = field(default_factory=list, compare=False)


def write_prg(program: Prg) -> bytes:
    header = {
        "text_size": len(program.text),
        "data_size": len(program.data),
        "bss_size": program.bss_size,
        "symbols_size": len(program.symbol_table),
        "flags": program.flags,
        "absolute": int(program.absolute),
    }
    body = program.text + program.data + program.symbol_table
    table = b"" if program.absolute else _relocation_table(program)
    return build(_HEADER, header, "an Atari program") + body + table + program.trailing


def _relocation_table(program: Prg) -> bytes:
    offsets = program.relocations
    if not offsets:
        return bytes(4)
    last = len(program.text) + len(program.data) - 4
    for before, offset in pairwise((0, *offsets)):
        if offset % 2 or not before < offset <= last:
            raise InputError(f"the relocation at {offset} is odd, out of order or out of range")
    table = bytearray(Int32ub.build(offsets[0]))
    for before, offset in pairwise(offsets):
        skips, rest = divmod(offset - before - 1, _SKIP_DISTANCE)
        table += bytes([_SKIP] * skips + [rest + 1])
    return bytes(table) + bytes([_END])


def read_prg(data: bytes) -> Prg:
    if not data.startswith(MAGIC):
        raise InputError("an Atari program starts with the bytes 60 1A")
    header = parse(_HEADER, data, "the Atari program header")
    text_start = HEADER_SIZE
    data_start = text_start + header.text_size
    symbols_start = data_start + header.data_size
    table_start = symbols_start + header.symbols_size
    if symbols_start > len(data):
        raise InputError(
            f"the Atari program is cut short: it has {len(data)} bytes, "
            f"and its header claims {symbols_start}"
        )
    program = Prg(
        data[text_start:data_start],
        data[data_start:symbols_start],
        header.bss_size,
        symbol_table=data[symbols_start:table_start],
        flags=header.flags,
        absolute=bool(header.absolute),
    )
    if table_start > len(data):
        program.warnings.append("the symbol table is cut short")
    elif program.absolute:
        program.trailing = data[table_start:]
    else:
        _read_relocations(program, data[table_start:])
    if program.trailing:
        program.warnings.append(f"{len(program.trailing)} bytes follow the end of the program")
    return program


def _read_relocations(program: Prg, table: bytes) -> None:
    if len(table) < 4:
        program.warnings.append(f"the relocation table is {'cut short' if table else 'missing'}")
        return
    offset = Int32ub.parse(table)
    if not offset:
        program.trailing = table[4:]
        return
    steps, end, program.trailing = table[4:].partition(bytes([_END]))
    if not end:
        program.warnings.append("the relocation table is cut short")
    if len(steps) - steps.count(_SKIP) >= MOST_RELOCATIONS:
        raise InputError(f"the Atari program has over {MOST_RELOCATIONS:,} relocations")
    offsets = [offset]
    position = 0
    for step in _STEP.finditer(steps):
        offset += (step.start() - position) * _SKIP_DISTANCE + step[0][0]
        offsets.append(offset)
        position = step.end()
    last = len(program.text) + len(program.data) - 4
    program.relocations = tuple(each for each in offsets if each <= last and each % 2 == 0)
    if ignored := len(offsets) - len(program.relocations):
        program.warnings.append(f"{ignored} relocations are odd or outside the program")
