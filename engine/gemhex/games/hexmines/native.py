"""Hexmines as its C holds it, and the tables that the C runs on."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

from gemhex.core.cells import Cell, names
from gemhex.core.ids import CounterId
from gemhex.core.records import Member
from gemhex.core.tables import Table
from gemhex.games.hexmines import deal, layouts, search
from gemhex.games.hexmines.grid import GRIDS, LIVES, SIZES, ZONES
from gemhex.games.hexmines.hint_ids import Aid
from gemhex.games.hexmines.ids import HexCounter
from gemhex.games.hexmines.records import (
    COLUMNS,
    MOST_GAMES,
    RECORD_COUNT,
    RECORDS_A_SIZE,
    columns_of,
)
from gemhex.games.hexmines.rules import POINT_BASE, Hexmines, Status, points
from gemhex.games.hexmines.view import AID_TILES, hex_tile
from gemhex.shell.native import Constants, Fields, Native, enum_constants


class HexBit(IntEnum):
    NUMBER = 0x07
    MINE = 0x08
    OPEN = 0x10
    FLAG = 0x20
    START = 0x40  # the hex to begin with, or else one that is open from the start


def hex_slot(cell: Cell) -> int:
    """Rows start 17 and 16 slots apart in turn, so all hexes find their neighbours alike."""
    return 17 + 16 * cell.row + (cell.row + 1) // 2 + cell.column


def _ring(cell: Cell) -> list[Cell]:
    return sorted(GRIDS["L"].around[cell])


_MIDDLE = Cell(6, 6)
_NEIGHBOURS = [hex_slot(cell) - hex_slot(_MIDDLE) for cell in _ring(_MIDDLE)]
_SETS_OF_SIDES = range(1 << len(_NEIGHBOURS))


def _first_neighbour(sides: int) -> int:
    """The offset of the lowest set bit's neighbour."""
    return next((offset for side, offset in enumerate(_NEIGHBOURS) if sides >> side & 1), 0)


def _pairs() -> list[tuple[int, ...]]:
    """The C's `HexPair` for each hex that shares neighbours with a given one."""
    ring, pairs = _ring(_MIDDLE), list[tuple[int, ...]]()
    for other in sorted({far for near in ring for far in _ring(near)} - {_MIDDLE}):
        ours = sum(1 << bit for bit, cell in enumerate(ring) if cell in _ring(other))
        theirs = sum(1 << bit for bit, cell in enumerate(_ring(other)) if cell in ring)
        pairs.append((hex_slot(other) - hex_slot(_MIDDLE), ours, theirs, 0))
    return pairs


def _tile_for(bits: int, revealed: bool) -> int:
    mine, opened, flagged = (bool(bits & bit) for bit in (HexBit.MINE, HexBit.OPEN, HexBit.FLAG))
    return hex_tile(bits & HexBit.NUMBER, mine, opened, flagged, revealed)


def _letter(bits: int) -> str:
    if bits & HexBit.OPEN:
        return "*" if bits & HexBit.MINE else str(bits & HexBit.NUMBER)
    return "F" if bits & HexBit.FLAG else "#"


