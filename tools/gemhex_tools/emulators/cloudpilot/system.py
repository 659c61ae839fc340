"""What a driver needs of a real Palm OS, on either processor."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, NoReturn

from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.emulators.places import STACK_SEARCHED, callers_on, source_of
from gemhex_tools.errors import Crash
from gemhex_tools.program import Program

TRAP_15 = b"\x4e\x4f"
_OPENING_SIZE = 128


@dataclass(frozen=True)
class Buffer:
    """An argument that is passed by address. What it holds afterwards is in the Result."""

    data: bytes


class Result(NamedTuple):
    d0: int
    a0: int
    buffers: list[bytes]

    @property
    def word(self) -> int:
        return self.d0 & 0xFFFF


def byte(value: int) -> bytes:
    return bytes([value, 0])


def word(value: int) -> bytes:
    return (value & 0xFFFF).to_bytes(2)


def long(value: int) -> bytes:
    return (value & 0xFFFFFFFF).to_bytes(4)


class System(ABC):
    def __init__(self, program: Program, code: bytes) -> None:
        self.globals_end: int | None = None  # A5, while the program runs
        self._program, self._code = program, code
        self._code_address: int | None = None

    @abstractmethod
    def read(self, address: int, size: int) -> bytes: ...

    @abstractmethod
    def write(self, address: int, data: bytes) -> None: ...

    @abstractmethod
    def call(self, trap: Trap, *arguments: bytes | Buffer) -> Result: ...

    @abstractmethod
    def run_until_idle(self, pen_is_down: bool) -> None: ...

    def _push(
        self, top: int, arguments: tuple[bytes | Buffer, ...]
    ) -> tuple[int, list[tuple[int, int]]]:
        """Returns the stack pointer, and the address and size of each buffer."""
        pushed, buffers = b"", []
        for argument in arguments:
            if isinstance(argument, Buffer):
                top = (top - len(argument.data)) & ~3
                self.write(top, argument.data)
                buffers.append((top, len(argument.data)))
            pushed += long(top) if isinstance(argument, Buffer) else argument
        self.write(top - len(pushed), pushed)
        return top - len(pushed), buffers

    def _sites(self, trap: Trap) -> list[int]:
        """Where the program makes that call."""
        call = TRAP_15 + word(trap)
        return [at for at in range(0, len(self._code), 2) if self._code.startswith(call, at)]

    def _offset_of(self, address: int) -> int | None:
        """In the program's code."""
        start = self._code_address
        return address - start if start and 0 <= address - start < len(self._code) else None

    def _blame(self, what: str, address: int, stack_pointer: int) -> NoReturn:
        """The instruction at that address, or else the last call that the program made."""
        self.globals_end = None
        callers: list[int] = []
        if self._code_address:
            stack = self.read(stack_pointer, STACK_SEARCHED)
            callers += callers_on(stack, self._program, self._code_address, self.read)
        offset = self._offset_of(address)
        nearest = callers if offset is None else [offset]
        name = self._program.function_at(nearest[0]) if nearest else None
        source = source_of(self._program, offset, callers)
        raise Crash(f"{what} in {name or 'Palm OS'}{source}")

    def _program_is_at(self, address: int) -> bool:
        opening = self._code[:_OPENING_SIZE]
        return address >= 0 and self.read(address, len(opening)) == opening
