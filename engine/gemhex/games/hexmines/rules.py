"""The rules of Hexmines."""

from enum import StrEnum
from typing import Self

from gemhex.core.cells import Cell, check_on_board, names
from gemhex.core.errors import InputError
from gemhex.games.hexmines.deal import deal
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grid import GRIDS, HexminesSettings

POINT_BASE = 6


def points(number: int) -> int:
    return int(POINT_BASE ** (number - 1)) if number else 0


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    ESCAPED = "escaped"


class Hexmines:
    """One game. A move that the rules ignore changes nothing."""

    def __init__(self, size: str, field: Field, lives: int) -> None:
        self.size = size
        self.grid = GRIDS[size]
        self.field = field
        self.mines = field.mines
        self.lives = self.lives_at_start = lives
        self.status = Status.PLAYING
        self.score = 0
        self.flags: set[Cell] = set()
        self.exploded: set[Cell] = set()
        self.opened: set[Cell] = set()
        for cell in (*field.zones, *field.given):
            self.opened |= self.grid.flood(self.mines, cell)

    @classmethod
    def deal(cls, settings: HexminesSettings, seed: int) -> Self:
        if not isinstance(settings, HexminesSettings):
            raise InputError(f"these are not settings of Hexmines: {settings!r}")
        return cls(settings.size, deal(settings, seed), settings.lives)

    def again(self) -> "Hexmines":
        """The same field, from the beginning."""
        return Hexmines(self.size, self.field, self.lives_at_start)

    @property
    def over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def flags_left(self) -> int:
        return len(self.mines) - len(self.flags)

    @property
    def dark_count(self) -> int:
        return len(self.grid.cells) - len(self.opened) - len(self.exploded) - len(self.flags)

    def number(self, cell: Cell) -> int:
        return self.grid.number(self.mines, cell)

    def is_dark(self, cell: Cell) -> bool:
        return not (cell in self.opened or cell in self.exploded or cell in self.flags)

    def open(self, cell: Cell) -> None:
        cell = check_on_board(cell, self.grid.around)
        if self.over or not self.is_dark(cell):
            return
        if cell in self.mines:
            self.exploded.add(cell)
            self.lives -= 1
            self.score //= POINT_BASE
        else:
            fresh = self.grid.flood(self.mines, cell) - self.opened
            self.score += sum(points(self.number(each)) for each in fresh)
            self.opened |= fresh
            self.flags -= fresh
        self.judge()

    def flag(self, cell: Cell) -> None:
        cell = check_on_board(cell, self.grid.around)
        if not self.over and (cell in self.flags or (self.is_dark(cell) and self.flags_left)):
            self.flags ^= {cell}
            self.judge()

    def chord_targets(self, cell: Cell) -> list[Cell]:
        """The dark hexes around a number that has all its mines flagged or exploded."""
        ring = self.grid.around[cell]
        if cell in self.opened and len(ring & (self.flags | self.exploded)) == self.number(cell):
            return [each for each in sorted(ring) if self.is_dark(each)]
        return []

    def chord(self, cell: Cell) -> None:
        cell = check_on_board(cell, self.grid.around)
        for target in self.chord_targets(cell):
            self.open(target)

    def take_back(self, mine: Cell, score: int) -> None:
        """Covers the mine that ended the game, and gives back its life and the points it cost."""
        self.exploded.remove(mine)
        self.lives, self.score, self.status = 1, score, Status.PLAYING

    def escape(self) -> None:
        if not self.over:
            self.status = Status.ESCAPED
            self.score = 0

    def percentages(self) -> dict[str, int]:
        unaccounted = max(self.flags_left - len(self.exploded), 0)
        return {
            "T": 100 * (len(self.opened) + len(self.exploded)) // len(self.grid.cells),
            "B": 100 * len(self.flags) // len(self.mines),
            "F": min(100 * unaccounted // self.dark_count, 100) if self.dark_count else 0,
        }

    def summary(self) -> dict[str, object]:
        text = "".join(map(self._letter, self.grid.cells))
        width = self.grid.columns
        return {
            "game": "hexmines",
            "status": str(self.status),
            "mines": names(self.mines),
            "start": self.field.start and str(self.field.start),
            "score": self.score,
            "lives": self.lives,
            "flags_left": self.flags_left,
            "percent": self.percentages(),
            "rows": [text[at : at + width] for at in range(0, len(text), width)],
        }

    def _letter(self, cell: Cell) -> str:
        if cell in self.opened:
            return str(self.number(cell))
        return "*" if cell in self.exploded else "F" if cell in self.flags else "#"

    def judge(self) -> None:
        """Whether the game has ended, after a change to its hexes."""
        if self.lives == 0:
            self.status = Status.LOST
        elif self.dark_count == 0:
            self.status = Status.WON
