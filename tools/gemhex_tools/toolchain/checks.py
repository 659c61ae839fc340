"""What the compiler accepts but the machine would not."""

from collections.abc import Iterator

from gemhex_tools.errors import BuildError
from gemhex_tools.toolchain import instructions
from gemhex_tools.toolchain.elf import R_68K_8, R_68K_16, R_68K_32, Elf
from gemhex_tools.toolchain.reach import REACH, out_of_reach

PALM_CODE_LIMIT = 65_000  # a resource must fit in a chunk of 64 KB


def check_program(machine: str, elf: Elf, listing: str) -> None:
    """Raise BuildError with one line for each fault."""
    faults = [
        *_entry_faults(elf),
        *_undefined_symbols(elf),
        *_instruction_faults(elf, listing),
        *(_palm_faults(elf) if machine == "palm" else _atari_faults(elf)),
    ]
    if faults:
        raise BuildError("\n".join(dict.fromkeys(faults)))


def _entry_faults(elf: Elf) -> Iterator[str]:
    if "_start" not in elf.symbols or elf.symbols["_start"].address != 0:
        yield "_start: must come first, in the section .text.start"


def _undefined_symbols(elf: Elf) -> Iterator[str]:
    for relocation in elf.relocations:
        if not relocation.defined:
            yield f"{elf.name_at(relocation.address)}: uses the undefined {relocation.target}"


def _instruction_faults(elf: Elf, listing: str) -> Iterator[str]:
    # After one fault the listing may be out of step, so report only the first of a function.
    first: dict[str, str] = {}
    for address, fault in instructions.faults(listing):
        first.setdefault(elf.name_at(address), f"at {address:#x}, {fault}")
    return (f"{function}: {fault}" for function, fault in first.items())


def _palm_faults(elf: Elf) -> Iterator[str]:
    for relocation in elf.relocations:
        if relocation.kind in (R_68K_32, R_68K_16, R_68K_8):
            yield (
                f"{elf.name_at(relocation.address)}: holds an absolute address, "
                "which Palm OS does not relocate"
            )
    for section, span in elf.sections.items():
        if section not in (".text", ".rodata", ".text.second"):
            names = [name for name, symbol in elf.symbols.items() if symbol.address in span]
            for name in names or [section]:
                yield f"{name}: is a writable global, but Palm OS keeps code write-protected"
    if len(elf.image) > PALM_CODE_LIMIT:
        name = max(elf.symbols, key=lambda name: elf.symbols[name].size)
        yield (
            f"{name}: at {elf.symbols[name].size} bytes, is the largest part of "
            f"{len(elf.image)} bytes of code; the limit on the Palm is {PALM_CODE_LIMIT}"
        )
        return
    for far in out_of_reach(elf):
        yield (
            f"{elf.name_at(far.address)}: is over {REACH} bytes from {elf.name_at(far.value)}; "
            "the Palm's tables and half of the code that reads them must fit into that"
        )


def _atari_faults(elf: Elf) -> Iterator[str]:
    for address, kind, *_ in elf.relocations:
        if kind in (R_68K_16, R_68K_8) or (kind == R_68K_32 and address % 2):
            yield f"{elf.name_at(address)}: holds an address that is not a long at an even offset"
