"""The end of a crash's message: where in the source it happened."""

import re
from collections.abc import Callable, Iterable, Iterator

from gemhex_tools.errors import BuildError, MissingTool
from gemhex_tools.program import Program
from gemhex_tools.toolchain.source_lines import SourceLine, source_lines

STACK_SEARCHED = 1024
# The three words before a return address: jsr to a long; jsr, bsr or a Palm OS call with a word;
# or a trap, jsr through a register, or short bsr.
_CALL = re.compile("4eb9.{8}|.{4}(4eba|6100|4e4f).{4}|.{8}(4e4.|4e9[0-7]|61..)")


def callers_on(
    stack: bytes, program: Program, start: int, read: Callable[[int, int], bytes]
) -> Iterator[int]:
    """The offset of each call whose return address is there. The code is at `start`."""
    for at in range(0, len(stack) - 3, 2):
        address = int.from_bytes(stack[at : at + 4])
        is_ours = address % 2 == 0 and program.function_at(address - 2 - start)
        if is_ours and _CALL.fullmatch(read(address - 6, 6).hex()):
            yield address - 2 - start


def source_of(program: Program, offset: int | None, callers: Iterable[int] = ()) -> str:
    """Indented lines, each after a line break. The offset is None outside the program's code.

    Assembly such as memset is rarely at fault itself, so its callers follow, up to one in C.
    Further up, the stack also holds return addresses that are stale.
    """
    text, callers = "", iter(callers)
    try:
        lines = [] if offset is None else source_lines(program.elf, offset)
        text += _chain("at", lines)
        while _needs_caller(lines) and (caller := next(callers, None)) is not None:
            lines = source_lines(program.elf, caller)
            text += _chain("called from", lines)
    except (MissingTool, BuildError) as error:  # must not hide the crash
        text += f"\n  no source line: {error}"
    return text


def _needs_caller(lines: list[SourceLine]) -> bool:
    return not lines or lines[-1].file.endswith(".S")


def _chain(first: str, lines: list[SourceLine]) -> str:
    return "".join(f"\n  {'inlined at' if n else first} {line}" for n, line in enumerate(lines))
