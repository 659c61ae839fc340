"""What tests know of Gem Hunt: layouts, and ways of playing them."""

from gemhex.core.book_ids import BookAction, PlayAction
from gemhex.core.cells import parse_cell
from gemhex.core.ids import Show
from gemhex.core.shell_ids import Dialog
from gemhex.games.gemhunt.ids import AdviceNote
from gemhex.games.gemhunt.lessons import LESSONS
from gemhex.games.gemhunt.rules import SIDE, parse_laser
from gemhex.play.operator import click
from gemhex.shell.play_screen import note_rect

# left 3 is stopped, left 7 is reflected, and bottom e leaves at right 4.
THREE_GEMS = "at=d3,a8,b8"

LAYOUT, FIRST_MOVE = THREE_GEMS, "fire left 3"
FIRST_POINTS, POINTS = 1, 1  # after that move, and after `finish`
FIRST_PUZZLE = "mark b3, mark g5, mark d7, guess"  # solves it
LARGEST_BOARD = ""  # as options of a script
HIDDEN = "gems"  # the part of the summary that a seed decides


def cell_named(name):
    """A laser, such as `left 3`, or a square."""
    return parse_laser(name).place if " " in name else parse_cell(name, SIDE, SIDE)


def board_number(machine):
    return 0


def guess_right(player):
    player.tap(*player["gems"])
    player.press("Guess")


def tap_note(player):
    player.step(click(note_rect(player.skin, player.session.app), "the note"))


def follow_hints(player):
    """To the win, knowing nothing but what they show."""
    for _ in range(80):
        player.do("hint")
        hint = player["hint"]
        if player.note is AdviceNote.HINT_ALL_MARKED:
            return player.press("Guess")
        player.do(
            ", ".join(
                [f"fire {hint['fire']}"]
                if hint["fire"]
                else [*(f"mark {n}" for n in hint["gems"]), *(f"empty {n}" for n in hint["empty"])]
            )
        )
    raise AssertionError("the hints lead nowhere")


def start_lessons(player):
    player.act(Show(Dialog.HELP_1))
    player.press("Lessons", "Start")


def finish(player):
    """From FIRST_MOVE to the dialog that asks for a name."""
    guess_right(player)
    player.press("OK")


def tour(player):
    """Passes the game's own dialogs, and ends with no score to save."""
    if player.on_palm:
        player.press("Register", "OK", "OK")
        player.type("Ada")
        player.press("Fill In", "OK", "OK")
    player.dismiss()
    player.act(BookAction.BOOK)
    player.act(PlayAction.PUZZLE_0)
    guess_right(player)
    player.deal(THREE_GEMS)
    start_lessons(player)
    for _ in range(2 * len(LESSONS)):
        player.press("Hint", "Next step")
    player.dismiss()
    player.act(Show(Dialog.SCORES))
    player.press("Records")
    player.do("hint")
    player.do("guess, mark h1, mark h2, mark h3, guess, practice, check, practice, giveup")
    player.press("Guess")
    player.deal("at=a1,a3,h3")
    player.do("mark h1, mark a3, mark h3, guess")
    player.session.app.scores.best = None
    player.session.impose("scores")
    player.dismiss()
