"""Layouts and ways of playing them that several tests share."""

from gemhex.shell.ids import Action, Dialog

# left 3 is stopped, left 7 is reflected, and bottom e leaves at right 4.
THREE_GEMS = "at=d3,a8,b8"
# Opening e5 leaves only the two mines dark, and scores 5.
CORNERS = "size=S at=a1,i9"
# e5 is a 6.
RING = "size=S at=d4,e4,d5,f5,d6,e6"
LAYOUTS = {"gemhunt": THREE_GEMS, "hexmines": f"{RING} lives=1"}
FIRST_MOVES = {"gemhunt": "fire left 3", "hexmines": "open e5"}
POINTS = {"gemhunt": 1, "hexmines": 1296}


def begin(player):
    player.deal(LAYOUTS[player.game])
    player.do(FIRST_MOVES[player.game])


def guess_right(player):
    player.tap(*player["gems"])
    player.press("Guess")


def earn_a_place(player):
    """Plays a game worth POINTS, up to the dialog that asks for a name."""
    begin(player)
    if player.game == "gemhunt":
        guess_right(player)
        player.press("OK")
    else:
        player.do("open e4")
        offer_score(player)
    assert player.dialog is Dialog.NAME


def offer_score(player):
    """After a game of Hexmines."""
    player.right_click("a1")
    player.act(Action.SAVE_SCORE)
