"""More than 32 KB of code that is not relocated, although a 68000 reaches only that far.

The tables go in the middle, and if need be the functions that read them next to them.
A call from one end to the other goes through a relay beside them.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from gemhex_tools.toolchain.elf import R_68K_PC16, Elf, Relocation, code_sections

REACH = 32 * 1024


def write_halves(objects: Sequence[Path], work_dir: Path, inmost: Collection[str] = ()) -> None:
    """The lists that the linker script includes. The `inmost` functions lie next to the tables."""
    sections = {path: code_sections(path) for path in objects}
    total, before = sum(sum(each.values()) for each in sections.values()), 0
    first: list[tuple[bool, str]] = []
    second: list[tuple[bool, str]] = []
    for path, sizes in sections.items():
        half = first if 2 * before < total else second
        before += sum(sizes.values())
        for name in sizes:
            is_inmost = f"{name}..".split(".")[2] in inmost
            half.append((is_inmost, f'"{path.relative_to(work_dir)}"({name})\n'))
    first.sort(key=lambda line: line[0])
    second.sort(key=lambda line: not line[0])
    for name, half in (("first_half.ld", first), ("second_half.ld", second)):
        (work_dir / name).write_text("".join(text for _, text in half))


def table_readers(elf: Elf) -> set[str]:
    """All of them if one is out of its table's reach, and otherwise none."""
    tables = elf.sections.get(".rodata", range(0))
    if not any(each.value in tables for each in out_of_reach(elf)):
        return set()
    readers = (elf.name_at(each.address) for each in elf.relocations if each.value in tables)
    return {re.split("[.@]", name)[0] for name in readers}


def out_of_reach(elf: Elf) -> Iterator[Relocation]:
    for each in elf.relocations:
        if (
            each.kind == R_68K_PC16
            and each.defined
            and not -REACH <= each.value - each.address < REACH
        ):
            yield each


def far_functions(elf: Elf) -> set[str]:
    tables = elf.sections.get(".rodata", range(0))
    return {each.target for each in out_of_reach(elf) if each.value not in tables} & set(
        elf.symbols
    )


def write_relays(functions: Collection[str], work_dir: Path) -> Path:
    """Assembly for the linker's --wrap."""
    relays = "".join(
        f".globl __wrap_{name}\n__wrap_{name}: bra.w __real_{name}\n.size __wrap_{name}, 4\n"
        for name in sorted(functions)
    )
    (path := work_dir / "relays.S").write_text(f'.section .text.relay, "ax"\n{relays}')
    return path
