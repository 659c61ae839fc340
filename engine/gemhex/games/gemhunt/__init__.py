"""Gem Hunt: a Black Box game."""

from gemhex.games.gemhunt import ids, version1
from gemhex.games.gemhunt.commands import GemHuntCommands
from gemhex.games.gemhunt.flow import GemHuntApp
from gemhex.games.gemhunt.native import GemHuntNative
from gemhex.games.gemhunt.player import GemHuntPlayer
from gemhex.games.gemhunt.puzzles import PUZZLES
from gemhex.games.gemhunt.rules import GEM_COUNTS, GemHuntSettings
from gemhex.games.gemhunt.view import GemHuntView
from gemhex.shell.descriptor import Descriptor

GEM_HUNT = Descriptor(
    name="gemhunt",
    title="Gem Hunt",
    home="palm",
    number=1,
    creator="GmHt",
    first_kind=0,
    kinds=[GemHuntSettings(gems) for gems in GEM_COUNTS],
    own_ids=(
        ids.GemDialog,
        ids.GemAction,
        ids.GemNote,
        ids.AdviceNote,
        ids.LessonNote,
        ids.GemChoice,
        ids.GemEntry,
        ids.GemValue,
        ids.GemCounter,
        ids.GemSound,
    ),
    flow=GemHuntApp,
    view=GemHuntView(),
    native=GemHuntNative(),
    commands=GemHuntCommands(),
    player=GemHuntPlayer,
    has_levels=True,
    version_1=version1.SAVED_GAME,
    puzzles=PUZZLES,
)
