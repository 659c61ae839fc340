"""Positions that a test can reach in any game. Each game's module says how."""

from importlib import import_module

from gemhex.core.shell_ids import Dialog
from gemhex.games import game_names

GAMES = {name: import_module(f"support.{name}") for name in game_names()}
POINTS = {name: game.POINTS for name, game in GAMES.items()}


def begin(player):
    game = GAMES[player.game]
    player.deal(game.LAYOUT)
    player.do(game.FIRST_MOVE)


def earn_a_place(player):
    """Plays a game worth POINTS, up to the dialog that asks for a name."""
    begin(player)
    GAMES[player.game].finish(player)
    assert player.dialog is Dialog.NAME
