"""The 68000 and its memory, of which the program may touch only what it has been given."""

import ctypes
from array import array
from collections import Counter
from itertools import compress
from typing import Any, ClassVar

from gemhex.core.errors import InputError
from gemhex_tools.emulators.palm_standin.guard import (
    Fault,
    Guard,
    Right,
    attach_guard,
    detach_guard,
)
from gemhex_tools.errors import MissingTool
from gemhex_tools.extras import pip_line

MEMORY_SIZE = 0x100000
STUBS = 0x1000  # one word for each exception, which hands control to Python
RETURNED = 256  # the stub after those, to which the program's functions return
SUPERVISOR_STACK = 0x2000
STACK_TOP = 0x8000
STACK_SIZE = 2048  # a real one has about 3.5 KB, of which Palm OS needs the rest
GLOBALS_END = 0x20000
CODE_START = 0x22000
LOANS_START = 0x34000
DIRT = 0xA5
A5 = 13  # among the registers
_NEAR_NULL = 0x1000


class Violation(Exception):
    """The program broke a rule. Whoever catches this knows in which function."""

    def __init__(self, rule: str, offset: int | None = None) -> None:
        super().__init__(rule)
        self.offset = offset  # in the code, if it is not the latest instruction that is to blame


class Machine:
    """machine68k keeps its state in C globals, so a new Machine closes the one before."""

    _open: ClassVar["Machine | None"] = None

    def __init__(self, code: bytes) -> None:
        try:
            import machine68k
        except ImportError:
            raise MissingTool(
                f"the Palm stand-in needs machine68k: {pip_line('machine68k')}"
            ) from None
        if Machine._open:
            Machine._open.close()
        self._core_path: str = machine68k.__file__
        self._core = machine68k.Machine(machine68k.CPUType.M68000, MEMORY_SIZE // 1024)
        Machine._open = self
        self.cpu: Any = self._core.cpu
        self._rights = bytearray(MEMORY_SIZE)
        self._profile = array("Q", [0]) * len(code)
        self._loans: dict[int, int] = {}
        self._next_loan = LOANS_START
        self.guard = Guard(
            rights=ctypes.addressof(ctypes.c_char.from_buffer(self._rights)),
            memory_size=MEMORY_SIZE,
            code_start=CODE_START,
            code_size=len(code),
            stack_limit=STACK_TOP - STACK_SIZE,
            lowest_sp=STACK_TOP,
            offset_started=-1,
        )
        self._load(code)
        attach_guard(self._core_path, self.guard)

    def _load(self, code: bytes) -> None:
        self.ram.clear_block(0, MEMORY_SIZE, DIRT)
        self.ram.set_invalid_func(lambda *access: None)  # the guard reports it
        self.ram.w_block(0, b"".join((STUBS + 2 * n).to_bytes(4) for n in range(RETURNED)))
        self.cpu.pulse_reset()
        self.cpu.execute(1)  # uses up the reset's own cycles
        stub = 0xA000 | self._core.traps.alloc(lambda *where: None)
        self.place(STUBS, stub.to_bytes(2) * (RETURNED + 1), Right.CODE)
        self.place(CODE_START, code, Right.CODE)

    def close(self) -> None:
        if Machine._open is self:
            Machine._open = None
            detach_guard(self._core_path)
            self._core.cleanup()

    def require_open(self) -> None:
        if Machine._open is not self:
            raise InputError("this Palm stand-in is off; a process can run only one at a time")

    @property
    def ram(self) -> Any:
        """Unchecked."""
        self.require_open()
        return self._core.mem

    def allow(self, address: int, size: int, right: Right) -> None:
        self._rights[address : address + size] = bytes([right]) * size

    def place(self, address: int, data: bytes, right: Right) -> None:
        self.ram.w_block(address, data)
        self.allow(address, len(data), right)

    def lend(self, data: bytes) -> int:
        """A read-only copy, at an address not lately used, so that a stale pointer faults."""
        room = len(data) + 16 & ~1
        for _ in range(len(self._loans) + 2):
            address = self._next_loan if self._next_loan + room < MEMORY_SIZE else LOANS_START
            ends = [end for at, end in self._loans.items() if at < address + room and address < end]
            self._next_loan = max(ends, default=address + room)
            if not ends:
                self._loans[address] = address + room
                self.place(address, data, Right.READ_ONLY)
                return address
        raise Violation("too much memory is locked at once")

    def reclaim(self, address: int) -> None:
        self.allow(address, self._loans.pop(address) - address, Right.NO_ACCESS)

    def take_all_back(self) -> None:
        for address in list(self._loans):
            self.reclaim(address)

    def read(self, address: int, size: int, *, aligned: bool = False) -> bytes:
        """On the program's behalf, so with its rights. The same goes for the next two."""
        if aligned and address & 1:
            raise Violation(describe(Fault.ODD_ADDRESS, address))
        if address + size > MEMORY_SIZE or self._rights.find(0, address, address + size) >= 0:
            raise Violation(describe(Fault.BAD_READ, address))
        return bytes(self.ram.r_block(address, size))

    def read_string(self, address: int) -> str:
        text = b""
        while (character := self.read(address + len(text), 1)) != b"\0":
            text += character
        return text.decode("latin-1")

    def write(self, address: int, data: bytes) -> None:
        if address & 1:
            raise Violation(describe(Fault.ODD_ADDRESS, address))
        if self._rights.count(Right.WRITABLE, address, address + len(data)) < len(data):
            raise Violation(describe(Fault.BAD_WRITE, address))
        self.ram.w_block(address, data)

    def record_profile(self) -> None:
        self.guard.profile = self._profile.buffer_info()[0]

    def profile(self) -> Counter[int]:
        cycles = self._profile
        return Counter({at: cycles[at] for at in compress(range(len(cycles)), cycles)})


def describe(fault: Fault, address: int) -> str:
    if fault == Fault.STACK_OVERRUN or (
        fault == Fault.BAD_WRITE and SUPERVISOR_STACK <= address < STACK_TOP - STACK_SIZE
    ):
        return f"stack overrun, beyond {STACK_SIZE} bytes"
    pointer = "NULL" if address < _NEAR_NULL else "wild"
    return {
        Fault.ODD_ADDRESS: "word access at the odd address",
        Fault.BAD_READ: f"{pointer} read at",
        Fault.BAD_WRITE: "write outside the globals and the stack, at",
        Fault.BAD_JUMP: f"{pointer} jump to",
    }[fault] + f" {address:#x}"
