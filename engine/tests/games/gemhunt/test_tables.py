"""The oracle and the C share these tables, so comparing the two cannot show a wrong one."""

from itertools import product

import pytest

from gemhex.games.gemhunt import GEM_HUNT
from gemhex.machines import SCREENS

from ...support.boards import (
    Drawn,
    assert_each_pixel_belongs_to_the_cell_whose_tile_covers_it,
    tables_of,
)

GEM = tables_of(GEM_HUNT)
# A ring of lasers, without corners, around eight by eight squares.
GEM_CELLS = [c for c in product(range(-1, 9), repeat=2) if not set(c) <= {-1, 8}]


def test_every_table_has_a_check_here():
    checked = {"beam_steps", "laser_slots", "laser_headings", "glow_tiles"}
    assert set(GEM_HUNT.native.tables()) == checked


def test_lasers_and_beam_steps():
    assert GEM["beam_steps"] == [-10, 1, 10, -1]
    sides = [range(1, 9), range(19, 99, 10), range(98, 90, -1), range(80, 0, -10)]
    assert GEM["laser_slots"] == [slot for side in sides for slot in side]
    headings = {slot: way for side, way in zip(sides, (2, 3, 0, 1), strict=True) for slot in side}
    assert GEM["laser_headings"] == [headings.get(slot, 0) for slot in range(100)]


def test_the_tile_for_each_bit_of_the_overlay():
    assert GEM["glow_tiles"] == list(range(14, 21))


@pytest.mark.parametrize("screen", SCREENS.values(), ids=str)
def test_each_pixel_belongs_to_the_cell_whose_tile_covers_it(screen):
    cells = {10 * row + column + 11: (row, column) for row, column in GEM_CELLS}
    assert_each_pixel_belongs_to_the_cell_whose_tile_covers_it(Drawn(GEM_HUNT, screen, 0, cells))
