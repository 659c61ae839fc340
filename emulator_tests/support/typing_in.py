"""The dialogs that take text: a game code, and a name for the score table."""

from gemhex.core.shell_ids import Dialog, Entry


def enter_code(player, code):
    player.dismiss()
    player.show(Dialog.CODE)
    player.type(code)
    player.press("Play")


def sign(player, name):
    for _ in player.entry(Entry.PLAYER):
        player.keys("backspace")
    if name:
        player.type(name)
    player.press("Save")
    assert player.dialog is Dialog.SCORES
    player.press("OK")
