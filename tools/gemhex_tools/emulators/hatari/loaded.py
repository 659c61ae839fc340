"""A program at its place in the ST's memory."""

import struct

from gemhex.core.errors import InputError
from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.emulators.hatari.model import MEMORY_SIZE
from gemhex_tools.errors import Crash
from gemhex_tools.program import Program, Symbol

DIRT = b"\xa5"  # odd as an address, and negative as a number
BASEPAGE_SIZE = 256
_MSHRINK_ARGUMENTS = 12
_SUPERVISOR = 0x2000
_JSR_ABSOLUTE, _BSR_WORD = 0x4EB9, 0x6100


def starts_above(address: int) -> str:
    """The breakpoint at the Mshrink of start.S, where a0 holds the basepage."""
    return f"pc < ${MEMORY_SIZE:x} && pc > ${address:x} && GemdosOpcode = $4a"


class Loaded:
    """Made while the program stands at that breakpoint."""

    def __init__(self, debugger: Debugger, program: Program) -> None:
        self._debugger = debugger
        self.program = program
        self.basepage = debugger.evaluate("a0")
        self.base, text_size, _, _, bss, bss_size = struct.unpack(
            ">6I", debugger.read(self.basepage + 8, 24)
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
        for register in ("a7", "usp"):
            top = self._debugger.evaluate(register)
            if 0 < top < MEMORY_SIZE and (caller := self._caller_on_stack(top)):
                return f"${address:x}, reached from {self.name_at(caller)}"
        return f"${address:x}"

    def place(self, address: int) -> str:
        """The culprit, and in our code also the address, as the ELF file counts it."""
        within = f", at 0x{address - self.base:x} of {self.program.path.name}"
        return self.culprit(address) + within * (address in self.text)

    def _caller_on_stack(self, top: int) -> int | None:
        stack = self._debugger.read(top, min(512, MEMORY_SIZE - top))
        for offset in range(0, len(stack) - 3, 2):
            candidate = int.from_bytes(stack[offset : offset + 4])
            if candidate in self.text and self._follows_call(candidate):
                return candidate - 2
        return None

    def _follows_call(self, address: int) -> bool:
        words: tuple[int, ...] = struct.unpack(">3H", self._debugger.read(address - 6, 6))
        third, second, last = words
        trap, jsr_register, bsr_short = last >> 4 == 0x4E4, last >> 3 == 0x9D2, last >> 8 == 0x61
        return trap or jsr_register or bsr_short or second == _BSR_WORD or third == _JSR_ABSOLUTE
