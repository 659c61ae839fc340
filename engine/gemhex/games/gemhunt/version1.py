"""Gem Hunt's part of the reader of release 1's saved games. All here is frozen."""

from typing import Any

from construct import Bytes, Int8ub, Int16ub, Struct

from gemhex.storage.fields import Group, require
from gemhex.storage.version1 import SHELL_PART, WALL, SavedGame

_SLOTS = 100
_CORNERS = (0, 9, 90, 99)
_SQUARES = [10 * row + column for row in range(1, 9) for column in range(1, 9)]
_LASERS = [*range(1, 9), *range(19, 99, 10), *range(98, 90, -1), *range(80, 0, -10)]
_LASER, _RESULT, _STOP = 0x40, 0x3F, 33
_LETTERS = ".*mMeE"  # by the bits gem, mark and empty

_BOARD = Struct(
    "cell" / Bytes(_SLOTS),
    "shots" / Int16ub,
    "status" / Int8ub,
    "gems" / Int8ub,
    "marks" / Int8ub,
    "fired" / Int8ub,
)
_LAYOUT = Struct(
    "board" / _BOARD, "overlay" / Bytes(_SLOTS), "shell" / SHELL_PART, "aside" / _BOARD
)


def _board(board: Any) -> Group:
    cell = board.cell
    require(all(cell[slot] == WALL for slot in _CORNERS), "something lies off the grid")
    require(all(cell[slot] & ~_RESULT == _LASER for slot in _LASERS), "a laser is none")
    require(all(cell[slot] < len(_LETTERS) for slot in _SQUARES), "a square is none")
    squares = "".join(_LETTERS[cell[slot]] for slot in _SQUARES)
    results = bytes(cell[slot] & _RESULT for slot in _LASERS)
    gems, marks = (sum(letter in wanted for letter in squares) for wanted in ("*ME", "mM"))
    ends = sum(1 if result < _STOP else 2 for result in results if result)
    require((gems, marks, ends) == (board.gems, board.marks, 2 * board.fired), "a count is wrong")
    return {"squares": squares, "results": results, "shots": board.shots, "status": board.status}


def _convert(saved: Any) -> Group:
    practising = saved.shell.practising
    require(practising <= 1, "it is both a game and a practice")
    require(not any(saved.overlay[slot] for slot in _CORNERS), "a mark lies off the grid")
    game: Group = {
        "hunt": _board(saved.aside if practising else saved.board),
        "practice": _board(saved.board) if practising else None,
        "penalty": saved.shell.penalty,
    }
    overlay = bytes(mark for slot, mark in enumerate(saved.overlay) if slot not in _CORNERS)
    return {"game": game, "overlay": overlay}


SAVED_GAME = SavedGame(_LAYOUT, _convert)
