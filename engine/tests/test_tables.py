"""The oracle and the C share these tables, so comparing the two cannot show a wrong one."""

import struct
from itertools import product
from math import dist
from typing import NamedTuple

import pytest

from gemhex.core.cells import Cell
from gemhex.graphics.boards import boards
from gemhex.graphics.displays import Screen
from gemhex.graphics.tiles import CLEAR
from gemhex.shell.slots import hex_slot
from gemhex.shell.tables import Table, rule_tables, screen_tables
from gemhex_tools.pack.resources import load_skin

from .support.plain_solver import SIZES, neighbours

HEX = {name: list(table.values) for name, table in rule_tables("hexmines").items()}
GEM = {name: list(table.values) for name, table in rule_tables("gemhunt").items()}
# A ring of lasers, without corners, around eight by eight squares.
GEM_CELLS = [c for c in product(range(-1, 9), repeat=2) if not set(c) <= {-1, 8}]


def groups(values, size):
    return [tuple(values[at : at + size]) for at in range(0, len(values), size)]


def slot_of(cell):
    return HEX["hex_rows"][cell[0]] + cell[1]


def test_every_table_has_a_check_here():
    checked = (
        "code_alphabet code_digits beam_steps laser_slots laser_headings hex_neighbours hex_pairs "
        "hex_sizes hex_rows hex_points bit_counts boards pixel_slots slot_places hex_looks "
        "first_neighbours"
    )
    assert {*HEX, *GEM, *screen_tables("hexmines", "palm")} == set(checked.split())


@pytest.mark.parametrize(
    ("kind", "values", "packed"),
    [
        ("u8", [1, 255], "01ff"),
        ("char", b"A", "41"),
        ("s8", [-17], "ef"),
        ("u16", [7776], "1e60"),
        ("s16", [-2], "fffe"),
        ("u32", [1], "00000001"),
    ],
)
def test_tables_are_packed_high_byte_first(kind, values, packed):
    assert Table(kind, values).packed().hex() == packed


def test_a_value_that_does_not_fit_is_not_cut():
    with pytest.raises(struct.error):
        Table("s8", [128]).packed()


def test_sizes_points_and_bit_counts():
    sizes = [(9, 9, 81, 10, 15, 20), (12, 12, 144, 17, 26, 36), (15, 16, 240, 29, 43, 60)]
    assert groups(HEX["hex_sizes"], 6) == sizes
    assert HEX["hex_points"] == [0, 1, 6, 36, 216, 1296, 7776]
    assert HEX["bit_counts"] == [f"{mask:b}".count("1") for mask in range(64)]


def test_the_first_neighbour_is_that_of_the_lowest_bit():
    for sides in range(1, 64):
        lowest = (sides & -sides).bit_length() - 1
        assert HEX["first_neighbours"][sides] == (-17, -16, -1, 1, 16, 17)[lowest]


@pytest.mark.parametrize("tables", [HEX, GEM])
def test_code_characters(tables):
    alphabet = "0123456789ACDEFGHJKMNPQRTVWXY"
    assert bytes(tables["code_alphabet"]).decode() == alphabet
    read = "".join(alphabet[digit] if digit < 29 else "." for digit in tables["code_digits"])
    letters = "A8CDEFGH1JK1MN0PQR5TVVWXY2"
    assert read == f"0123456789.......{letters}......{letters}"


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


def test_lasers_and_beam_steps():
    assert GEM["beam_steps"] == [-10, 1, 10, -1]
    sides = [range(1, 9), range(19, 99, 10), range(98, 90, -1), range(80, 0, -10)]
    assert GEM["laser_slots"] == [slot for side in sides for slot in side]
    headings = {slot: way for side, way in zip(sides, (2, 3, 0, 1), strict=True) for slot in side}
    assert GEM["laser_headings"] == [headings.get(slot, 0) for slot in range(100)]


@pytest.mark.parametrize("machine", ["palm", "atari"])
def test_the_tile_for_each_state_of_a_hex(machine):
    looks = screen_tables("hexmines", machine)["hex_looks"].values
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
        assert {bits: (looks[bits + n], looks[64 + bits + n]) for bits in expected} == expected


