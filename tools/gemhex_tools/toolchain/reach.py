"""More than 32 KB of code that is not relocated, although a 68000 reaches only that far.

The tables go in the middle. A call from one end to the other goes through a relay beside them.
"""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from gemhex_tools.toolchain.elf import R_68K_PC16, Elf, Relocation, code_size

REACH = 32 * 1024


def write_first_half(objects: Sequence[Path], work_dir: Path) -> None:
    """The list that the linker script includes."""
    sizes = [code_size(path) for path in objects]
    half = [path for index, path in enumerate(objects) if 2 * sum(sizes[:index]) < sum(sizes)]
    lines = (f'"{path.relative_to(work_dir)}"(.text .text.*)\n' for path in half)
    (work_dir / "first_half.ld").write_text("".join(lines))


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
