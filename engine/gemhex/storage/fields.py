"""The payload of a stored file: named fields, which a reader may lack or not know.

A field is a name, and data: a number, a text, bytes, or a group of further fields.
"""

from collections.abc import Iterator, Mapping, Sequence

from construct import (
    ConstructError,
    GreedyBytes,
    GreedyRange,
    Int8ub,
    Int16ub,
    Prefixed,
    Terminated,
)
from construct import Sequence as Row

from gemhex.core.charset import decode, encode
from gemhex.core.errors import InputError

NUMBER_SIZE = 4
LARGEST_NUMBER = 0xFFFFFFFF

# A list repeats its field, and None leaves it out.
Field = int | str | bytes | Mapping[str, "Field"] | Sequence["Field"] | None
Group = dict[str, Field]

_FIELD = Row(Prefixed(Int8ub, GreedyBytes), Prefixed(Int16ub, GreedyBytes))
_GROUP = Row(GreedyRange(_FIELD), Terminated)


def write_fields(group: Mapping[str, Field]) -> bytes:
    return b"".join(
        _FIELD.build([name.encode(), data])
        for name, field in group.items()
        for data in _data(field)
    )


def _data(field: Field) -> Iterator[bytes]:
    if isinstance(field, int):
        yield field.to_bytes(NUMBER_SIZE)
    elif isinstance(field, str):
        yield encode(field)
    elif isinstance(field, bytes):
        yield field
    elif isinstance(field, Mapping):
        yield write_fields(field)
    elif field is not None:
        for each in field:
            yield from _data(each)


def require(possible: object, fault: str) -> None:
    if not possible:
        raise InputError(fault)


def is_typable(text: bytes) -> bool:
    """Palm OS lets a field take some control codes, such as the shortcut stroke."""
    return b"\0" not in text and b"\n" not in text


class Reader:
    """Raises InputError for whatever no game could have written. Of namesakes, the first counts."""

    def __init__(self, data: bytes = b"") -> None:
        try:
            self._fields = [(decode(name), value) for name, value in _GROUP.parse(data)[0]]
        except ConstructError:
            raise InputError("a field is cut short") from None

    def each(self, name: str) -> list[bytes]:
        return [data for found, data in self._fields if found == name]

    def data(self, name: str) -> bytes | None:
        return next(iter(self.each(name)), None)

    def group(self, name: str) -> "Reader":
        return Reader(self.data(name) or b"")

    def number(self, name: str, highest: int = LARGEST_NUMBER, missing: int = 0) -> int:
        data = self.data(name)
        if data is None:
            return missing
        require(len(data) == NUMBER_SIZE, f"{name} is no number")
        number = int.from_bytes(data)
        require(number <= highest, f"{name} is {number}, and can be {highest} at most")
        return number

    def flag(self, name: str) -> bool:
        return bool(self.number(name, 1))

    def text(self, name: str, longest: int) -> str:
        data = self.data(name) or b""
        require(len(data) <= longest, f"{name} has more than {longest} characters")
        require(is_typable(data), f"{name} holds a NUL or a line feed")
        return decode(data)

    def sized(self, name: str, size: int) -> bytes:
        data = self.data(name) or b""
        require(len(data) == size, f"{name} has {len(data)} bytes, not {size}")
        return data

    def letters(self, name: str, size: int, alphabet: str) -> str:
        text = decode(self.sized(name, size))
        require(set(text) <= set(alphabet), f"{name} holds a letter that is none of {alphabet}")
        return text
