"""Where the mines lie, and what the player is shown at the start."""

from typing import NamedTuple

from gemhex.core.cells import Cell


class Field(NamedTuple):
    mines: frozenset[Cell]
    zones: tuple[Cell, ...] = ()  # a zero hex in each empty zone
    start: Cell | None = None
    given: frozenset[Cell] = frozenset()  # hexes that are open at the start; a blank one floods