class HexminesNative(Native):
    rules_name = "Hexmines"
    slots = 300
    table_header = "table_types.h"
    in_view = HexBit.OPEN
    idle_room = slots + 8  # for verdict.h's `Prepared`
    members = (
        Member("score", "u32", "the points so far"),
        Member("zones", "u16", "a blank hex in each empty zone, or 0", (ZONES[-1],)),
        Member("start", "u16", "the hex marked as safe to begin with, or 0"),
        Member("opened", "u16", "how many safe hexes are open"),
        Member("size", "u8", "its index in `hex_sizes`"),
        Member("status", "u8", "a STATUS_"),
        Member("lives", "u8", "that are left"),
        Member("lives_at_start", "u8", "for a second try"),
        Member("mines", "u8", "how many the field has"),
        Member("flags", "u8", "how many are set"),
        Member("exploded", "u8", "how many mines have gone off"),
    )

    def slot(self, cell: Cell) -> int:
        return hex_slot(cell)

    def cell_bits(self, game: Hexmines) -> dict[Cell, int]:
        cells = {cell: game.number(cell) for cell in game.grid.cells}
        for bit, having in (
            (HexBit.MINE, game.mines),
            (HexBit.OPEN, game.opened | game.exploded),
            (HexBit.FLAG, game.flags),
            (HexBit.START, {game.field.start} if game.field.start else game.field.given),
        ):
            for cell in having:
                cells[cell] |= bit
        return cells

    def fields(self, game: Hexmines) -> Fields:
        return {
            "score": game.score,
            "zones": [*map(hex_slot, game.field.zones), 0, 0][: ZONES[-1]],
            "start": hex_slot(game.field.start) if game.field.start else 0,
            "opened": len(game.opened),
            "size": SIZES.index(game.size),
            "status": list(Status).index(game.status),
            "lives": game.lives,
            "lives_at_start": game.lives_at_start,
            "mines": len(game.mines),
            "flags": len(game.flags),
            "exploded": len(game.exploded),
        }

    def extra_members(self) -> list[Member]:
        return [
            Member("records", "u16", "one column after another", (len(COLUMNS) * RECORD_COUNT,)),
            Member("score_before", "u32", "that mine went off"),
            Member("fatal", "u16", "the mine that ended the game, or 0"),
            Member("shows_verdict", "u8", "the overlay is no hint, if there is one"),
            Member("records_size", "u8", "whose records are on show"),
        ]

    def extra_fields(self, app: Any) -> Fields:
        mine, score = app.fatal or (None, 0)
        return {
            "records": [number for column in columns_of(app.records) for number in column],
            "score_before": score,
            "fatal": hex_slot(mine) if mine else 0,
            "shows_verdict": app.shows_verdict,
            "records_size": app.records_size,
        }

    def aids_summary(self, state: Any) -> dict[str, object]:
        def marked(*aids: Aid) -> list[str]:
            return names(cell for cell in GRIDS["L"].cells if state.overlay[hex_slot(cell)] in aids)

        if state.extras.shows_verdict or not any(state.overlay):
            return {"hint": None}
        moves = {"open": marked(Aid.SAFE), "flag": marked(Aid.MINE), "lift": marked(Aid.WRONG_FLAG)}
        return {"hint": moves | {"numbers": marked(Aid.PROOF, Aid.OTHER_PROOF)}}

    def summary(self, game: Any, counters: Mapping[CounterId, int]) -> dict[str, object]:
        grid = GRIDS[SIZES[game.size]]
        cells = {cell: game.cell[hex_slot(cell)] for cell in grid.cells}
        text = "".join(map(_letter, cells.values()))
        return {
            "status": str(list(Status)[game.status]),
            "mines": names(cell for cell, bits in cells.items() if bits & HexBit.MINE),
            "start": next((str(cell) for cell in cells if hex_slot(cell) == game.start), None),
            "score": game.score,
            "lives": game.lives,
            "flags_left": counters[HexCounter.FLAGS],
            "percent": {name: counters[HexCounter[name]] for name in "TBF"},
            "rows": [text[at : at + grid.columns] for at in range(0, len(text), grid.columns)],
        }

    def constants(self) -> Constants:
        ring = (
            f"X({offset}, {1 << side}, {1 << _NEIGHBOURS.index(-offset)})"
            for side, offset in enumerate(_NEIGHBOURS)
        )
        return {
            **enum_constants("CELL", HexBit),
            **enum_constants("STATUS", Status),
            **enum_constants("AID", Aid),
            "EACH_NEIGHBOUR(X)": " ".join(ring),
            "NEIGHBOURS": len(_NEIGHBOURS),
            "PAIRS": len(_pairs()),
            "SIZES": len(SIZES),
            "MOST_HEXES": len(GRIDS["L"].cells),
            "MOST_ZONES": ZONES[-1],
            "MOST_LIVES": LIVES[-1],
            "RECORDS_A_SIZE": RECORDS_A_SIZE,
            "RECORD_COUNT": RECORD_COUNT,
            "RECORD_COLUMNS": len(COLUMNS),
            "MOST_GAMES": MOST_GAMES,
            "POINT_BASE": POINT_BASE,
            "MOST_REPAIRS": deal.MOST_REPAIRS,
            "MOST_SHUFFLES": deal.MOST_SHUFFLES,
            "MOST_WORK": search.MOST_WORK,
            "MOST_WORK_A_VERDICT": search.MOST_WORK_A_VERDICT,
            "WORK_TO_BEGIN": search.WORK_TO_BEGIN,
            "FIRST_ALLOWANCE": search.FIRST_ALLOWANCE,
            "ALLOWANCE_GROWTH": search.ALLOWANCE_GROWTH,
            "WORK_A_STEP": layouts.WORK_A_STEP,
            "WORK_AN_UNMET_NUMBER": layouts.WORK_AN_UNMET_NUMBER,
        }

    def tables(self) -> dict[str, Table]:
        sizes = [(g.columns, g.rows, len(g.cells), *g.mines.values()) for g in GRIDS.values()]
        tiles = [_tile_for(bits, over) for over in (False, True) for bits in range(HexBit.START)]
        return {
            "hex_neighbours": Table("s8", _NEIGHBOURS),
            "first_neighbours": Table("s8", [_first_neighbour(sides) for sides in _SETS_OF_SIDES]),
            "hex_pairs": Table("s8", [number for pair in _pairs() for number in pair], "HexPair"),
            "hex_sizes": Table("u8", [number for size in sizes for number in size], "HexSize"),
            "hex_rows": Table("u16", [hex_slot(Cell(row, 0)) for row in range(GRIDS["L"].rows)]),
            "hex_points": Table("u16", [points(n) for n in range(len(_NEIGHBOURS) + 1)]),
            "bit_counts": Table("u8", [sides.bit_count() for sides in _SETS_OF_SIDES]),
            "hex_tiles": Table("u8", tiles),
            "aid_tiles": Table("u8", [AID_TILES.get(aid, 0) for aid in range(max(Aid) + 1)]),
        }
