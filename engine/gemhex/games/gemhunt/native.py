"""Gem Hunt as its C holds it, and the tables that the C runs on."""

from collections.abc import Mapping
from enum import IntEnum
from itertools import accumulate
from typing import Any

from gemhex.core.cells import Cell, names
from gemhex.core.ids import CounterId
from gemhex.core.records import Member
from gemhex.core.tables import Table
from gemhex.games.gemhunt import hints, position, rules
from gemhex.games.gemhunt.flow import GemHuntApp
from gemhex.games.gemhunt.ids import Glow
from gemhex.games.gemhunt.lessons import LESSONS, Phase
from gemhex.games.gemhunt.puzzles import PUZZLES, Description
from gemhex.games.gemhunt.records import MOST_GAMES, ROWS, rows_of
from gemhex.games.gemhunt.registration import KEY_LENGTH, OWNER_LENGTH
from gemhex.games.gemhunt.rules import (
    CELLS,
    GEM_COUNTS,
    HEADINGS,
    LASER_AT,
    LASERS,
    SIDE,
    GemHunt,
    Status,
)
from gemhex.games.gemhunt.slots import SLOTS, gem_slot
from gemhex.games.gemhunt.view import BEAM_GLOWS, LASER_GLOWS
from gemhex.shell.native import Constants, Fields, Native, enum_constants, padded_text


class GemBit(IntEnum):
    GEM = 0x01
    MARK = 0x02
    EMPTY = 0x04
    LASER = 0x40
    RESULT = 0x3F  # of a laser: 0, its beam's number, or one of these two
    STOP = position.STOP
    REFLECTION = position.REFLECTION


_MOST = GEM_COUNTS[-1]
_OWNER_ROOM = OWNER_LENGTH + 2


def _hint_on_show(overlay: bytes) -> dict[str, object] | None:
    def squares(glow: Glow) -> list[str]:
        return names(cell for cell in CELLS if overlay[gem_slot(cell)] == glow)

    def lasers(glow: Glow) -> list[str]:
        return [laser.name for laser in LASERS if overlay[gem_slot(laser.place)] == glow]

    hint: dict[str, object] = {
        "gems": squares(Glow.GEM),
        "empty": squares(Glow.EMPTY),
        "lasers": lasers(Glow.PROOF),
        "fire": next(iter(lasers(Glow.FIRE)), None),
    }
    return hint if any(hint.values()) or squares(Glow.OTHER) else None


def _glow_table(tiles: Mapping[Glow, int]) -> Table:
    return Table("u8", [tiles.get(Glow(1 << bit), 0) for bit in range(max(Glow).bit_length())])


def _lesson_tables() -> dict[str, Table]:
    scenes = [PUZZLES.pack(Description(*each)) for one in LESSONS for each in (one.watch, one.task)]
    targets = [gem_slot(each.target.place) if each.target else 0 for each in LESSONS]
    return {
        "lesson_scenes": Table("u8", b"".join(scenes)),
        "scene_starts": Table("u16", [0, *accumulate(map(len, scenes[:-1]))]),
        "lesson_targets": Table("u8", targets),
    }


class GemHuntNative(Native):
    rules_name = "GemHunt"
    slots = SLOTS
    in_view = GemBit.LASER
    members = (
        Member("shots", "u16", "penalties included"),
        Member("status", "u8", "a STATUS_"),
        Member("gems", "u8", "how many are hidden"),
        Member("marks", "u8", "how many squares are marked as gems"),
        Member("fired", "u8", "how many beams; the last one has this number"),
        Member("history", "u8", "a square's index and a WAS_ each", (rules.LONGEST_HISTORY,)),
        Member("changes", "u8", "how many of those there are"),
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
            "history": position.history_bytes(game).ljust(rules.LONGEST_HISTORY, b"\0"),
            "changes": len(game.history),
        }

    def extra_members(self) -> list[Member]:
        return [
            Member("waiting", self.rules_record, "the game that is put aside, or zeros"),
            Member("records", "u16", "by row and number of gems", (len(ROWS), len(GEM_COUNTS))),
            Member("owner", "char", "the name that is registered, if any", (_OWNER_ROOM,)),
            Member("penalty", "u8", "of the last wrong guess"),
            Member("lesson", "u8", "its number, or 0 outside the lessons"),
            Member("phase", "u8", "the PHASE_ of that lesson"),
            Member("proof", "u8", "a PROOF_, once the hunt is won"),
            Member("other", "u8", "the slots of a layout that fitted a lucky win too", (_MOST,)),
        ]

    def extra_fields(self, app: GemHuntApp) -> Fields:
        record = self.rules_record
        waiting = self.rules_fields(app.waiting) if app.waiting else record.zeros
        return {
            "waiting": waiting,
            "owner": padded_text(app.owner, _OWNER_ROOM),
            "penalty": app.penalty,
            "records": rows_of(app.records),
            "lesson": app.tutor.number,
            "phase": app.tutor.phase,
            "proof": app.adviser.proof,
            "other": bytes(sorted(map(gem_slot, app.adviser.other))).ljust(_MOST, b"\0"),
        }

    def aids_summary(self, state: Any) -> dict[str, object]:
        status, proof = list(Status)[state.game.status], hints.Proof(state.extras.proof)
        decided = status is Status.WON and proof is not hints.Proof.UNDECIDED
        shown = status is Status.PLAYING and not state.extras.lesson
        return {
            "hint": _hint_on_show(state.overlay) if shown else None,
            "proved": proof is hints.Proof.PROVED if decided else None,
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
            **enum_constants("WAS", rules.Was),
            **enum_constants("PHASE", Phase),
            "WAS_KINDS": len(rules.Was),
            "LONGEST_HISTORY": rules.LONGEST_HISTORY,
            "LESSON_COUNT": len(LESSONS),
            "RECORD_ROWS": len(ROWS),
            "MOST_GAMES": MOST_GAMES,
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
        indexes = {cell: index for index, cell in enumerate(CELLS)}
        steps = [gem_slot(Cell(*heading)) - gem_slot(Cell(0, 0)) for heading in HEADINGS]
        return {
            "beam_steps": Table("s8", steps),
            "laser_slots": Table("u8", [gem_slot(laser.place) for laser in LASERS]),
            "laser_headings": Table("u8", self.slot_array(headings, 0)),
            "square_indexes": Table("u8", self.slot_array(indexes, 0)),
            "beam_glow_tiles": _glow_table(BEAM_GLOWS),
            "laser_glow_tiles": _glow_table(LASER_GLOWS),
            **_lesson_tables(),
        }
