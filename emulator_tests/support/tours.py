"""Walks that pass every dialog of a game, and leave text and choices half made."""

from gemhex.core.ids import Show
from gemhex.core.shell_ids import Action, Choice, Dialog
from support.positions import GAMES, begin, earn_a_place


def tour(player):
    player.after_step()
    GAMES[player.game].tour(player)
    _shared(player)
    _troubles(player)


def _shared(player):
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
    player.press("Next", "Next")
    if player.has_button("About"):
        player.press("About", "OK")
        return
    player.press("Done")
    # A game that can be registered has an action of its own for this, which its tour has passed.
    if not player.on_palm or Show(Dialog.ABOUT) in _menu_actions(player):
        player.show(Dialog.ABOUT)


def _menu_actions(player):
    return [item.action for item in player.skin.ui.menu_items()]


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
