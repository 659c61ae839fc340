"""What a driver needs of a real Palm OS, on either processor."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from gemhex_tools.emulators.palm.traps import Trap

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
    def __init__(self, code: bytes) -> None:
        self.globals_end: int | None = None  # A5, while the program runs
        self._code = code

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

    def _program_is_at(self, address: int) -> bool:
        opening = self._code[:_OPENING_SIZE]
        return address >= 0 and self.read(address, len(opening)) == opening
