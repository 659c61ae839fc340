"""A player's files: the envelope around scores or a saved game, and the score table."""

from binascii import crc_hqx
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from construct import Array, Bytes, Const, Int8ub, Int16ub, Int32sb, Int32ub, Struct

from gemhex.errors import InputError
from gemhex_tools.formats.binary import build, decode_name, encode_name, parse

Kind = Literal["scores", "game"]

MAGIC = b"GHEX"
VERSION = 1
GAMES = {1: "gemhunt", 2: "hexmines"}
KINDS: dict[int, Kind] = {1: "scores", 2: "game"}
SCORE_COUNT = 10
NAME_SIZE = 14

_HEADER = Struct(
    "magic" / Const(MAGIC),
    "game" / Int8ub,
    "kind" / Int8ub,
    "version" / Int16ub,
    "length" / Int16ub,
)
_SCORE = Struct("name" / Bytes(NAME_SIZE), "points" / Int32ub, "merit" / Int32sb, "gems" / Int16ub)
_SCORES = Struct("count" / Int16ub, "entries" / Array(SCORE_COUNT, _SCORE))


@dataclass(frozen=True)
class Stored:
    game: str
    kind: Kind
    version: int
    payload: bytes


class Score(NamedTuple):
    name: str
    points: int
    merit: int
    gems: int = 0  # Hexmines has none


def write_stored(stored: Stored) -> bytes:
    games = {name: number for number, name in GAMES.items()}
    kinds = {name: number for number, name in KINDS.items()}
    header = {
        "game": games.get(stored.game),
        "kind": kinds.get(stored.kind),
        "version": stored.version,
        "length": len(stored.payload),
    }
    body = build(_HEADER, header, "a player's file") + stored.payload
    return body + _checksum(body)


def read_stored(data: bytes) -> Stored:
    """The envelope of any version; only a payload of VERSION can be understood."""
    if not data.startswith(MAGIC):
        raise InputError("a score file or saved game starts with GHEX")
    header = parse(_HEADER, data, "the header of the score file or saved game")
    end = _HEADER.sizeof() + header.length
    if len(data) != end + 2:
        raise InputError(f"the score file or saved game has {len(data)} bytes, not {end + 2}")
    if data[end:] != _checksum(data[:end]):
        raise InputError("the score file or saved game is damaged: its checksum is wrong")
    if header.game not in GAMES or header.kind not in KINDS:
        raise InputError(f"the file is of an unknown game ({header.game}) or kind ({header.kind})")
    payload = data[_HEADER.sizeof() : end]
    return Stored(GAMES[header.game], KINDS[header.kind], header.version, payload)


def write_scores(scores: Sequence[Score]) -> bytes:
    if len(scores) > SCORE_COUNT:
        raise InputError(f"a score table holds {SCORE_COUNT} entries, not {len(scores)}")
    filled = [*scores, *[Score("", 0, 0)] * (SCORE_COUNT - len(scores))]
    entries = [{**each._asdict(), "name": encode_name(each.name, NAME_SIZE)} for each in filled]
    return build(_SCORES, {"count": len(scores), "entries": entries}, "a score table")


def read_scores(payload: bytes) -> list[Score]:
    if len(payload) != _SCORES.sizeof():
        raise InputError(f"the score table has {len(payload)} bytes, not {_SCORES.sizeof()}")
    table = parse(_SCORES, payload, "the score table")
    if table.count > SCORE_COUNT:
        raise InputError(f"the score table claims {table.count} entries; it holds {SCORE_COUNT}")
    used = table.entries[: table.count]
    if any(0 not in each.name for each in used):
        raise InputError("a name in the score table has no end")
    return [Score(decode_name(each.name), each.points, each.merit, each.gems) for each in used]


def _checksum(body: bytes) -> bytes:
    return Int16ub.build(crc_hqx(body, 0xFFFF))
