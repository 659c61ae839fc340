"""What any file that we recognise comes down to."""

from dataclasses import dataclass, field
from typing import NamedTuple

Row = dict[str, object]
Facts = dict[str, object]  # each a number, a text, None, a list of texts, or a list of rows


class Part(NamedTuple):
    name: str  # may come from the file, so it is not to be trusted
    data: bytes
    type: str = ""  # of a Palm resource


class DiskFile(NamedTuple):
    """Unlike a part, it has an extension of its own."""

    name: str
    data: bytes


class Folder(NamedTuple):
    name: str
    parts: "list[DiskFile | Folder]"


@dataclass
class Contents:
    facts: Facts
    parts: list[Part | DiskFile | Folder]
    warnings: list[str] = field(default_factory=list)
