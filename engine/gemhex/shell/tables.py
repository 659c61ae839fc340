"""The lookup tables that the C runs on."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from gemhex.core import codes
from gemhex.core.cells import Cell
from gemhex.games.gemhunt.rules import HEADINGS, LASERS
from gemhex.games.hexmines.grid import GRIDS
from gemhex.games.hexmines.rules import points
from gemhex.graphics.boards import Board, boards
from gemhex.graphics.sheets import sheets_of
from gemhex.shell.play_screen import hex_tile
from gemhex.shell.slots import SLOT_COUNTS, HexBit, gem_slot, hex_slot, slot

_CODES = {"u8": "B", "char": "B", "s8": "b", "u16": "H", "s16": "h", "u32": "I"}


class Table(NamedTuple):
    type: str
    values: Sequence[int]
    struct: str | None = None  # the C type of an element, if it is several values

    def packed(self) -> bytes:
        return struct.pack(f">{len(self.values)}{_CODES[self.type]}", *self.values)


def _ring(cell: Cell) -> list[Cell]:
    return sorted(GRIDS["L"].around[cell])


_MIDDLE = Cell(6, 6)
NEIGHBOUR_OFFSETS = [hex_slot(cell) - hex_slot(_MIDDLE) for cell in _ring(_MIDDLE)]


def _first_neighbour(sides: int) -> int:
    """The offset of the lowest set bit's neighbour."""
    return next((o for side, o in enumerate(NEIGHBOUR_OFFSETS) if sides >> side & 1), 0)


def _pairs() -> list[int]:
    """For each hex that shares neighbours with a given one: its offset, and those neighbours as
    bits of the one's ring and of the other's.
    """
    ring = _ring(_MIDDLE)
    values = []
    for other in sorted({far for near in ring for far in _ring(near)} - {_MIDDLE}):
        ours = sum(1 << bit for bit, cell in enumerate(ring) if cell in _ring(other))
        theirs = sum(1 << bit for bit, cell in enumerate(_ring(other)) if cell in ring)
        values += [hex_slot(other) - hex_slot(_MIDDLE), ours, theirs, 0]
    return values


def _code_tables() -> dict[str, Table]:
    typed = [chr(code).upper() for code in range(ord("0"), ord("z") + 1)]
    digits = [codes.ALPHABET.find(codes.LOOK_ALIKES.get(c, c)) % 256 for c in typed]
    return {
        "code_alphabet": Table("char", codes.ALPHABET.encode()),
        "code_digits": Table("u8", digits),
    }


def rule_tables(game: str) -> dict[str, Table]:
    """The same on every machine."""
    if game == "gemhunt":
        headings = [0] * SLOT_COUNTS[game]
        for laser in LASERS:
            headings[gem_slot(laser.place)] = HEADINGS.index(laser.heading)
        steps = [gem_slot(Cell(*heading)) - gem_slot(Cell(0, 0)) for heading in HEADINGS]
        return _code_tables() | {
            "beam_steps": Table("s8", steps),
            "laser_slots": Table("u8", [gem_slot(laser.place) for laser in LASERS]),
            "laser_headings": Table("u8", headings),
        }
    sizes = [
        n for g in GRIDS.values() for n in (g.columns, g.rows, len(g.cells), *g.mines.values())
    ]
    return _code_tables() | {
        "hex_neighbours": Table("s8", NEIGHBOUR_OFFSETS),
        "first_neighbours": Table("s8", [_first_neighbour(sides) for sides in range(64)]),
        "hex_pairs": Table("s8", _pairs(), "HexPair"),
        "hex_sizes": Table("u8", sizes, "HexSize"),
        "hex_rows": Table("u16", [hex_slot(Cell(row, 0)) for row in range(GRIDS["L"].rows)]),
        "hex_points": Table("u16", [points(number) for number in range(7)]),
        "bit_counts": Table("u8", [mask.bit_count() for mask in range(64)]),
    }


def _pixel_map(game: str, board: Board) -> list[int]:
    """For one repeat of the pattern: the slot of each pixel, from that of the repeat's cell."""
    rows = 2 if board.stagger else 1
    return [
        slot(game, board.owner(board.left + x, board.top + y)) - slot(game, Cell(0, 0))
        for y in range(rows * board.pitch)
        for x in range(board.width)
    ]


def screen_tables(game: str, machine: str) -> dict[str, Table]:
    """Where each slot is drawn, and which slot each pixel belongs to."""
    geometry: list[int] = []
    pixels: list[int] = []
    for board in boards(game, machine):
        pixel_map = _pixel_map(game, board)
        if pixel_map != pixels[-len(pixel_map) :]:
            pixels += pixel_map
        first, rows = min(board.cells), 2 if board.stagger else 1
        corner = Cell(first.row, min(cell.column for cell in board.cells))
        geometry += [
            *board.area,
            board.stagger or board.width,
            board.pitch,
            board.width,
            rows * board.pitch,
            slot(game, corner),
            slot(game, Cell(rows, 0)) - slot(game, Cell(0, 0)),
            len(pixels) - len(pixel_map),
            sheets_of(game, machine)[board.sheet].first,
        ]
    largest = boards(game, machine)[-1]
    places = [0] * 2 * SLOT_COUNTS[game]
    for cell in largest.cells:
        x, y = largest.corner(cell)
        across = (x - largest.area.x) // (largest.stagger or largest.width)
        places[2 * slot(game, cell) : 2 * slot(game, cell) + 2] = (
            across,
            (y - largest.area.y) // largest.pitch,
        )
    tables = {
        "boards": Table("s16", geometry, "Board"),
        "pixel_slots": Table("s8", pixels),
        "slot_places": Table("u8", places, "Place"),
    }
    if game == "hexmines":
        looks = [_hex_look(bits, over) for over in (False, True) for bits in range(64)]
        tables["hex_looks"] = Table("u8", looks)
    return tables


def _hex_look(bits: int, revealed: bool) -> int:
    mine, opened, flagged = (bool(bits & bit) for bit in (HexBit.MINE, HexBit.OPEN, HexBit.FLAG))
    return hex_tile(bits & HexBit.NUMBER, mine, opened, flagged, revealed)
