"""Hexmines: minesweeper on hexagons."""

from itertools import product

from gemhex.games.hexmines import ids, version1
from gemhex.games.hexmines.commands import HexminesCommands
from gemhex.games.hexmines.flow import HexminesApp
from gemhex.games.hexmines.grid import DENSITIES, LIVES, SIZES, ZONES, HexminesSettings
from gemhex.games.hexmines.hint_ids import HintNote
from gemhex.games.hexmines.native import HexminesNative
from gemhex.games.hexmines.player import HexminesPlayer
from gemhex.games.hexmines.puzzles import PUZZLES
from gemhex.games.hexmines.view import HexminesView
from gemhex.shell.descriptor import Descriptor

PLAIN_KINDS = [
    HexminesSettings(*each) for each in product(SIZES, DENSITIES, ZONES, LIVES, (False, True))
]
TRICKY_KINDS = [HexminesSettings(size, lives=n, tricky=True) for size, n in product(SIZES, LIVES)]

HEXMINES = Descriptor(
    name="hexmines",
    title="Hexmines",
    home="atari",
    number=2,
    creator="HxMn",
    first_kind=3,
    kinds=[*PLAIN_KINDS, *TRICKY_KINDS],
    own_ids=(
        ids.HexDialog,
        ids.HexAction,
        ids.HexNote,
        HintNote,
        ids.HexChoice,
        ids.HexValue,
        ids.HexCounter,
        ids.HexSound,
    ),
    flow=HexminesApp,
    view=HexminesView(),
    native=HexminesNative(),
    commands=HexminesCommands(),
    player=HexminesPlayer,
    puzzles=PUZZLES,
    timed=True,
    version_1=version1.SAVED_GAME,
)
