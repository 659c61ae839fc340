"""More than 32 KB of code that is not relocated, although a 68000 reaches only that far.

The tables go in the middle, and if need be the functions that read them next to them.
A call from one end to the other goes through a relay beside them.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from gemhex_tools.toolchain.elf import R_68K_PC16, Elf, Relocation, code_sections

REACH = 32 * 1024
_RELAY_ROOM = 512


def write_halves(objects: Sequence[Path], work_dir: Path, crowded: Elf | None = None) -> None:
    """The lists that the linker script includes.

    After a `crowded` attempt, the functions that read tables lie next to them, and the first half
    is short enough to reach across them to the relays.
    """
    inmost = _table_readers(crowded) if crowded else set()
    room = REACH - _RELAY_ROOM - (len(_tables(crowded)) if crowded else 0)
    sections = {path: code_sections(path) for path in objects}
    total, before = sum(sum(each.values()) for each in sections.values()), 0
    first: list[tuple[bool, str]] = []
    second: list[tuple[bool, str]] = []
    for path, sizes in sections.items():
        after = before + sum(sizes.values())
        half, before = first if 2 * before < total and after <= room else second, after
        for name in sizes:
            is_inmost = f"{name}..".split(".")[2] in inmost
            half.append((is_inmost, f'"{path.relative_to(work_dir)}"({name})\n'))
    first.sort(key=lambda line: line[0])
    second.sort(key=lambda line: not line[0])
    for name, half in (("first_half.ld", first), ("second_half.ld", second)):
        (work_dir / name).write_text("".join(text for _, text in half))


def _tables(elf: Elf) -> range:
    return elf.sections.get(".rodata", range(0))


def is_crowded(elf: Elf) -> bool:
    """Whether relays alone may not bring everything within reach."""
    tables, far = _tables(elf), list(out_of_reach(elf))
    return any(each.value in tables or tables.stop > REACH - _RELAY_ROOM for each in far)


def _table_readers(elf: Elf) -> set[str]:
    tables = _tables(elf)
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
    far = {each.target for each in out_of_reach(elf) if each.value not in _tables(elf)}
    return far & set(elf.symbols)


def write_relays(functions: Collection[str], work_dir: Path) -> Path:
    """Assembly for the linker's --wrap."""
    relays = "".join(
        f".globl __wrap_{name}\n__wrap_{name}: bra.w __real_{name}\n.size __wrap_{name}, 4\n"
        for name in sorted(functions)
    )
    (path := work_dir / "relays.S").write_text(f'.section .text.relay, "ax"\n{relays}')
    return path
