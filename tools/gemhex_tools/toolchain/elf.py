"""What the build needs from a linked ELF file."""

import io
import struct
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from gemhex_tools.program import Symbol

R_68K_32, R_68K_16, R_68K_8, R_68K_PC16 = 1, 2, 3, 5
_STT_SECTION, _STT_FILE = 3, 4
_SHN_UNDEF, _SHN_ABS = 0, 0xFFF1
_STB_LOCAL = 0
# pyelftools takes a tenth of a millisecond for each entry of a table, so we unpack those.
_SYMBOL = struct.Struct(">IIIBxH")
_RELOCATION = struct.Struct(">IIi")


class Relocation(NamedTuple):
    address: int
    kind: int
    target: str
    defined: bool
    value: int  # the address that it stands for


@dataclass(frozen=True)
class Elf:
    image: bytes  # all that is loaded, from address 0
    bss_size: int
    sections: dict[str, range]
    relocations: list[Relocation]
    symbols: dict[str, Symbol]

    def name_at(self, address: int) -> str:
        """The function or object that holds an address, or else the last label before it."""
        before = [
            (address < symbol.address + symbol.size, symbol.address, name)
            for name, symbol in self.symbols.items()
            if symbol.address <= address
        ]
        return max(before)[2] if before else f"address {address:#x}"


class _Entry(NamedTuple):
    name: str
    symbol: Symbol
    kind: int
    local: bool
    section: int


def read_symbols(elf: Path) -> dict[str, Symbol]:
    """Functions, objects and assembly labels, static ones too.

    gcc's `name.isra.0` is listed as `name` unless that is ambiguous. Where statics share a name,
    all but the first are `name@file.c`; a global always has the plain name.
    """
    return _name_symbols(_entries(ELFFile(io.BytesIO(elf.read_bytes()))))


def code_sections(path: Path) -> dict[str, int]:
    """Of an object file, with their sizes."""
    return _code_sections(path.read_bytes())


@lru_cache(maxsize=256)
def _code_sections(data: bytes) -> dict[str, int]:
    """Reading them is slow, and each attempt to link asks again, as does a lite build."""
    sections = ELFFile(io.BytesIO(data)).iter_sections("SHT_PROGBITS")
    return {s.name: s["sh_size"] for s in sections if s["sh_flags"] & SH_FLAGS.SHF_EXECINSTR}


def read_elf(elf: Path) -> Elf:
    file = ELFFile(io.BytesIO(elf.read_bytes()))
    entries = _entries(file)
    image = bytearray()
    sections = {}
    relocations = []
    for section in file.iter_sections():
        start, size = section["sh_addr"], section["sh_size"]
        if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and size:
            sections[section.name] = range(start, start + size)
            if section["sh_type"] != "SHT_NOBITS":
                image += bytes(start - len(image)) + section.data()
        elif section["sh_type"] == "SHT_RELA" and section.name.removeprefix(".rela") in sections:
            for address, info, addend in _RELOCATION.iter_unpack(section.data()):
                target = entries[info >> 8]
                if info >> 8 and target.section != _SHN_ABS:
                    defined = target.section != _SHN_UNDEF
                    value = target.symbol.address + addend
                    relocations.append(
                        Relocation(address, info & 0xFF, target.name, defined, value)
                    )
    end = max((section.stop for section in sections.values()), default=0)
    return Elf(bytes(image), end - len(image), sections, relocations, _name_symbols(entries))


def _entries(file: ELFFile) -> list[_Entry]:
    table = next(file.iter_sections("SHT_SYMTAB"))
    names = file.get_section(table["sh_link"]).data()
    return [
        _Entry(
            names[name : names.index(0, name)].decode(errors="replace"),
            Symbol(address, size),
            info & 15,
            info >> 4 == _STB_LOCAL,
            section,
        )
        for name, address, size, info, section in _SYMBOL.iter_unpack(table.data())
    ]


def _name_symbols(entries: list[_Entry]) -> dict[str, Symbol]:
    placed = []
    file = ""
    for entry in entries:
        if entry.kind == _STT_FILE:
            file = entry.name
        elif entry.kind != _STT_SECTION and entry.section not in (_SHN_UNDEF, _SHN_ABS):
            placed.append((entry, file))
    stems = Counter(entry.name.partition(".")[0] for entry, _ in placed)
    symbols: dict[str, Symbol] = {}
    for entry, file in sorted(placed, key=lambda pair: pair[0].local):
        stem = entry.name.partition(".")[0]
        name = stem if stem and stems[stem] == 1 else entry.name
        while name in symbols:
            name += f"@{file}"
        symbols[name] = entry.symbol
    return symbols
