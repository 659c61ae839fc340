"""The lookup tables that the shell's C runs on."""

from gemhex.core import codes
from gemhex.core.cells import Cell
from gemhex.core.tables import Table
from gemhex.graphics.boards import Board
from gemhex.graphics.displays import Layout
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.native import Native
from gemhex.shell.skin import sheets_of


def rule_tables(program: Program) -> dict[str, Table]:
    """The same on every machine."""
    typed = [chr(code).upper() for code in range(ord("0"), ord("z") + 1)]
    digits = [codes.ALPHABET.find(codes.LOOK_ALIKES.get(c, c)) % 256 for c in typed]
    return {
        "code_alphabet": Table("char", codes.ALPHABET.encode()),
        "code_digits": Table("u8", digits),
        **(program.native.tables() if isinstance(program, Descriptor) else {}),
    }


def _repeat_rows(board: Board) -> int:
    return 2 if board.stagger else 1


def _pixel_map(native: Native, board: Board) -> list[int]:
    """For one repeat of the pattern: the slot of each pixel, from that of the repeat's cell."""
    return [
        native.slot(board.owner(board.left + x, board.top + y)) - native.slot(Cell(0, 0))
        for y in range(_repeat_rows(board) * board.pitch)
        for x in range(board.width)
    ]


def _places(native: Native, board: Board) -> list[int]:
    """How many steps across and down each slot is."""
    places = [(0, 0)] * native.slot_count
    for cell in board.cells:
        x, y = board.corner(cell)
        across = (x - board.area.x) // (board.stagger or board.width)
        places[native.slot(cell)] = (across, (y - board.area.y) // board.pitch)
    return [steps for place in places for steps in place]


def board_tables(game: Descriptor, layout: Layout) -> dict[str, Table]:
    """Where each slot is drawn, and which slot each pixel belongs to."""
    native, boards = game.native, game.view.boards(layout)
    geometry: list[int] = []
    pixels: list[int] = []
    for board in boards:
        pixel_map = _pixel_map(native, board)
        if pixel_map != pixels[-len(pixel_map) :]:
            pixels += pixel_map
        corner = Cell(min(board.cells).row, min(cell.column for cell in board.cells))
        geometry += [
            *board.area,
            board.stagger or board.width,
            board.pitch,
            board.width,
            _repeat_rows(board) * board.pitch,
            native.slot(corner),
            native.slot(Cell(_repeat_rows(board), 0)) - native.slot(Cell(0, 0)),
            len(pixels) - len(pixel_map),
            sheets_of(game, layout)[board.sheet].first,
        ]
    return {
        "boards": Table("s16", geometry, "Board"),
        "pixel_slots": Table("s8", pixels),
        "slot_places": Table("u8", _places(native, boards[-1]), "Place"),
    }
