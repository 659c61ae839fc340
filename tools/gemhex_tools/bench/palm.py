"""Our own cycles, stack and heap on the Palm stand-in."""

from collections import Counter
from random import Random

from gemhex.gemhunt.rules import CELLS, LASERS, GemHuntSettings
from gemhex.hexmines.rules import Hexmines
from gemhex.ids import Action
from gemhex.script import Deal
from gemhex_tools.bench.atari import HARDEST
from gemhex_tools.bench.figures import Samples
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened
from gemhex_tools.compare.verify import Sitting
from gemhex_tools.emulators.palm_standin import PalmStandIn


def taps(on: Platform, samples: Samples, profiled: str | None, game: str, seed: int) -> None:
    """From pen down to the last pixel after pen up."""
    deal = Deal(game, HARDEST if game == "hexmines" else GemHuntSettings(5), seed)
    with opened(deal, on) as session:
        palm, board = session.emulator, session.app.game
        assert isinstance(palm, PalmStandIn)
        if isinstance(board, Hexmines):
            singles = [c for c in board.grid.cells if c in board.mines or board.number(c)]
            cells = [cell for cell in Random(seed).sample(singles, 150) if board.is_dark(cell)]
        else:
            cells = [*(laser.place for laser in LASERS), *CELLS]
        if profiled:
            palm.record_profile()
        for cell in cells:
            flagging = isinstance(board, Hexmines) and cell in board.mines
            for step in session.hands.point(Action.SECONDARY if flagging else Action.PRIMARY, cell):
                cycles, calls = palm.cycles, palm.calls.copy()
                counted = palm.profile if profiled else Counter[int]()
                session.step(step)
            samples.add("palm_tap_cycles", palm.cycles - cycles)
            if palm.cycles - cycles == max(samples.values["palm_tap_cycles"]):
                samples.calls = palm.calls - calls
            if profiled:
                samples.offer_profile(palm.program, palm.profile - counted)


def memory(on: Platform, samples: Samples, profiled: str | None, game: str, games: int) -> None:
    """The high-water marks of whole games, with their dialogs and saves."""
    sitting = Sitting(game, on, seed=1, games=games)
    with opened(sitting.script([]).deal, on) as session:
        palm = session.emulator
        assert isinstance(palm, PalmStandIn)
        for step in sitting.steps(session):
            session.step(step)
            samples.add("palm_stack_bytes", palm.stack_used)
            samples.add("palm_heap_bytes", palm.heap_used)
