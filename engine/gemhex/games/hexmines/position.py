"""A game of Hexmines as the fields of a saved game."""

from gemhex.core.cells import Cell
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grid import GRIDS, LIVES, SIZES, ZONES, Grid
from gemhex.games.hexmines.rules import Hexmines, Status, points
from gemhex.storage.fields import Group, Reader, require

# A hex's letter, without a mine and with one.
_DARK, _OPEN, _FLAGGED = ".*", "oX", "fF"
_GIVEN = "g"  # open from the start
_ZONE_FIELDS = [f"zone_{number}" for number in ZONES[1:]]


def _letter(game: Hexmines, cell: Cell) -> str:
    letters = _DARK if game.is_dark(cell) else _FLAGGED if cell in game.flags else _OPEN
    return _GIVEN if cell in game.field.given else letters[cell in game.mines]


def position_fields(game: Hexmines) -> Group:
    def place(cell: Cell | None) -> int:
        return game.grid.cells.index(cell) + 1 if cell else 0

    zones = [*game.field.zones, None, None]
    return {
        "size": SIZES.index(game.size),
        "hexes": "".join(_letter(game, cell) for cell in game.grid.cells),
        **{name: place(zone) for name, zone in zip(_ZONE_FIELDS, zones, strict=False)},
        "start": place(game.field.start),
        "lives": game.lives_at_start,
        "score": game.score,
        "escaped": game.status is Status.ESCAPED,
    }


def _blank_hex(fields: Reader, name: str, grid: Grid, mines: frozenset[Cell]) -> Cell | None:
    """Counted from 1 in reading order."""
    if not (place := fields.number(name, len(grid.cells))):
        return None
    cell = grid.cells[place - 1]
    require(cell not in mines and not grid.number(mines, cell), f"{name} is no blank hex")
    return cell


def read_position(fields: Reader) -> Hexmines:
    size = SIZES[fields.number("size", len(SIZES) - 1)]
    grid = GRIDS[size]
    letters = fields.letters("hexes", len(grid.cells), _DARK + _OPEN + _FLAGGED + _GIVEN)

    def having(wanted: str) -> set[Cell]:
        return {cell for cell, letter in zip(grid.cells, letters, strict=True) if letter in wanted}

    mines = frozenset(having("*XF"))
    require(0 < len(mines) < len(grid.cells), f"the field has {len(mines)} mines")
    first, second, start = (_blank_hex(fields, n, grid, mines) for n in (*_ZONE_FIELDS, "start"))
    require(first or not second, "it has a second zone and no first")
    given = frozenset(having(_GIVEN))
    require(not (given and (start or first)), "it has given hexes beside a start or a zone")
    field = Field(mines, tuple(zone for zone in (first, second) if zone), start, given)
    game = Hexmines(size, field, fields.number("lives", LIVES[-1]))
    game.opened, game.exploded, game.flags = having("og"), having("X"), having(_FLAGGED)
    game.lives -= len(game.exploded)
    game.score = fields.number("score", _points_of_all_open(game))
    require(game.lives_at_start and game.lives >= 0, "more lives are lost than there were")
    require(game.flags_left >= 0, "it has more flags than mines")
    require(game.opened >= set(field.zones), "a zone is not open")
    blanks = (cell for cell in game.opened if not game.number(cell))
    require(all(grid.around[cell] <= game.opened for cell in blanks), "a blank hex has not flooded")
    game.judge()
    if fields.flag("escaped"):
        require(not game.over and not game.score, "it cannot have been given up")
        game.escape()
    return game


def fatal_fields(game: Hexmines, fatal: tuple[Cell, int] | None) -> Group:
    if not fatal:
        return {"fatal": 0, "score_before": 0}
    return {"fatal": game.grid.cells.index(fatal[0]) + 1, "score_before": fatal[1]}


def read_fatal(fields: Reader, game: Hexmines) -> tuple[Cell, int] | None:
    if not (place := fields.number("fatal", len(game.grid.cells))):
        return None
    mine = game.grid.cells[place - 1]
    require(game.status is Status.LOST and mine in game.exploded, f"{mine} has not ended the game")
    return mine, fields.number("score_before", _points_of_all_open(game))


def _points_of_all_open(game: Hexmines) -> int:
    return sum(points(game.number(cell)) for cell in game.opened)
