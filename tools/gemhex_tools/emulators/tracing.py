"""A system call, as a stand-in notes it."""

from dataclasses import dataclass

_ADDRESSES_FROM = 0x1000


@dataclass
class SystemCall:
    name: str
    arguments: str
    offset: int  # of its instruction, in the code
    result: str = ""  # once it has returned
    polls: bool = False  # an idle program makes it all the time


def number(value: int) -> str:
    return hex(value) if value >= _ADDRESSES_FROM else str(value)


def quoted(text: bytes) -> str:
    return repr(text)[1:]
