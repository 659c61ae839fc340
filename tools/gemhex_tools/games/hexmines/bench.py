"""What is timed in Hexmines, and its own budgets."""

from dataclasses import dataclass
from random import Random
from statistics import median_high
from typing import Any, ClassVar

from gemhex.core.cells import Cell
from gemhex.core.ids import Show
from gemhex.core.inputs import Gesture
from gemhex.games.hexmines.flow import HexminesApp
from gemhex.games.hexmines.grid import ZONES
from gemhex.games.hexmines.ids import HexAction, HexDialog
from gemhex.games.hexmines.records import MOST_GAMES, Record
from gemhex.games.hexmines.rules import Hexmines
from gemhex.machines import SCREENS
from gemhex.script import Deal
from gemhex.shell.app import App
from gemhex_tools.bench.atari import clicks
from gemhex_tools.bench.palm import taps
from gemhex_tools.bench.workload import Clicks, Job, Workload
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session
from gemhex_tools.games.hexmines.bench_hints import deep_hints, palm_deep_hints
from gemhex_tools.games.hexmines.bench_idle import idle_work
from gemhex_tools.games.hexmines.bench_jobs import (
    HARDEST,
    allow_hints,
    deals,
    flood,
    hints,
    pointer,
    tricky_deals,
)

_SEEDS_A_JOB = 100
_SECONDS_BEFORE_A_MINE = 0.5  # a quick player's, from one move to the next


def _batches(seeds: int) -> list[range]:
    return [range(at, min(at + _SEEDS_A_JOB, seeds)) for at in range(0, seeds, _SEEDS_A_JOB)]


def _safe_left(game: Hexmines) -> int:
    return len(game.grid.cells) - len(game.mines) - len(game.opened)


@dataclass(frozen=True)
class HexminesWorkload(Workload):
    loses_late: bool = False
    hasty: bool = False  # a mine follows the move before at once, so no verdict is prepared

    turning = (HexAction.RECORDS, HexAction.NEXT_SIZE, HexAction.PANEL_SCORE)
    aftermaths = (*Workload.aftermaths, "noted_", "mine_", "hasty_mine_")
    budgets: ClassVar = {
        "mine_click_cycles": 320_000,
        "palm_mine_tap_cycles": 320_000,
        "flood_cycles": 640_000,
        "deal_median_cycles": 1_000_000,
        "deal_worst_cycles": 4_000_000,
        "tricky_median_cycles": 8_000_000,
        "tricky_worst_cycles": 40_000_000,
        "hint_cycles": 800_000,
        "deep_hint_cycles": 8_000_000,
        "palm_deep_hint_cycles": 8_000_000,
    }
    topics = ("flood", "deal", "tricky", "hint", "idle", "pointer")
    profiles: ClassVar = {
        **{topic: topic for topic in ("flood", "deal", "tricky", "hint")},
        "deep_hint": "hint",
    }

    def deal(self, seed: int) -> Deal:
        return Deal("hexmines", HARDEST, seed)

    def clicks(self, session: Session, seed: int) -> Clicks:
        """A game with two mines late in it, then the same field lost at once."""
        allow_hints(session)
        game, random = session.app.game, Random(seed)
        for cell in random.sample(game.grid.cells, len(game.grid.cells)):
            if not game.is_dark(cell):
                continue
            if cell not in game.mines and not game.number(cell):  # floods have their own figure
                session.play(session.operator.point(Gesture.PRIMARY, cell))
                continue
            is_mine = cell in game.mines
            explodes = is_mine and len(game.opened) >= 140 and (game.lives > 1 or self.loses_late)
            brings_a_note = explodes or (not is_mine and _safe_left(game) == 1)
            if random.random() < 0.1 or (seed % 2 and brings_a_note):
                session.play(session.operator.act(HexAction.HINT))
            if explodes:
                yield from self._open_mine(session, cell)
            else:
                yield Gesture.SECONDARY if is_mine else Gesture.PRIMARY, cell
            if game.over:
                break
        session.play(session.operator.dismiss())
        session.play(session.operator.act(Show(HexDialog.ASK_RETRY)))
        session.play(session.operator.act(HexAction.RETRY))
        for mine in random.sample(sorted(game.mines), game.lives_at_start):
            yield from self._open_mine(session, mine)

    def _open_mine(self, session: Session, mine: Cell) -> Clicks:
        if session.emulator and not self.hasty:
            session.emulator.wait(_SECONDS_BEFORE_A_MINE)
        yield Gesture.PRIMARY, mine

    def aftermath(self, app: App[Any], gesture: Gesture, cell: Cell) -> str:
        game = app.game
        explodes = gesture is Gesture.PRIMARY and cell in game.mines
        if explodes and self.hasty:
            return "hasty_mine_"
        if game.dark_count == 1 or (explodes and game.lives == 1):
            return "last_"
        if gesture is Gesture.PRIMARY and not explodes and _safe_left(game) == 1 and not app.note:
            return "noted_"
        return "mine_" if explodes else super().aftermath(app, gesture, cell)

    def fill_records(self, app: App[Any]) -> None:
        assert isinstance(app, HexminesApp)
        app.records = [Record(MOST_GAMES, MOST_GAMES, 123, 123, 754) for _ in app.records]

    def own_jobs(self, colour: Platform, mono: Platform, quick: bool) -> list[Job]:
        seeds, games, few = (30, 2, 1) if quick else (1000, 100, 10)
        pilot = Platform(SCREENS["palm"], colour.build)
        batches, tricky_batches = _batches(seeds), _batches(10 if quick else 300)
        others = [(HexminesWorkload(loses_late=True), seed) for seed in range(1 if quick else 2)]
        others += [(HexminesWorkload(hasty=True), seed) for seed in range(0 if quick else 2)]
        return [
            *(Job("click", clicks, on, each) for each in others for on in (colour, mono)),
            *(Job("palm_tap", taps, pilot, each) for each in others),
            *(Job("idle", idle_work, on, (seed,)) for seed in range(few) for on in (colour, pilot)),
            *(Job("deal", deals, colour, (zones, batch)) for zones in ZONES for batch in batches),
            *(Job("tricky", tricky_deals, colour, (batch,)) for batch in tricky_batches),
            *(Job("hint", hints, on, (seed,)) for seed in range(games) for on in (colour, mono)),
            *(Job("hint", deep_hints, on, (seed,)) for seed in range(few) for on in (colour, mono)),
            *(Job("hint", palm_deep_hints, pilot, (seed,)) for seed in range(few)),
            *(Job("flood", flood, on, (seed,)) for seed in range(few) for on in (colour, mono)),
            Job("pointer", pointer, colour),
        ]

    def own_figures(self, values: dict[str, list[int]]) -> dict[str, int]:
        """Deals have a median too, which is that of the slowest zone setting."""
        figures = {}
        for topic in ("deal", "tricky"):
            if deals := [values.pop(key) for key in list(values) if key.startswith(topic)]:
                figures[f"{topic}_median_cycles"] = max(map(median_high, deals))
                figures[f"{topic}_worst_cycles"] = max(map(max, deals))
        return figures


WORKLOAD = HexminesWorkload()
RELEASE_1_LOAD_SECONDS = 6.43  # as bench/floppy.py times it on EmuTOS
