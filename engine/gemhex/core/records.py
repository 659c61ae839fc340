"""A struct that is declared once, for both Python and C."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import construct

_PADDING = "padding_at_"
_SCALARS: dict[str, Any] = {
    "u8": construct.Int8ub,
    "char": construct.Int8ub,
    "u16": construct.Int16ub,
    "s16": construct.Int16sb,
    "u32": construct.Int32ub,
    "s32": construct.Int32sb,
}


@dataclass(frozen=True)
class Member:
    name: str
    type: "str | Record"
    holds: str  # its comment in the C
    shape: tuple[int, ...] = ()

    @property
    def is_single_byte(self) -> bool:
        return self.type in ("u8", "char") and not self.shape

    @cached_property
    def format(self) -> Any:
        """An array of bytes is a bytes object; any other is a list."""
        shape = list(self.shape)
        result: Any
        if isinstance(self.type, Record):
            result = self.type.format
        elif self.type in ("u8", "char") and shape:
            result = construct.Bytes(shape.pop())
        else:
            result = _SCALARS[self.type]
        for length in reversed(shape):
            result = construct.Array(length, result)
        return result

    @property
    def declaration(self) -> str:
        name = self.type.name if isinstance(self.type, Record) else self.type
        lengths = "".join(f"[{length}]" for length in self.shape)
        return f"{name} {self.name}{lengths}; /* {self.holds} */"


def _padded(members: Iterable[Member]) -> Iterator[Member]:
    """All but single bytes start at even offsets, and so does whatever follows the record."""
    offset = 0
    for member in (*members, None):
        if offset % 2 and not (member and member.is_single_byte):
            yield Member(f"{_PADDING}{offset}", "u8", "nothing")
            offset += 1
        if member:
            yield member
            offset += member.format.sizeof()


class Record:
    def __init__(self, name: str, *members: Member) -> None:
        self.name = name
        self.members = tuple(_padded(members))
        self.format: Any = construct.Struct(
            *(
                construct.Padding(1) if each.name.startswith(_PADDING) else each.name / each.format
                for each in self.members
            )
        )
        self.size: int = self.format.sizeof()

    def leaves(self, prefix: str = "", offset: int = 0) -> Iterator[tuple[str, int, Member]]:
        """The dotted name and the offset of each member that is no single record itself."""
        for member in self.members:
            if isinstance(member.type, Record) and not member.shape:
                yield from member.type.leaves(f"{prefix}{member.name}.", offset)
            else:
                yield prefix + member.name, offset, member
            offset += member.format.sizeof()

    @cached_property
    def _ends(self) -> dict[str, tuple[int, int]]:
        return {name: (at, at + member.format.sizeof()) for name, at, member in self.leaves()}

    @cached_property
    def zeros(self) -> Any:
        return self.format.parse(bytes(self.size))

    def span(self, name: str) -> slice:
        """Where a member lies, by its dotted name."""
        inside = [ends for leaf, ends in self._ends.items() if f"{leaf}.".startswith(f"{name}.")]
        return slice(inside[0][0], inside[-1][1])

    def nested(self) -> list["Record"]:
        """This record, after all that it is made of."""
        parts = [r for m in self.members if isinstance(m.type, Record) for r in m.type.nested()]
        return [*dict.fromkeys(parts), self]

    def c_members(self) -> list[str]:
        return [member.declaration for member in self.members]

    def c_type(self) -> str:
        """The alignment keeps gcc from copying a struct by words at an odd address."""
        body = "".join(f"    {line}\n" for line in self.c_members())
        return (
            f"typedef struct __attribute__((aligned(2))) {{\n{body}}} {self.name};\n"
            f"#ifdef __m68k__\n"
            f'_Static_assert(sizeof({self.name}) == {self.size}, "padding in {self.name}");\n'
            f"#endif\n"
        )
