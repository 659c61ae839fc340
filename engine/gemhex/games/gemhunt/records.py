"""Games, wins and the fewest shots, for each number of gems."""

import struct
from dataclasses import astuple, dataclass, fields

from gemhex.games.gemhunt.rules import GEM_COUNTS, MOST_SHOTS
from gemhex.storage.fields import Group, Reader, require

MOST_GAMES = 9999
_ROW = struct.Struct(f">{len(GEM_COUNTS)}H")


@dataclass
class Record:
    games: int = 0
    wins: int = 0
    proved: int = 0  # of those wins
    fewest: int = 0  # shots in a win, if there is one
    fewest_proved: int = 0

    def begin(self) -> None:
        self.games = min(self.games + 1, MOST_GAMES)

    def win(self, shots: int, proved: bool) -> None:
        self.fewest = min(self.fewest, shots) if self.wins else shots
        self.wins = min(self.wins + 1, MOST_GAMES)
        self.games = max(self.games, self.wins)  # it may have begun where no record was kept
        if proved:
            self.fewest_proved = min(self.fewest_proved, shots) if self.proved else shots
            self.proved = min(self.proved + 1, MOST_GAMES)

    def texts(self) -> list[str]:
        known = (True, True, True, self.wins, self.proved)
        return [str(n) if each else "-" for n, each in zip(astuple(self), known, strict=True)]


ROWS = [each.name for each in fields(Record)]


def rows_of(records: list[Record]) -> list[list[int]]:
    return [[getattr(record, name) for record in records] for name in ROWS]


def record_fields(records: list[Record]) -> Group:
    return {name: _ROW.pack(*each) for name, each in zip(ROWS, rows_of(records), strict=True)}


def read_records(group: Reader) -> list[Record]:
    def row(name: str) -> tuple[int, ...]:
        missing = group.data(name) is None
        return _ROW.unpack(bytes(_ROW.size) if missing else group.sized(name, _ROW.size))

    records = [Record(*column) for column in zip(*map(row, ROWS), strict=True)]
    for each in records:
        in_order = each.proved <= each.wins <= each.games <= MOST_GAMES
        shots = max(each.fewest, each.fewest_proved)
        require(in_order and shots <= MOST_SHOTS, f"no games make {each}")
    return records
