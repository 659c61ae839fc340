"""Gem Hunt as its C holds it, and the tables that the C runs on."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

from gemhex.core.cells import Cell, names
from gemhex.core.ids import CounterId
from gemhex.core.records import Member
from gemhex.core.tables import Table
from gemhex.games.gemhunt import hints, position, rules
from gemhex.games.gemhunt.flow import GemHuntApp
from gemhex.games.gemhunt.ids import Glow
from gemhex.games.gemhunt.registration import KEY_LENGTH, OWNER_LENGTH
from gemhex.games.gemhunt.rules import CELLS, HEADINGS, LASER_AT, LASERS, SIDE, GemHunt, Status
from gemhex.games.gemhunt.slots import gem_slot
from gemhex.games.gemhunt.view import GLOW_TILES
from gemhex.shell.native import Constants, Fields, Native, enum_constants, padded_text


class GemBit(IntEnum):
    GEM = 0x01
    MARK = 0x02
    EMPTY = 0x04
    LASER = 0x40
    RESULT = 0x3F  # of a laser: 0, its beam's number, or one of these two
    STOP = position.STOP
    REFLECTION = position.REFLECTION


_OWNER_ROOM = OWNER_LENGTH + 2


class GemHuntNative(Native):
    rules_name = "GemHunt"
    slots = (SIDE + 2) ** 2
    in_view = GemBit.LASER
    members = (
        Member("shots", "u16", "penalties included"),
        Member("status", "u8", "a STATUS_"),
        Member("gems", "u8", "how many are hidden"),
        Member("marks", "u8", "how many squares are marked as gems"),
        Member("fired", "u8", "how many beams; the last one has this number"),
    )

    def slot(self, cell: Cell) -> int:
        return gem_slot(cell)

    def cell_name(self, cell: Cell) -> str:
        return str(LASER_AT.get(cell, cell))

    def cell_bits(self, game: GemHunt) -> dict[Cell, int]:
        cells = dict.fromkeys(CELLS, 0)
        for bit, having in (
            (GemBit.GEM, game.gems),
            (GemBit.MARK, game.marks),
            (GemBit.EMPTY, game.empties),
        ):
            for cell in having:
                cells[cell] |= bit
        shown = game.shown()
        for laser in LASERS:
            cells[laser.place] = GemBit.LASER | position.result_byte(shown.get(laser, 0))
        return cells

    def fields(self, game: GemHunt) -> Fields:
        return {
            "shots": game.shots,
            "status": list(Status).index(game.status),
            "gems": len(game.gems),
            "marks": len(game.marks),
            "fired": len(game.exits),
        }

    def extra_members(self) -> list[Member]:
        return [
            Member("waiting", self.rules_record, "the game that practice put aside, or zeros"),
            Member("owner", "char", "the name that is registered, if any", (_OWNER_ROOM,)),
            Member("penalty", "u8", "of the last wrong guess"),
        ]

    def extra_fields(self, app: GemHuntApp) -> Fields:
        record = self.rules_record
        waiting = self.rules_fields(app.waiting) if app.waiting else record.zeros
        return {
            "waiting": waiting,
            "owner": padded_text(app.owner, _OWNER_ROOM),
            "penalty": app.penalty,
        }

    def summary(self, game: Any, counters: Mapping[CounterId, int]) -> dict[str, object]:
        def having(bit: GemBit) -> list[str]:
            return names(cell for cell in CELLS if game.cell[gem_slot(cell)] & bit)

        words = {GemBit.STOP: "stop", GemBit.REFLECTION: "reflection"}
        results = {laser.name: game.cell[gem_slot(laser.place)] & GemBit.RESULT for laser in LASERS}
        return {
            "status": str(list(Status)[game.status]),
            "gems": having(GemBit.GEM),
            "marks": having(GemBit.MARK),
            "empties": having(GemBit.EMPTY),
            "shots": game.shots,
            "rank": rules.rank(game.shots, game.gems),
            "lasers": {
                name: words.get(result, result) for name, result in results.items() if result
            },
        }

    def constants(self) -> Constants:
        return {
            **enum_constants("CELL", GemBit),
            **enum_constants("STATUS", Status),
            **enum_constants("GLOW", Glow),
            **hints.CONSTANTS,
            "SIDE": SIDE,
            "LASERS": len(LASERS),
            "FEWEST_GEMS": rules.GEM_COUNTS[0],
            "MOST_GEMS": rules.GEM_COUNTS[-1],
            "PENALTY": rules.PENALTY,
            "ALLOWANCE": rules.ALLOWANCE,
            "MOST_SHOTS": rules.MOST_SHOTS,
            "KEY_LENGTH": KEY_LENGTH,
            "OWNER_LENGTH": OWNER_LENGTH,
        }

    def tables(self) -> dict[str, Table]:
        headings = {laser.place: HEADINGS.index(laser.heading) for laser in LASERS}
        steps = [gem_slot(Cell(*heading)) - gem_slot(Cell(0, 0)) for heading in HEADINGS]
        return {
            "beam_steps": Table("s8", steps),
            "laser_slots": Table("u8", [gem_slot(laser.place) for laser in LASERS]),
            "laser_headings": Table("u8", self.slot_array(headings, 0)),
            "glow_tiles": Table("u8", list(GLOW_TILES.values())),
        }
