"""Boards as the C works them out from its tables."""

from itertools import product
from typing import NamedTuple

from gemhex.graphics.tiles import CLEAR
from gemhex.shell.tables import board_tables, rule_tables
from gemhex_tools.pack.resources import load_skin


def groups(values, size):
    return [tuple(values[at : at + size]) for at in range(0, len(values), size)]


def tables_of(game):
    return {name: list(table.values) for name, table in rule_tables(game).items()}


class Board(NamedTuple):
    """As the C declares it."""

    x: int
    y: int
    width: int
    height: int
    step_x: int
    step_y: int
    repeat_width: int
    repeat_height: int
    corner: int
    repeat_slots: int
    pixels: int
    first_tile: int


class Drawn:
    """One board, worked out from the tables in the way that the C does."""

    def __init__(self, game, screen, number, cells):
        """`cells` are by their slots."""
        layout = screen.display.layout
        self.game, self.screen, self.cells = game, screen, cells
        self.oracle = game.view.boards(layout)[number]
        self.tables = {name: table.values for name, table in board_tables(game, layout).items()}
        self.board = Board(*groups(self.tables["boards"], 12)[number])

    def corner(self, slot):
        across, down = self.tables["slot_places"][2 * slot : 2 * slot + 2]
        return self.board.x + across * self.board.step_x, self.board.y + down * self.board.step_y

    def slot_at(self, x, y):
        board = self.board
        if not (0 <= x - board.x < board.width and 0 <= y - board.y < board.height):
            return None
        across, within_x = divmod(x - board.x, board.repeat_width)
        down, within_y = divmod(y - board.y, board.repeat_height)
        pixel = self.tables["pixel_slots"][board.pixels + within_y * board.repeat_width + within_x]
        slot = board.corner + down * board.repeat_slots + across + pixel
        assert 0 <= slot < len(self.tables["slot_places"]) // 2
        return slot if slot in self.cells else None


def assert_each_pixel_belongs_to_the_cell_whose_tile_covers_it(drawn, outlined=False):
    """Cells may share their outlines. Those of the right and lower edge belong to no cell."""
    game, screen, scale = drawn.game, drawn.screen, drawn.screen.scale
    tile = load_skin(game, screen).tiles[drawn.board.first_tile].pixels
    inked = [divmod(at, tile.width) for at, index in enumerate(tile.tobytes()) if index != CLEAR]
    covering = {}
    for slot in drawn.cells:
        left, top = drawn.corner(slot)
        for y, x in inked:
            covering.setdefault((left + x // scale, top + y // scale), set()).add(slot)
    oracle, areas = drawn.oracle, dict.fromkeys(drawn.cells, 0)
    assert all(0 <= x < screen.size[0] and 0 <= y < screen.size[1] for x, y in covering)
    for x, y in product(*map(range, screen.size)):
        slot, covers = drawn.slot_at(x, y), covering.get((x, y), set())
        assert oracle.cell_at(x, y) == drawn.cells.get(slot)
        if slot:
            areas[slot] += 1
        if not outlined:
            assert covers == ({slot} if slot else set()), (x, y)
        elif slot:
            assert slot in covers, (x, y)
        elif covers:
            before = [(x - 1, y), (x, y - 1), (x - 1, y - 1)]
            assert any(drawn.slot_at(*pixel) in covers for pixel in before), (x, y)
    assert set(areas.values()) == {drawn.board.repeat_width * drawn.board.step_y}
