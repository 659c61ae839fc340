"""A game of Gem Hunt as the fields of a saved game."""

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.rules import (
    CELLS,
    GEM_COUNTS,
    LASERS,
    LONGEST_HISTORY,
    MOST_SHOTS,
    GemHunt,
    Laser,
    Shown,
    Status,
    Was,
    signature,
)
from gemhex.games.gemhunt.slots import gem_slot
from gemhex.storage.fields import Group, Reader, require

# A square's letter, without a gem and with one.
_PLAIN, _MARKED, _EMPTY = ".*", "mM", "eE"
# A laser's byte is 0, the number of its beam, or one of these.
STOP, REFLECTION = 33, 34
_STATUSES = list(Status)


def result_byte(shown: Shown) -> int:
    return shown if isinstance(shown, int) else STOP if shown == "stop" else REFLECTION


def _letter(game: GemHunt, cell: Cell) -> str:
    letters = _MARKED if cell in game.marks else _EMPTY if cell in game.empties else _PLAIN
    return letters[cell in game.gems]


def _results(game: GemHunt) -> bytes:
    shown = game.shown()
    return bytes(result_byte(shown.get(laser, 0)) for laser in LASERS)


def history_bytes(game: GemHunt) -> bytes:
    return bytes(CELLS.index(cell) * len(Was) + was for cell, was in game.history)


def position_fields(game: GemHunt) -> Group:
    return {
        "squares": "".join(_letter(game, cell) for cell in CELLS),
        "results": _results(game),
        "shots": game.shots,
        "status": _STATUSES.index(game.status),
        "history": history_bytes(game),
    }


def _firing_order(results: bytes) -> list[Laser]:
    """One that gives these numbers. Stops and reflections show none, and fill the gaps."""
    fired = {laser: result for laser, result in zip(LASERS, results, strict=True) if result}
    numbered = {result: laser for laser, result in fired.items() if result < STOP}
    others = [laser for laser, result in fired.items() if result >= STOP]
    count = len(numbered) + len(others)
    require(max(numbered, default=0) <= count, "a beam's number is too high")
    return [numbered.get(number) or others.pop() for number in range(1, count + 1)]


def read_position(fields: Reader, practice: bool, lesson: bool = False) -> GemHunt:
    """A lesson's board is a practice, or a hunt for any number of gems."""
    status = _STATUSES[fields.number("status", len(_STATUSES) - 1)]
    practice &= not (lesson and status is Status.PLAYING)
    letters = fields.letters(
        "squares", len(CELLS), _PLAIN if practice else _PLAIN + _MARKED + _EMPTY
    )

    def having(wanted: str) -> set[Cell]:
        return {cell for cell, letter in zip(CELLS, letters, strict=True) if letter in wanted}

    game = GemHunt(having("*ME"))
    game.marks, game.empties = having(_MARKED), having(_EMPTY)
    results = fields.sized("results", len(LASERS))
    for laser in _firing_order(results):
        game.fire(laser)
    require(_results(game) == results, "the results are not those of these gems")
    game.shots = fields.number("shots", MOST_SHOTS)
    require(game.shots >= len(game.exits), "it has more beams than shots")
    game.status = status
    history = fields.data("history") or b""
    require(len(history) <= LONGEST_HISTORY, f"it can undo {len(history)} changes")
    game.history = [(CELLS[each // len(Was)], Was(each % len(Was))) for each in history]
    require(practice == (game.status is Status.PRACTICE), "the game and the practice are mixed up")
    require(practice or lesson or len(game.gems) in GEM_COUNTS, f"it has {len(game.gems)} gems")
    if game.status is Status.WON:
        right = len(game.marks) == len(game.gems) and signature(game.marks) == signature(game.gems)
        require(right, "it is won with the wrong marks")
    return game


def read_other(fields: Reader, gems: int) -> frozenset[Cell]:
    """A second layout, as slots in rising order."""
    slots = list(fields.sized("other", gems))
    layout = sorted(cell for cell in CELLS if gem_slot(cell) in slots)
    require(list(map(gem_slot, layout)) == slots, "its other layout is none")
    return frozenset(layout)
