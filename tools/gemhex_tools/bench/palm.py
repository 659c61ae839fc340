"""Our own cycles, stack and heap on the Palm stand-in."""

from collections import Counter

from gemhex.machines.palm.displays import COLOUR, GREY, HIRES, ONE_BIT
from gemhex.play.steps import Burst, PointerStep
from gemhex.shell.play_screen import note_rect
from gemhex_tools.bench.figures import Samples
from gemhex_tools.bench.workload import Workload
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened
from gemhex_tools.compare.verify import Sitting
from gemhex_tools.emulators.palm_standin import PalmStandIn

# How the keys of a display's figures begin.
STEMS = {ONE_BIT: "palm", GREY: "palm_colour", COLOUR: "palm_colour", HIRES: "palm_hires"}


def taps(on: Platform, samples: Samples, profiled: str | None, game: Workload, seed: int) -> None:
    """From pen down to the last pixel after pen up."""
    stem = STEMS[on.screen.display]
    with opened(game.deal(seed), on) as session:
        palm = session.emulator
        assert isinstance(palm, PalmStandIn)
        if profiled:
            palm.record_profile()
        for gesture, cell in game.clicks(session, seed):
            x, y = session.device.board.centre(cell)
            if (note := note_rect(session.device.skin, session.app)) and note.holds(x, y):
                session.play(session.operator.put_note_away())
            session.play(session.operator.choose_mode(gesture))
            kind, start, calls = (
                game.aftermath(session.app, gesture, cell),
                palm.cycles,
                palm.calls.copy(),
            )
            counted = palm.profile if profiled else Counter[int]()
            session.step(Burst((PointerStep("press", x, y),)))
            palm.watch("answered")
            session.step(Burst((PointerStep("release"),)))
            samples.add(f"{stem}_{kind}tap_cycles", palm.cycles - start)
            if kind:
                samples.add(f"{stem}_tap_cycles", palm.reached_at - start)
            elif on.screen.display == ONE_BIT and palm.cycles - start > samples.slowest_tap:
                samples.slowest_tap, samples.calls = palm.cycles - start, palm.calls - calls
            if profiled == f"{stem}_{kind}tap":
                samples.offer_profile(palm.cycles - start, palm.program, palm.profile - counted)
            if session.app.dialogs:  # its going shows the last of the field
                start = palm.cycles
                session.play(session.operator.dismiss())
                samples.add(f"{stem}_reveal_cycles", palm.cycles - start)


def memory(on: Platform, samples: Samples, profiled: str | None, game: str, games: int) -> None:
    """The high-water marks of whole games, with their dialogs and saves."""
    sitting = Sitting(game, on, seed=1, games=games)
    with opened(sitting.script([]).deal, on) as session:
        palm = session.emulator
        assert isinstance(palm, PalmStandIn)
        for step in sitting.steps(session):
            session.step(step)
            samples.add("palm_stack_bytes", palm.stack_used)
            samples.add(f"{STEMS[on.screen.display]}_heap_bytes", palm.heap_used)
