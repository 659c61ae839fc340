"""The score table."""

from dataclasses import dataclass, field

PLACES = 10
NAME_LENGTH = 12
NAMELESS = "Anonymous"  # as files hold it; each language shows its own word


@dataclass(frozen=True)
class Score:
    points: int  # as the table shows them
    merit: int  # what ranks it; higher is better
    level: int = 0  # for the table's second column, if the game has one
    name: str = ""


@dataclass
class ScoreTable:
    entries: list[Score] = field(default_factory=list)

    def place_for(self, score: Score) -> int | None:
        """Counted from 0. On a tie the older entry stays ahead."""
        place = sum(entry.merit >= score.merit for entry in self.entries)
        return place if place < PLACES else None

    def add(self, score: Score) -> int | None:
        place = self.place_for(score)
        if place is not None:
            self.entries.insert(place, score)
            del self.entries[PLACES:]
        return place


@dataclass
class Scores:
    table: ScoreTable = field(default_factory=ScoreTable)
    best: Score | None = None  # not yet in the table
    new_best: bool = False  # the game that ended last set it

    def admits(self, score: Score) -> bool:
        return self.table.place_for(score) is not None

    @property
    def best_qualifies(self) -> bool:
        return self.best is not None and self.admits(self.best)
