"""The envelope of a player's file: whose it is, its version, and a checksum."""

from binascii import crc_hqx
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from construct import Const, Int8ub, Int16ub, Struct

from gemhex.core.errors import InputError

MAGIC = b"GHEX"
LARGEST_FILE = 2048  # that a program reads

_HEADER = Struct(
    "magic" / Const(MAGIC),
    "game" / Int8ub,
    "kind" / Int8ub,
    "version" / Int16ub,
    "length" / Int16ub,
)
_CHECKSUM_SIZE = 2


class _Format(NamedTuple):
    number: int
    ending: str
    version: int  # the one that we write; a new field needs no new one


class FileKind(_Format, Enum):
    SCORES = (1, "SCR", 2)
    GAME = (2, "SAV", 2)
    PREFERENCES = (3, "PRF", 1)
    PROGRESS = (4, "REC", 1)

    @property
    def key(self) -> str:
        return self.name.lower()

    def file_name(self, game: str) -> str:
        return f"{game.upper()}.{self.ending}"


@dataclass(frozen=True)
class Stored:
    game: int  # its number
    kind: FileKind
    version: int
    payload: bytes


def write_stored(stored: Stored) -> bytes:
    header = vars(stored) | {"kind": stored.kind.number, "length": len(stored.payload)}
    body = _HEADER.build(header) + stored.payload
    return body + _checksum(body)


def _open(data: bytes) -> tuple[Any, bytes]:
    """The header and the payload. The envelope is the same in every version."""
    if not data.startswith(MAGIC):
        raise InputError("a score file or saved game starts with GHEX")
    if len(data) < _HEADER.sizeof():
        raise InputError("the header of the score file or saved game is cut short or damaged")
    header = _HEADER.parse(data)
    end = _HEADER.sizeof() + header.length
    if len(data) != (whole := end + _CHECKSUM_SIZE):
        raise InputError(f"the score file or saved game has {len(data)} bytes, not {whole}")
    if data[end:] != _checksum(data[:end]):
        raise InputError("the score file or saved game is damaged: its checksum is wrong")
    return header, data[_HEADER.sizeof() : end]


def is_whole(data: bytes) -> bool:
    try:
        _open(data)
    except InputError:
        return False
    return True


def read_stored(data: bytes) -> Stored:
    header, payload = _open(data)
    kind = next((each for each in FileKind if each.number == header.kind), None)
    if kind is None:
        raise InputError(f"the file is of an unknown kind ({header.kind})")
    return Stored(header.game, kind, header.version, payload)


def _checksum(body: bytes) -> bytes:
    return Int16ub.build(crc_hqx(body, 0xFFFF))
