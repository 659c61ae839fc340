"""What is timed in Gem Hunt."""

from gemhex.core.inputs import Gesture
from gemhex.games.gemhunt.ids import GemAction
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHuntSettings
from gemhex.script import Deal
from gemhex_tools.bench.workload import Clicks, Job, Workload
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session
from gemhex_tools.games.gemhunt.bench_hints import hints


class GemHuntWorkload(Workload):
    turning = (GemAction.ABOUT,)

    def deal(self, seed: int) -> Deal:
        return Deal("gemhunt", GemHuntSettings(5), seed)

    def clicks(self, session: Session, seed: int) -> Clicks:
        for laser in LASERS:
            yield Gesture.PRIMARY, laser.place
        for cell in CELLS[::3]:
            yield Gesture.PRIMARY, cell
            yield Gesture.SECONDARY, cell
        session.play(session.operator.act(GemAction.CHECK))
        yield Gesture.PRIMARY, CELLS[0]

    def own_jobs(self, colour: Platform, mono: Platform, quick: bool) -> list[Job]:
        return [Job("hint", hints, (colour, mono)[n % 2], (n,)) for n in range(1 if quick else 10)]


WORKLOAD = GemHuntWorkload()
RELEASE_1_LOAD_SECONDS = 5.94  # as bench/floppy.py times it on EmuTOS
