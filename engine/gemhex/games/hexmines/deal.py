"""Dealing a field. A released seed deals the same field for ever, so nothing here may change."""

from collections.abc import Sequence

from gemhex.core.cells import Cell
from gemhex.core.rng import Rng
from gemhex.games.hexmines.fair import FairSolver
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grid import GRIDS, Grid, HexminesSettings
from gemhex.games.hexmines.tricky import deal_tricky

# Repairs can go round in a circle. After this many, the dealer starts on a new field.
MOST_REPAIRS = 40
# Tries at moving a mine along the frontier, before one is moved into the solved part.
MOST_SHUFFLES = 4


def deal(settings: HexminesSettings, seed: int) -> Field:
    if settings.tricky:
        return deal_tricky(settings.size, seed)
    grid = GRIDS[settings.size]
    rng = Rng(seed)
    wanted = max(settings.zones, int(settings.fair))
    while True:
        mines = rng.scatter(grid.cells, grid.mines[settings.density])
        origins = _choose_origins(grid, mines, wanted, rng)
        if len(origins) < wanted or not _zones_are_proper(grid, mines, origins):
            continue
        if settings.fair and not (
            _make_fair(grid, mines, origins, rng) and _zones_are_proper(grid, mines, origins)
        ):
            continue
        if settings.zones < wanted:
            return Field(frozenset(mines), start=origins[0])
        return Field(frozenset(mines), tuple(origins))


def _choose_origins(grid: Grid, mines: set[Cell], count: int, rng: Rng) -> list[Cell]:
    zeros = {cell for cell in grid.cells if cell not in mines and not grid.number(mines, cell)}
    origins: list[Cell] = []
    while zeros and len(origins) < count:
        origins.append(rng.choose(zeros))
        zeros -= grid.flood(mines, origins[-1])
    return origins


def _zones_are_proper(grid: Grid, mines: set[Cell], origins: Sequence[Cell]) -> bool:
    """No two zones touch, and they leave a safe hex dark."""
    opened: set[Cell] = set()
    for origin in origins:
        zone = grid.flood(mines, origin)
        if any(grid.around[cell] & opened for cell in zone):
            return False
        opened |= zone
    return len(opened) + len(mines) < len(grid.cells)


def _make_fair(grid: Grid, mines: set[Cell], origins: Sequence[Cell], rng: Rng) -> bool:
    """Solve the field, and move a mine whenever that gets stuck.

    Moving a mine between two unsettled hexes leaves every earlier step valid: a number beside an
    unsettled hex has only been used in pairs that share that hex, whose difference stays the
    same. Only a move that involves a settled hex makes the solver begin again.
    """

    def from_the_start() -> FairSolver:
        return FairSolver(grid, len(mines), dict.fromkeys(origins, 0))

    kept_clear = set(origins).union(*(grid.around[origin] for origin in origins))
    known, shuffles = from_the_start(), 0
    for _ in range(MOST_REPAIRS):
        while safe := known.learn():
            known.numbers.update({cell: grid.number(mines, cell) for cell in safe})
        if not known.unknown:
            return True

        frontier = {c for c in known.unknown if not grid.around[c].isdisjoint(known.numbers)}
        wall = {mine for mine in known.mines if grid.around[mine] & known.unknown}
        source = rng.choose(frontier & mines or wall)
        targets = known.unknown - frontier - mines if frontier else set()
        if not targets and frontier and shuffles < MOST_SHUFFLES:
            shuffles += 1
            targets = known.unknown - mines
        target = rng.choose(targets or set(grid.cells) - mines - kept_clear)

        mines ^= {source, target}
        if known.unknown >= {source, target}:
            known.numbers = {cell: grid.number(mines, cell) for cell in known.numbers}
        else:
            known, shuffles = from_the_start(), 0
    return False