class Board(NamedTuple):
    """As the C declares it."""

    x: int
    y: int
    width: int
    height: int
    step_x: int
    step_y: int
    repeat_width: int
    repeat_height: int
    corner: int
    repeat_slots: int
    pixels: int
    first_tile: int


class Drawn:
    """One board, worked out from the tables in the way that the C does."""

    def __init__(self, game, screen, number):
        self.tables = {n: t.values for n, t in screen_tables(game, screen.machine).items()}
        self.board = Board(*groups(self.tables["boards"], 12)[number])
        if game == "hexmines":
            self.cells = {slot_of(cell): cell for cell in neighbours("SML"[number])}
        else:
            self.cells = {10 * row + column + 11: (row, column) for row, column in GEM_CELLS}

    def corner(self, slot):
        across, down = self.tables["slot_places"][2 * slot : 2 * slot + 2]
        return self.board.x + across * self.board.step_x, self.board.y + down * self.board.step_y

    def slot_at(self, x, y):
        board = self.board
        if not (0 <= x - board.x < board.width and 0 <= y - board.y < board.height):
            return None
        across, within_x = divmod(x - board.x, board.repeat_width)
        down, within_y = divmod(y - board.y, board.repeat_height)
        pixel = self.tables["pixel_slots"][board.pixels + within_y * board.repeat_width + within_x]
        slot = board.corner + down * board.repeat_slots + across + pixel
        assert 0 <= slot < len(self.tables["slot_places"]) // 2
        return slot if slot in self.cells else None


BOARDS = [("gemhunt", s, 0) for s in Screen] + [*product(["hexmines"], Screen, range(3))]


@pytest.mark.parametrize(("game", "screen", "number"), BOARDS)
def test_each_pixel_belongs_to_the_cell_whose_tile_covers_it(game, screen, number):
    drawn, scale = Drawn(game, screen, number), screen.scale
    tile = load_skin(game, screen).tiles[drawn.board.first_tile].pixels
    inked = [divmod(at, tile.width) for at, index in enumerate(tile.tobytes()) if index != CLEAR]
    covering = {}
    for slot in drawn.cells:
        left, top = drawn.corner(slot)
        for y, x in inked:
            covering.setdefault((left + x // scale, top + y // scale), set()).add(slot)
    # The Palm's hexes share their outlines. Those of the right and lower edge belong to no hex.
    outlined = (game, screen) == ("hexmines", Screen.PALM)
    oracle, areas = boards(game, screen.machine)[number], dict.fromkeys(drawn.cells, 0)
    assert all(0 <= x < screen.size[0] and 0 <= y < screen.size[1] for x, y in covering)
    for x, y in product(*map(range, screen.size)):
        slot, covers = drawn.slot_at(x, y), covering.get((x, y), set())
        assert oracle.cell_at(x, y) == drawn.cells.get(slot)
        if slot:
            areas[slot] += 1
        if not outlined:
            assert covers == ({slot} if slot else set()), (x, y)
        elif slot:
            assert slot in covers, (x, y)
        elif covers:
            before = [(x - 1, y), (x, y - 1), (x - 1, y - 1)]
            assert any(drawn.slot_at(*pixel) in covers for pixel in before), (x, y)
    assert set(areas.values()) == {drawn.board.repeat_width * drawn.board.step_y}


@pytest.mark.parametrize(("screen", "number"), list(product([Screen.PALM, Screen.ATARI], range(3))))
def test_hexes_that_touch_in_the_rules_touch_on_the_screen(screen, number):
    drawn, around = Drawn("hexmines", screen, number), neighbours("SML"[number])
    corners = {cell: drawn.corner(slot) for slot, cell in drawn.cells.items()}
    for cell, corner in corners.items():
        assert corner == boards("hexmines", screen.machine)[number].corner(Cell(*cell))
        near = {c for c in corners if 0 < dist(corners[c], corner) <= drawn.board.repeat_width}
        assert near == around[cell]
