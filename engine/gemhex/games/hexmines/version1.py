"""Hexmines' part of the reader of release 1's saved games. All here is frozen."""

from typing import Any

from construct import Array, Bytes, Int8ub, Int16ub, Int32ub, Padding, Struct

from gemhex.storage.fields import Group, require
from gemhex.storage.version1 import SHELL_PART, WALL, SavedGame

_SLOTS = 300
_COLUMNS_AND_ROWS = ((9, 9), (12, 12), (15, 16))
_NEIGHBOURS = (-17, -16, -1, 1, 16, 17)
_NUMBER, _MINE, _START = 0x07, 0x08, 0x40
_LETTERS = ".*oXfF??"  # by the bits mine, open and flag
_PLAYING, _WON, _LOST, _ESCAPED = range(4)
_AIDS = {0: 0, 13: 1, 14: 2, 15: 3, 16: 4}  # by tile

_LAYOUT = Struct(
    "cell" / Bytes(_SLOTS),
    "score" / Int32ub,
    "zones" / Array(2, Int16ub),
    "start" / Int16ub,
    "opened" / Int16ub,
    "size" / Int8ub,
    "status" / Int8ub,
    "lives" / Int8ub,
    "lives_at_start" / Int8ub,
    "mines" / Int8ub,
    "flags" / Int8ub,
    "exploded" / Int8ub,
    Padding(1),
    "overlay" / Bytes(_SLOTS),
    "shell" / SHELL_PART,
)


def _check_slots(saved: Any, slots: list[int]) -> None:
    for slot, cell in enumerate(saved.cell):
        if slot not in slots:
            require(cell == WALL and not saved.overlay[slot], "something lies off the field")
            continue
        around = sum(bool(saved.cell[slot + offset] & _MINE) for offset in _NEIGHBOURS)
        expected = around | (_START if slot == saved.start else 0)
        require(cell & (WALL | _START | _NUMBER) == expected, "a hex does not fit its neighbours")
        require(saved.overlay[slot] in _AIDS, "a hex has a mark that no hint makes")


def _check_counts(saved: Any, hexes: str) -> None:
    def count(letters: str) -> int:
        return sum(letter in letters for letter in hexes)

    counts = (count("*XF"), count("o"), count("fF"), count("X"))
    require(counts == (saved.mines, saved.opened, saved.flags, saved.exploded), "a count is wrong")
    require(saved.lives + saved.exploded == saved.lives_at_start, "the lives do not add up")
    status = _LOST if not saved.lives else _PLAYING if count(".*") else _WON
    require(saved.status in (status, _ESCAPED), "its status does not fit the field")
    require(not saved.shell.practising and not saved.shell.penalty, "it is partly another game's")


def _convert(saved: Any) -> Group:
    require(saved.size < len(_COLUMNS_AND_ROWS), f"there is no size {saved.size}")
    columns, rows = _COLUMNS_AND_ROWS[saved.size]
    slots = [17 + 16 * r + (r + 1) // 2 + c for r in range(rows) for c in range(columns)]
    _check_slots(saved, slots)
    hexes = "".join(_LETTERS[saved.cell[slot] >> 3 & 7] for slot in slots)
    _check_counts(saved, hexes)

    def place(slot: int) -> int:
        require(not slot or slot in slots, "a zone or the start lies off the field")
        return slots.index(slot) + 1 if slot else 0

    game: Group = {
        "size": saved.size,
        "hexes": hexes,
        "zone_1": place(saved.zones[0]),
        "zone_2": place(saved.zones[1]),
        "start": place(saved.start),
        "lives": saved.lives_at_start,
        "score": saved.score,
        "escaped": saved.status == _ESCAPED,
    }
    return {"game": game, "overlay": bytes(_AIDS[saved.overlay[slot]] for slot in slots)}


SAVED_GAME = SavedGame(_LAYOUT, _convert)
