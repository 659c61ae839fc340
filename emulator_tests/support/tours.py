"""Walks that pass every dialog of a game, and leave text and choices half made."""

from gemhex.shell.ids import Action, Choice, Dialog
from support.positions import CORNERS, THREE_GEMS, begin, earn_a_place


def tour(player):
    player.after_step()
    (_gem_hunt if player.game == "gemhunt" else _hexmines)(player)
    _shared(player)
    _troubles(player)


def _gem_hunt(player):
    if player.on_palm:
        player.press("Register", "OK", "OK")
        player.type("Ada")
        player.press("Fill In", "OK", "OK")
    player.deal(THREE_GEMS)
    player.do("guess, mark h1, mark h2, mark h3, guess, practice, check, practice, giveup")
    player.press("Guess")
    player.deal("at=a1,a3,h3")
    player.do("mark h1, mark a3, mark h3, guess")
    player.session.app.desk.best = None
    player.session.impose("saved.desk")


def _hexmines(player):
    player.deal(f"{CORNERS} lives=1")
    player.do("open e5, hint, retry, open e5, flag e5, flag a1, flag i9")
    player.right_click("e5")
    player.press("Modify settings")
    player.choose(Choice.LIVES, 2)
    player.press("Cancel")


def _shared(player):
    player.dismiss()
    if player.game == "hexmines" and not player.on_palm:
        player.right_click("e5")
    player.act(Action.SAVE_SCORE)
    begin(player)
    player.act(Action.NEW)
    player.press("Cancel")
    player.show(Dialog.CODE)
    player.type("12")
    player.press("Play", "OK", "Cancel")
    player.show(Dialog.PREFERENCES)
    player.choose(Choice.SOUND, 0)
    player.press("Cancel")
    player.show(Dialog.HELP_1)
    player.press("Next", "Next", "Done")
    if player.game == "hexmines" or not player.on_palm:
        player.show(Dialog.ABOUT)


def _troubles(player):
    earn_a_place(player)
    player.type("Ad")
    player.do("disk full")
    player.press("Save")
    player.do("disk ok, spoil scores")
    player.press("OK", "Save")
    player.dismiss()
    player.show(Dialog.PREFERENCES)
    player.choose(Choice.SOUND, 0)
    player.do("disk full")
    player.press("OK")
    if not player.on_palm:
        player.act(Action.QUIT)
    player.do("disk ok")
    player.dismiss()
