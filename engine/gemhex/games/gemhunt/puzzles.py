"""Gem Hunt's puzzles, as text and as bytes."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.composing import OPTIONS, Composer, Wish
from gemhex.games.gemhunt.drawing import draw, read_drawing
from gemhex.games.gemhunt.grading import Grade, fault, grade
from gemhex.games.gemhunt.rules import GemHunt, Laser
from gemhex.games.gemhunt.slots import gem_slot
from gemhex.shell.book import Puzzles


class Description(NamedTuple):
    gems: frozenset[Cell]
    lasers: tuple[Laser, ...]  # in the order of firing


class GemHuntPuzzles(Puzzles):
    options = OPTIONS
    example = "--gems 5 --turns 4 --depth 3"

    def read(self, rows: Sequence[str]) -> Description:
        return Description(*read_drawing(rows))

    def write(self, description: Description) -> list[str]:
        return draw(self.begin(description))

    def grade(self, description: Description) -> Grade:
        return grade(*description)

    def fault(self, description: Description) -> str:
        return fault(*description)

    def compose(self, wish: Mapping[str, Any], seed: int) -> Description:
        return Description(*Composer(Wish(**wish), seed).compose())

    def begin(self, description: Description) -> GemHunt:
        game = GemHunt(description.gems)
        for laser in description.lasers:
            game.fire(laser)
        return game

    def pack(self, description: Description) -> bytes:
        """The number of gems and their slots, then the same for the lasers."""
        gems = [gem_slot(gem) for gem in sorted(description.gems)]
        lasers = [gem_slot(laser.place) for laser in description.lasers]
        return bytes([len(gems), *gems, len(lasers), *lasers])


PUZZLES = GemHuntPuzzles()
