"""Games, wins, streaks and times, for each size, density and kind of field."""

import struct
from dataclasses import dataclass, fields

from gemhex.games.hexmines.grid import DENSITIES, SIZES, HexminesSettings
from gemhex.shell.contents import LONGEST_TIME
from gemhex.storage.fields import Group, Reader, require

# Each density with Fair off and on, and then Tricky.
RECORDS_A_SIZE = 2 * len(DENSITIES) + 1
RECORD_COUNT = RECORDS_A_SIZE * len(SIZES)
MOST_GAMES = 9999
_COLUMN = struct.Struct(f">{RECORD_COUNT}H")


@dataclass
class Record:
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time: int = 0  # in seconds; it counts only with a win
    unwon: int = 0  # 1 if the last game was not won, or not yet

    def begin(self) -> None:
        """At a game's first move, so that leaving it unfinished ends a streak too."""
        if self.unwon:
            self.streak = 0
        self.games, self.unwon = min(self.games + 1, MOST_GAMES), 1

    def win(self, seconds: int) -> None:
        if not self.unwon:  # it was begun where no record was kept
            self.begin()
        if not self.wins or seconds < self.best_time:
            self.best_time = seconds
        self.wins, self.unwon = min(self.wins + 1, self.games), 0
        self.streak = min(self.streak + 1, self.wins)
        self.best_streak = max(self.best_streak, self.streak)


COLUMNS = [each.name for each in fields(Record)]


def record_number(settings: HexminesSettings) -> int:
    row = (
        RECORDS_A_SIZE - 1
        if settings.tricky
        else 2 * DENSITIES.index(settings.density) + settings.fair
    )
    return RECORDS_A_SIZE * SIZES.index(settings.size) + row


def columns_of(records: list[Record]) -> list[list[int]]:
    return [[getattr(record, name) for record in records] for name in COLUMNS]


def record_fields(records: list[Record]) -> Group:
    return {
        name: _COLUMN.pack(*each) for name, each in zip(COLUMNS, columns_of(records), strict=True)
    }


def read_records(group: Reader) -> list[Record]:
    def column(name: str) -> tuple[int, ...]:
        missing = group.data(name) is None
        return _COLUMN.unpack(bytes(_COLUMN.size) if missing else group.sized(name, _COLUMN.size))

    records = [Record(*row) for row in zip(*map(column, COLUMNS), strict=True)]
    for each in records:
        in_order = each.streak <= each.best_streak <= each.wins <= each.games <= MOST_GAMES
        require(
            in_order and each.best_time <= LONGEST_TIME and each.unwon <= 1, f"no games make {each}"
        )
    return records
