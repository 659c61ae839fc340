"""The oracle and the C share these tables, so comparing the two cannot show a wrong one."""

from itertools import product
from math import dist

import pytest

from gemhex.core.cells import Cell
from gemhex.games.hexmines import HEXMINES
from gemhex.games.hexmines.native import hex_slot
from gemhex.machines import SCREENS

from ...support.boards import (
    Drawn,
    assert_each_pixel_belongs_to_the_cell_whose_tile_covers_it,
    groups,
    tables_of,
)
from .plain_solver import SIZES, neighbours

HEX = tables_of(HEXMINES)


def slot_of(cell):
    return HEX["hex_rows"][cell[0]] + cell[1]


def test_every_table_has_a_check_here():
    checked = (
        "hex_neighbours hex_pairs hex_sizes hex_rows hex_points bit_counts hex_tiles aid_tiles "
        "first_neighbours"
    )
    assert set(HEXMINES.native.tables()) == set(checked.split())


def test_sizes_points_and_bit_counts():
    sizes = [(9, 9, 81, 10, 15, 20), (12, 12, 144, 17, 26, 36), (15, 16, 240, 29, 43, 60)]
    assert groups(HEX["hex_sizes"], 6) == sizes
    assert HEX["hex_points"] == [0, 1, 6, 36, 216, 1296, 7776]
    assert HEX["bit_counts"] == [f"{mask:b}".count("1") for mask in range(64)]


def test_the_first_neighbour_is_that_of_the_lowest_bit():
    for sides in range(1, 64):
        lowest = (sides & -sides).bit_length() - 1
        assert HEX["first_neighbours"][sides] == (-17, -16, -1, 1, 16, 17)[lowest]


@pytest.mark.parametrize("size", SIZES)
def test_offsets_reach_exactly_the_hexes_that_touch_and_otherwise_walls(size):
    around = neighbours(size)
    hex_at = {slot_of(cell): cell for cell in around}
    assert len(hex_at) == len(around)
    for cell in around:
        ring = [slot_of(cell) + offset for offset in HEX["hex_neighbours"]]
        assert slot_of(cell) == hex_slot(Cell(*cell))
        assert all(0 <= slot < 300 for slot in ring)
        assert [hex_at[slot] for slot in ring if slot in hex_at] == sorted(around[cell])


@pytest.mark.parametrize("size", SIZES)
def test_pairs_list_every_hex_that_shares_a_neighbour_in_reading_order(size):
    around = neighbours(size)
    hex_at = {slot_of(cell): cell for cell in around}

    def picked(slot, bits):
        slots = [slot + offset for n, offset in enumerate(HEX["hex_neighbours"]) if bits >> n & 1]
        return {hex_at[each] for each in slots if each in hex_at}

    for slot, cell in hex_at.items():
        found = []
        for offset, ours, theirs, _ in groups(HEX["hex_pairs"], 4):
            if shared := picked(slot, ours):
                assert 0 <= slot + offset < 300
                if other := hex_at.get(slot + offset):
                    assert shared == picked(slot + offset, theirs) == around[cell] & around[other]
                    found.append(other)
        assert found == sorted(o for o in around if o != cell and around[o] & around[cell])


def test_the_tile_for_each_state_of_a_hex():
    tiles = HEX["hex_tiles"]
    dark, flag, exploded, mine, wrong_flag = range(7, 12)
    for n in range(7):
        # By mine (8), open (16) and flag (32): in play, and after the end.
        expected = {
            0: (dark, n),
            8: (dark, mine),
            16: (n, n),
            24: (exploded, exploded),
            32: (flag, wrong_flag),
            40: (flag, flag),
        }
        assert {bits: (tiles[bits + n], tiles[64 + bits + n]) for bits in expected} == expected


def test_the_tile_for_each_aid():
    assert HEX["aid_tiles"] == [0, 13, 14, 15, 16, 19, 20]


def drawn_field(screen, number):
    cells = {slot_of(cell): cell for cell in neighbours("SML"[number])}
    return Drawn(HEXMINES, SCREENS[screen], number, cells)


@pytest.mark.parametrize(("screen", "number"), list(product(SCREENS, range(3))))
def test_each_pixel_belongs_to_the_cell_whose_tile_covers_it(screen, number):
    drawn = drawn_field(screen, number)
    assert_each_pixel_belongs_to_the_cell_whose_tile_covers_it(
        drawn, outlined=screen.startswith("palm")
    )


@pytest.mark.parametrize(("screen", "number"), list(product(["palm", "atari"], range(3))))
def test_hexes_that_touch_in_the_rules_touch_on_the_screen(screen, number):
    drawn, around = drawn_field(screen, number), neighbours("SML"[number])
    corners = {cell: drawn.corner(slot) for slot, cell in drawn.cells.items()}
    for cell, corner in corners.items():
        assert corner == drawn.oracle.corner(Cell(*cell))
        near = {c for c in corners if 0 < dist(corners[c], corner) <= drawn.board.repeat_width}
        assert near == around[cell]
