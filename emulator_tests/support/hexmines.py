"""What tests know of Hexmines: layouts, and ways of playing them."""

from gemhex.core.cells import parse_cell
from gemhex.core.shell_ids import Action, Dialog
from gemhex.games.hexmines.grid import GRIDS
from gemhex.games.hexmines.ids import HexChoice

# Opening e5 leaves only the two mines dark, and scores 5.
CORNERS = "size=S at=a1,i9"
# e5 is a 6.
RING = "size=S at=d4,e4,d5,f5,d6,e6"

LAYOUT, FIRST_MOVE = f"{RING} lives=1", "open e5"
FIRST_POINTS, POINTS = 7776, 1296  # after that move, and after `finish`
FIRST_PUZZLE = "flag d3, open e3, flag f3"  # solves it
LARGEST_BOARD = "size=L"  # as options of a script
HIDDEN = "mines"  # the part of the summary that a seed decides


def cell_named(name):
    return parse_cell(name, GRIDS["L"].columns, GRIDS["L"].rows)


def board_number(machine):
    return machine.state.game.size


def clear(player):
    """Wins, by peeking."""
    mines = player["mines"]
    for cell in player.session.app.game.grid.cells:
        if player.session.app.game.is_dark(cell) and str(cell) not in mines:
            player.do(f"open {cell}")
    if player["status"] == "playing":
        player.do("flagrest")


def offer_score(player):
    """After a game."""
    player.right_click("a1")
    player.act(Action.SAVE_SCORE)


def finish(player):
    """From FIRST_MOVE to the dialog that asks for a name."""
    player.do("open e4")
    offer_score(player)


def tour(player):
    """Passes the game's own dialogs, and ends with no score to save."""
    player.deal("puzzle=1")
    player.do(FIRST_PUZZLE)
    player.tap("a1")
    player.press("Book", "Next", "Close")
    player.show(Dialog.SCORES)
    player.press("Records", "Next size", "OK")
    player.deal(f"{CORNERS} lives=1")
    player.do("open e5, hint, retry, open e5, flag e5, flag a1, flag i9")
    player.right_click("e5")
    player.press("Modify settings")
    player.choose(HexChoice.LIVES, 2)
    player.press("Cancel")
    player.dismiss()
    if not player.on_palm:
        player.right_click("e5")  # the ST offers to save a score only there
