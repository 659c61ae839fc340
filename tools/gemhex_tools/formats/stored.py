"""A player's files: the envelope around scores or a saved game, and the score table."""

from binascii import crc_hqx
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from construct import Const, Int8ub, Int16ub, Struct

from gemhex.core.errors import InputError
from gemhex.core.scores import PLACES, Score
from gemhex.shell.state import NAME_ROOM, SCORE_TABLE
from gemhex_tools.formats.binary import build, decode_name, encode_name, parse

Kind = Literal["scores", "game"]

MAGIC = b"GHEX"
GAMES = {1: "gemhunt", 2: "hexmines"}
KINDS: dict[int, Kind] = {1: "scores", 2: "game"}
ENDINGS = {"scores": "SCR", "game": "SAV"}

_HEADER = Struct(
    "magic" / Const(MAGIC),
    "game" / Int8ub,
    "kind" / Int8ub,
    "version" / Int16ub,
    "length" / Int16ub,
)


@dataclass(frozen=True)
class Stored:
    game: str
    kind: Kind
    version: int
    payload: bytes


def file_name(game: str, kind: str) -> str:
    return f"{game.upper()}.{ENDINGS[kind]}"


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
    """The envelope of any version; only a payload of FORMAT_VERSION can be understood."""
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
    if len(scores) > PLACES:
        raise InputError(f"a score table holds {PLACES} entries, not {len(scores)}")
    filled = [*scores, *[Score(0, 0)] * (PLACES - len(scores))]
    entries = [vars(each) | {"name": encode_name(each.name, NAME_ROOM)} for each in filled]
    return build(SCORE_TABLE.format, {"count": len(scores), "entries": entries}, "a score table")


def read_scores(payload: bytes) -> list[Score]:
    if len(payload) != SCORE_TABLE.size:
        raise InputError(f"the score table has {len(payload)} bytes, not {SCORE_TABLE.size}")
    table = parse(SCORE_TABLE.format, payload, "the score table")
    if table.count > PLACES:
        raise InputError(f"the score table claims {table.count} entries; it holds {PLACES}")
    used = table.entries[: table.count]
    if any(0 not in each.name for each in used):
        raise InputError("a name in the score table has no end")
    return [Score(each.points, each.merit, each.gems, decode_name(each.name)) for each in used]


def _checksum(body: bytes) -> bytes:
    return Int16ub.build(crc_hqx(body, 0xFFFF))
