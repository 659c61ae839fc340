"""A binary's state as `--json` prints it."""

from typing import Any

from gemhex.core.cells import names
from gemhex.games.gemhunt import rules as gemhunt
from gemhex.games.hexmines import rules as hexmines
from gemhex.games.hexmines.grid import GRIDS, SIZES
from gemhex.shell import state
from gemhex.shell.ids import Counter
from gemhex.shell.slots import GemBit, HexBit, gem_slot, hex_slot


def summary(game: str, memory: bytes) -> dict[str, object]:
    parsed = state.state_record(game).format.parse(memory)
    read = _gemhunt_summary if game == "gemhunt" else _hexmines_summary
    return {"game": game} | read(parsed.saved.game, parsed.live.counters)


def _gemhunt_summary(game: Any, counters: list[int]) -> dict[str, object]:
    def having(bit: GemBit) -> list[str]:
        return names(cell for cell in gemhunt.CELLS if game.cell[gem_slot(cell)] & bit)

    words = {GemBit.STOP: "stop", GemBit.REFLECTION: "reflection"}
    results = {gun.name: game.cell[gem_slot(gun.place)] & GemBit.RESULT for gun in gemhunt.LASERS}
    return {
        "status": str(list(gemhunt.Status)[game.status]),
        "gems": having(GemBit.GEM),
        "marks": having(GemBit.MARK),
        "empties": having(GemBit.EMPTY),
        "shots": game.shots,
        "rank": gemhunt.rank(game.shots, game.gems),
        "lasers": {name: words.get(result, result) for name, result in results.items() if result},
    }


def _hexmines_summary(game: Any, counters: list[int]) -> dict[str, object]:
    def letter(bits: int) -> str:
        if bits & HexBit.OPEN:
            return "*" if bits & HexBit.MINE else str(bits & HexBit.NUMBER)
        return "F" if bits & HexBit.FLAG else "#"

    grid = GRIDS[SIZES[game.size]]
    cells = {cell: game.cell[hex_slot(cell)] for cell in grid.cells}
    text = "".join(map(letter, cells.values()))
    return {
        "status": str(list(hexmines.Status)[game.status]),
        "mines": names(cell for cell, bits in cells.items() if bits & HexBit.MINE),
        "start": next((str(cell) for cell, bits in cells.items() if bits & HexBit.START), None),
        "score": game.score,
        "lives": game.lives,
        "flags_left": counters[Counter.FLAGS],
        "percent": {name: counters[Counter[name]] for name in "TBF"},
        "rows": [text[at : at + grid.columns] for at in range(0, len(text), grid.columns)],
    }
