"""From an address in the code to its line of source, by addr2line."""

import re
from pathlib import Path
from posixpath import normpath
from typing import NamedTuple

from gemhex_tools.toolchain.cross import Cross

_ANSWER = re.compile(r"^(.+)\n(.+):([1-9]\d*)(?: \(discriminator \d+\))?$", re.MULTILINE)


class SourceLine(NamedTuple):
    file: str
    number: int
    function: str

    def __str__(self) -> str:
        return f"{self.file}:{self.number}, in {self.function}"


def source_lines(elf: Path, address: int) -> list[SourceLine]:
    """The instruction's own line, then that of each inlined call that led to it."""
    answer, _ = Cross.choose().run(
        "addr2line", "--functions", "--inlines", "--exe", elf.name, hex(address), cwd=elf.parent
    )
    return [
        SourceLine(normpath(file), int(number), function)
        for function, file, number in _ANSWER.findall(answer.decode(errors="replace"))
    ]
