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
    checked = {"beam_steps", "laser_slots", "laser_headings", "square_indexes"}
    checked |= {"beam_glow_tiles", "laser_glow_tiles"}
    checked |= {"lesson_scenes", "scene_starts", "lesson_targets"}
    assert set(GEM_HUNT.native.tables()) == checked


def test_lasers_and_beam_steps():
    assert GEM["beam_steps"] == [-10, 1, 10, -1]
    sides = [range(1, 9), range(19, 99, 10), range(98, 90, -1), range(80, 0, -10)]
    assert GEM["laser_slots"] == [slot for side in sides for slot in side]
    headings = {slot: way for side, way in zip(sides, (2, 3, 0, 1), strict=True) for slot in side}
    assert GEM["laser_headings"] == [headings.get(slot, 0) for slot in range(100)]


def test_the_tile_for_each_bit_of_the_overlay():
    assert GEM["beam_glow_tiles"][:4] == [14, 15, 16, 17]
    assert GEM["laser_glow_tiles"] == [20, 23, 0, 0, 18, 19, 20]


def test_the_index_of_each_square():
    squares = [10 * row + column + 11 for row, column in product(range(8), repeat=2)]
    assert [GEM["square_indexes"][slot] for slot in squares] == list(range(64))


def test_the_third_lesson_asks_for_the_one_laser_that_reaches_its_target():
    start, end = GEM["scene_starts"][5:7]
    assert GEM["lesson_scenes"][start:end] == [1, 33, 1, 4]  # a gem on c3; top d
    assert GEM["lesson_targets"] == [0, 0, 29, 0, 0, 0, 0, 0]  # right 2


@pytest.mark.parametrize("screen", SCREENS.values(), ids=str)
def test_each_pixel_belongs_to_the_cell_whose_tile_covers_it(screen):
    cells = {10 * row + column + 11: (row, column) for row, column in GEM_CELLS}
    assert_each_pixel_belongs_to_the_cell_whose_tile_covers_it(Drawn(GEM_HUNT, screen, 0, cells))
