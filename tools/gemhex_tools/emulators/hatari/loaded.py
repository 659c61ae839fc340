"""A program at its place in the ST's memory."""

import struct
from collections.abc import Iterator

from gemhex.core.errors import InputError
from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.emulators.hatari.model import MEMORY_SIZE
from gemhex_tools.emulators.places import STACK_SEARCHED, callers_on, source_of
from gemhex_tools.errors import Crash
from gemhex_tools.program import Program, Symbol

DIRT = b"\xa5"  # odd as an address, and negative as a number
BASEPAGE_SIZE = 256
_MSHRINK_ARGUMENTS = 12
_SUPERVISOR = 0x2000
# During a BIOS call, TOS keeps the return address in a save area of its own.
_SAVE_AREA = ("($4a2)", 46)
_STACKS = (("a7", STACK_SEARCHED), ("usp", STACK_SEARCHED))


def starts_above(address: int | str) -> str:
    """The breakpoint at the Mshrink of start.S, where a0 holds the basepage."""
    lowest = f"${address:x}" if isinstance(address, int) else f'"{address}"'
    return f"pc < ${MEMORY_SIZE:x} && pc > {lowest} && GemdosOpcode = $4a"


class Loaded:
    """Made while the program stands at that breakpoint."""

    def __init__(self, debugger: Debugger, program: Program) -> None:
        self._debugger = debugger
        self.program = program
        self.basepage = debugger.evaluate("a0")
        self.top, self.base, text_size, _, _, bss, bss_size = struct.unpack(
            ">7I", debugger.read(self.basepage + 4, 28)
        )
        self.end = bss + bss_size
        self.text = range(self.base, self.base + text_size)
        if program.path.read_bytes()[2:6] != text_size.to_bytes(4):
            raise Crash(f"another program than {program.path.name} was started")

        stack = self.symbol("program_stack")
        debugger.write(stack.address, DIRT * (stack.size - _MSHRINK_ARGUMENTS))
        start = self.symbol("_start")
        self.quits = f"pc = ${start.address + start.size - 2:x}"
        self.overruns_stack = f"a7 < ${stack.address:x} && sr & ${_SUPERVISOR:x} = 0"
        self.prints = f"GemdosOpcode = 9 && pc > ${self.base:x} && pc < ${MEMORY_SIZE:x}"
        self.starts_child = f"GemdosOpcode = $4b && pc > ${self.base:x} && pc < ${self.end:x}"
        self.runs_own_code = (
            f"pc > ${self.base:x} && pc < ${self.text.stop:x} && sr & ${_SUPERVISOR:x} = 0"
        )

    def symbol(self, name: str) -> Symbol:
        if name not in self.program.symbols:
            raise InputError(f"{self.program.path.name} has no symbol {name}")
        offset, size = self.program.symbols[name]
        return Symbol(self.base + offset, size)

    def reaches(self, function: str) -> str:
        return f"pc = ${self.symbol(function).address:x}"

    def name_at(self, address: int) -> str:
        return self.program.function_at(address - self.base) or f"${address:x}"

    def culprit(self, address: int) -> str:
        """The function at that address, or else the last of ours that made a call."""
        if address in self.text:
            return self.name_at(address)
        for caller in self._callers(address):
            return f"${address:x}, reached from {self.name_at(self.base + caller)}"
        return f"${address:x}"

    def place(self, address: int) -> str:
        """The culprit, in our code also the address as the ELF file counts it, and the source."""
        within = f", at 0x{address - self.base:x} of {self.program.path.name}"
        is_ours = address in self.text
        return self.culprit(address) + (within if is_ours else "") + self.source(address)

    def source(self, address: int, with_callers: bool = True) -> str:
        """While the machine still stands at that address, or else without callers."""
        offset = address - self.base if address in self.text else None
        return source_of(self.program, offset, self._callers(address) if with_callers else ())

    def _callers(self, address: int) -> Iterator[int]:
        for pointer, size in _STACKS if address in self.text else (_SAVE_AREA, *_STACKS):
            if 0 < (top := self._debugger.evaluate(pointer)) < MEMORY_SIZE:
                stack = self._debugger.read(top, min(size, MEMORY_SIZE - top))
                yield from callers_on(stack, self.program, self.base, self._debugger.read)
