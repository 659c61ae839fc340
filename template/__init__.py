"""The parts of the game, as Gemhex finds them."""

from gemhex.kit import Game

from .flow import LightsFlow
from .ids import LightsChoice, LightsCounter
from .native import LightsNative
from .rules import KINDS
from .scripts import LightsCommands, LightsPlayer
from .view import LightsView

GAME = Game(
    kinds=KINDS,
    ids=[LightsChoice, LightsCounter],
    flow=LightsFlow,
    view=LightsView(),
    native=LightsNative(),
    commands=LightsCommands(),
    player=LightsPlayer,
)
