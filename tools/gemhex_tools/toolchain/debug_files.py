"""What a debugger gets of a linked program."""

import io
import re
import struct
from pathlib import Path

from elftools.elf.elffile import ELFFile

from gemhex_tools.toolchain.elf import Elf

NOWHERE = 0x70000000  # the address of code that the linker dropped
_RELOCATION = struct.Struct(">II4x")
_LONGEST_NAME = 32  # that Hatari 2.4 reads


def move_dropped_code_away(elf: Path) -> None:
    """ld keeps the lines of a function that it drops, and lists them at address 0.

    Our code starts there too, and would be taken for that function. Each such address has an
    empty relocation.
    """
    data = bytearray(elf.read_bytes())
    file = ELFFile(io.BytesIO(data))
    for table in file.iter_sections("SHT_RELA"):
        if table.name.startswith(".rela.debug_"):
            start = file.get_section(table["sh_info"])["sh_offset"]
            for offset, info in _RELOCATION.iter_unpack(table.data()):
                if not info:
                    struct.pack_into(">I", data, start + offset, NOWHERE)
    elf.write_bytes(data)


def symbol_list(elf: Elf) -> str:
    """In nm's format, which Hatari loads, and with names that can stand in its expressions."""
    code = [span for name, span in elf.sections.items() if name.startswith(".text")]
    lines: dict[str, str] = {}
    for name, (address, _) in elf.symbols.items():
        kind = "T" if any(address in span for span in code) else "D"
        plain = re.sub(r"\W", "_", name, flags=re.ASCII)[:_LONGEST_NAME]
        if not name.startswith("__bss_"):  # the linker's marks would hide a variable
            lines.setdefault(plain, f"{address:08x} {kind} {plain}\n")
    return "".join(sorted(lines.values()))
