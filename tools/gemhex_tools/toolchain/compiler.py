"""From C and assembly to a checked 68000 memory image."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gemhex_tools.errors import BuildError
from gemhex_tools.paths import TARGETS
from gemhex_tools.program import Symbol
from gemhex_tools.toolchain.checks import check_program
from gemhex_tools.toolchain.cross import Cross
from gemhex_tools.toolchain.debug_files import move_dropped_code_away, symbol_list
from gemhex_tools.toolchain.elf import R_68K_32, Elf, read_elf
from gemhex_tools.toolchain.objects import compile_objects
from gemhex_tools.toolchain.reach import far_functions, is_crowded, write_halves, write_relays
from gemhex_tools.toolchain.strictness import report_warnings

_COMMON_FLAGS = (
    *("-m68000", "-std=gnu11", "-g", "-Wall", "-Wextra", "-fmax-errors=5", "-pipe"),
    *("-ffreestanding", "-fomit-frame-pointer", "-fno-asynchronous-unwind-tables"),
    *("-ffunction-sections", "-fdata-sections", "-Wa,--noexecstack"),
    # Both would join byte accesses into words, which crash a 68000 at an odd address.
    *("-fno-store-merging", "-fno-expensive-optimizations"),
    # With no data among the instructions, the checks can read every one of them.
    "-fno-jump-tables",
)
_MACHINE_FLAGS = {
    # Switch conversion makes tables of pointers, which would need relocating.
    "palm": (
        "-Os",
        "-mpcrel",
        "-ffixed-a5",
        "-fno-tree-switch-conversion",
        "-fno-move-loop-invariants",  # saving the registers for them costs more room
    ),
    "atari": (
        *("-O2", "-fno-pic", "-fno-tree-vectorize", "-fno-strict-aliasing"),
        # The system's variables are at the lowest addresses.
        *("-fno-delete-null-pointer-checks", "--param=min-pagesize=0"),
    ),
}
# These only read and write files. On the ST they too are made small, so that a floppy loads sooner.
_SELDOM_RUN = (
    *("lib/fields.c", "shell/contents.c", "shell/saving.c", "shell/store.c"),
    *("shell/version1.c", "games/*/version1.c"),
)
_LINKER_FLAGS = (
    *("-static", "--gc-sections", "--emit-relocs", "--build-id=none", "--no-warn-rwx-segments"),
    # Go on after an error, because our checks explain the usual ones better.
    "--noinhibit-exec",
)
_ONLY_A_WARNING = re.compile(r": (warning:|NOTE:|in function )")


@dataclass(frozen=True)
class Linked:
    elf: Path
    image: bytes  # code and data, linked at address 0
    bss_size: int
    relocations: tuple[int, ...]  # offsets of the longs that hold an address
    symbols: dict[str, Symbol]
    symbol_list: str  # as text, for a debugger


def link_program(
    machine: str,
    sources: Sequence[Path],
    include_dirs: Sequence[Path],
    work_dir: Path,
) -> Linked:
    """Compile, link and check. Give each program its own `work_dir`: the ELF file stays there."""
    tools = Cross.choose()
    tools.check_versions()
    work_dir = work_dir.resolve()
    work_dir.mkdir(parents=True, exist_ok=True)
    flags = (*_COMMON_FLAGS, *_MACHINE_FLAGS[machine])
    includes, runtime = _resolved([*include_dirs, TARGETS]), TARGETS / "lib" / "runtime.S"
    files = _resolved([*sources, runtime])
    small = [each for each in files if machine == "atari" and any(map(each.match, _SELDOM_RUN))]
    others = [each for each in files if each not in small]
    objects = compile_objects(tools, flags, others, includes, work_dir)
    objects += compile_objects(tools, (*flags, "-Os"), small, includes, work_dir)
    path = work_dir / "program.elf"

    def link(more_objects: Sequence[Path], options: Sequence[str]) -> str:
        script = TARGETS / machine / "link.ld"
        names = (each.relative_to(work_dir) for each in (*objects, *more_objects))
        arguments: list[str | Path] = [*_LINKER_FLAGS, *options, "-T", script, "-o", path, *names]
        return tools.run("ld", *arguments, cwd=work_dir)[1]

    def link_with_relays() -> tuple[str, Elf]:
        complaints, elf, relayed = link([], []), read_elf(path), set[str]()
        # Each relay moves the second half on, which can put a call or a table out of reach.
        while far := far_functions(elf) - relayed:
            relayed |= far
            relays = compile_objects(tools, flags, [write_relays(relayed, work_dir)], [], work_dir)
            complaints = link(relays, [f"--wrap={name}" for name in sorted(relayed)])
            elf = read_elf(path)
        return complaints, elf

    if machine == "palm":
        write_halves(objects, work_dir)
    complaints, elf = link_with_relays()
    if is_crowded(elf):
        write_halves(objects, work_dir, elf)
        complaints, elf = link_with_relays()
    listing, _ = tools.run("objdump", "-d", "-w", "-m", "m68k:68000", path.name, cwd=work_dir)
    check_program(machine, elf, listing.decode(errors="replace"))
    if not all(_ONLY_A_WARNING.search(line) for line in complaints.splitlines()):
        raise BuildError(complaints)
    report_warnings(complaints)
    move_dropped_code_away(path)
    relocations = sorted(each.address for each in elf.relocations if each.kind == R_68K_32)
    return Linked(path, elf.image, elf.bss_size, tuple(relocations), elf.symbols, symbol_list(elf))


def _resolved(paths: Sequence[Path]) -> list[Path]:
    return list(dict.fromkeys(path.resolve() for path in paths))
