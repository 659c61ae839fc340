"""A field's depth, as docs/puzzles.md defines it.

The grader knows where the mines are, and asks only which hexes a player could settle.
"""

from typing import NamedTuple

from gemhex.games.hexmines.masks import Masks, bits
from gemhex.games.hexmines.sweep import Need, proved


class Grade(NamedTuple):
    depth: int  # standstills, up to the first guess if one is needed
    deep: int  # how many of them are deep
    needs_guess: bool = False
    already_solved: bool = False

    def __str__(self) -> str:
        return self.fault or f"depth {self.depth}" + (f", {self.deep} deep" if self.deep else "")

    @property
    def fault(self) -> str:
        if self.already_solved:
            return "is already solved at the start"
        return "needs a guess" if self.needs_guess else ""


class Solving:
    """A field on its way to being solved. `mines` and `safe` are what is still unsettled."""

    def __init__(self, masks: Masks, mines: int, given: int) -> None:
        self._masks = masks
        self._numbers = masks.all & ~mines
        self.mines = mines
        self.safe = self._numbers & ~given

    @property
    def unsettled(self) -> int:
        return self.mines | self.safe

    @property
    def count(self) -> Need:
        return Need(self.unsettled, self.mines.bit_count())

    def settle(self, hexes: int) -> None:
        self.mines &= ~hexes
        self.safe &= ~hexes

    def reach_standstill(self) -> bool:
        """Takes every one-number step. False if the field is then as good as settled."""
        beside, numbers, mines, safe = self._masks.beside, self._numbers, self.mines, self.safe
        while mines and safe:
            # A number decides when the hexes that it has left are all of one kind.
            near_mines, near_safe = beside(mines), beside(safe)
            deciding = (numbers ^ safe) & (near_mines ^ near_safe)
            if not deciding:
                break
            kept = ~beside(deciding)
            mines &= kept
            safe &= kept
        self.mines, self.safe = mines, safe
        return bool(mines and safe)

    def two_number_steps(self) -> int:
        """At a standstill, such numbers share one mine and one safe hex.

        That is the only safe hex of the first, and the only mine of the second.
        """
        masks, ring, mines, safe = self._masks, self._masks.ring, self.mines, self.safe
        frontier = (self._numbers ^ safe) & masks.beside(mines)
        seconds, found = frontier & ~masks.beside_two(mines), 0
        for first in bits(frontier & ~masks.beside_two(safe)):
            own = ring[first]
            for second in bits(ring[own & safe] & seconds):
                if own & ring[second] & mines:
                    found |= own ^ ring[second]
        return found & (mines | safe)

    def needs(self) -> list[Need]:
        ring, unsettled = self._masks.ring, self.unsettled
        frontier = (self._numbers ^ self.safe) & self._masks.beside(unsettled)
        return [
            Need(ring[number] & unsettled, (ring[number] & self.mines).bit_count())
            for number in bits(frontier)
        ]


def grade(masks: Masks, mines: int, given: int) -> Grade:
    solving, depth, deep = Solving(masks, mines, masks.flood(mines, given)), 0, 0
    if not solving.safe:
        return Grade(0, 0, already_solved=True)
    while solving.reach_standstill():
        if not (found := solving.two_number_steps()):
            if not (found := proved(solving.needs(), solving.count)):
                return Grade(depth, deep, needs_guess=True)
            deep += 1
        depth += 1
        solving.settle(found)
    return Grade(depth, deep)
