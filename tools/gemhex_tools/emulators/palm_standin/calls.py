"""How a manager's method becomes a Palm OS call, and the handles that managers give out."""

import inspect
import struct
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.emulators.palm_standin.machine import Machine, Violation

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., Any])
# A call that may sleep is a generator. It yields whenever it has to wait for input or time.
Sleeping = Generator[None, None, T]


@dataclass(frozen=True)
class Call:
    trap: Trap
    arguments: struct.Struct
    result: str  # struct's letter for its size in d0, "P" for a pointer in a0, or "" for none
    since: int
    sleeps: bool


def call(
    trap: Trap, arguments: str = "", result: str = "", since: int = 0x0100
) -> Callable[[Method], Method]:
    """`arguments` is in struct's notation. A byte on the stack is followed by a pad byte."""

    def mark(method: Method) -> Method:
        layout, sleeps = struct.Struct(f">{arguments}"), inspect.isgeneratorfunction(method)
        vars(method)["call"] = Call(trap, layout, result, since, sleeps)
        return method

    return mark


def calls_of(manager: object) -> Iterator[tuple[Call, Callable[..., Any]]]:
    for name, member in vars(type(manager)).items():
        if isinstance(described := getattr(member, "call", None), Call):
            yield described, getattr(manager, name)


class Handles(Generic[T]):
    """Pointers that lead nowhere if the program follows them. None is given out twice in a row."""

    _SPACE = 0x100000

    def __init__(self, machine: Machine, kind: str, first: int) -> None:
        self._machine, self._kind = machine, kind
        self._numbers = (first + 2 * n % self._SPACE for n in count())
        self._live: dict[int, tuple[T, int]] = {}

    def add(self, thing: T) -> int:
        handle = next(number for number in self._numbers if number not in self._live)
        self._live[handle] = thing, self._machine.guard.offset
        return handle

    def __getitem__(self, handle: int) -> T:
        if handle not in self._live:
            raise Violation(f"{handle:#x} is not {self._kind}")
        return self._live[handle][0]

    def __iter__(self) -> Iterator[T]:
        return (thing for thing, _ in self._live.values())

    def remove(self, handle: int) -> None:
        del self._live[handle]

    def check_none_left(self, complaint: str) -> None:
        for _, offset in self._live.values():
            raise Violation(complaint, offset)


class Heap:
    """An estimate of the dynamic heap that the program costs."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.used = self.peak = 0

    def has_room(self, size: int) -> bool:
        return self.used + size <= self.size

    def take(self, size: int) -> None:
        if not self.has_room(size):
            raise Violation(f"the dynamic heap of {self.size:,} bytes is full")
        self.used += size
        self.peak = max(self.peak, self.used)

    def give_back(self, size: int) -> None:
        self.used -= size
