"""What any file that we recognise comes down to."""

from dataclasses import dataclass, field
from typing import NamedTuple

Row = dict[str, object]
Facts = dict[str, object]  # each a number, a text, None, a list of texts, or a list of rows


class Part(NamedTuple):
    name: str  # may come from the file, so it is not to be trusted
    data: bytes
    is_bitmap: bool = False


@dataclass
class Contents:
    facts: Facts
    parts: list[Part]
    warnings: list[str] = field(default_factory=list)
