"""What is timed in Gem Hunt."""

from math import ceil
from typing import Any, ClassVar

from gemhex.core.inputs import Gesture
from gemhex.games.gemhunt.flow import GemHuntApp
from gemhex.games.gemhunt.ids import GemAction
from gemhex.games.gemhunt.records import MOST_GAMES, Record
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHuntSettings
from gemhex.script import Deal
from gemhex.shell.app import App
from gemhex_tools.bench.workload import Clicks, Job, Workload
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session
from gemhex_tools.games.gemhunt.bench_hints import hints


class GemHuntWorkload(Workload):
    turning = (GemAction.ABOUT,)
    budgets: ClassVar = {
        "gem_hint_cycles": 8_000_000,
        "gem_hint_worst_cycles": 40_000_000,  # five seconds
    }
    topics = ("hint",)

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

    def fill_records(self, app: App[Any]) -> None:
        assert isinstance(app, GemHuntApp)
        app.records = [Record(MOST_GAMES, MOST_GAMES, MOST_GAMES, 12, 12) for _ in app.records]

    def own_jobs(self, colour: Platform, mono: Platform, quick: bool) -> list[Job]:
        return [Job("hint", hints, (colour, mono)[n % 2], (n,)) for n in range(1 if quick else 10)]

    def own_figures(self, values: dict[str, list[int]]) -> dict[str, int]:
        """The hints' budget is for their 95th percentile."""
        if not (cycles := sorted(values.pop("gem_hint_cycles", []))):
            return {}
        percentile = cycles[ceil(0.95 * len(cycles)) - 1]
        return {"gem_hint_cycles": percentile, "gem_hint_worst_cycles": cycles[-1]}


WORKLOAD = GemHuntWorkload()
RELEASE_1_LOAD_SECONDS = 5.94  # as bench/floppy.py times it on EmuTOS
