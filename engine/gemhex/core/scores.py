"""The score table of both games: Gem Hunt's Top Ten and Hexmines' Best 10."""

from dataclasses import dataclass, field

PLACES = 10
NAME_LENGTH = 12
NAMELESS = "Anonymous"


@dataclass(frozen=True)
class Score:
    points: int  # shots, in Gem Hunt
    merit: int  # higher is better: the points, or minus Gem Hunt's rank
    gems: int = 0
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
