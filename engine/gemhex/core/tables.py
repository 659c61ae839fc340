"""A lookup table that the C runs on."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

_CODES = {"u8": "B", "char": "B", "s8": "b", "u16": "H", "s16": "h", "u32": "I"}


class Table(NamedTuple):
    type: str
    values: Sequence[int]
    struct: str | None = None  # the C type of an element, if it is several values

    def packed(self) -> bytes:
        return struct.pack(f">{len(self.values)}{_CODES[self.type]}", *self.values)
