"""What is timed in Hexmines: clicks, floods, deals, hints, and the pointer meanwhile."""

import struct
from dataclasses import dataclass
from random import Random
from typing import Any

from gemhex.core.cells import Cell
from gemhex.core.ids import Show
from gemhex.core.inputs import Buttons, Gesture, Key, Pointer
from gemhex.games.hexmines.grid import GRIDS, ZONES, HexminesSettings
from gemhex.games.hexmines.hints import hint
from gemhex.games.hexmines.ids import HexAction, HexDialog
from gemhex.games.hexmines.rules import Hexmines
from gemhex.machines import SCREENS
from gemhex.script import Deal
from gemhex.shell.app import App
from gemhex_tools.bench.atari import clicks, timing
from gemhex_tools.bench.figures import Samples
from gemhex_tools.bench.palm import taps
from gemhex_tools.bench.workload import Clicks, Job, Workload
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session
from gemhex_tools.games.hexmines.bench_hints import deep_hints, palm_deep_hints
from gemhex_tools.games.hexmines.bench_idle import idle_work
from gemhex_tools.games.hexmines.bench_tricky import tricky_deals

HARDEST = HexminesSettings("L", "H", lives=3)
_ONE_MINE = Deal("hexmines", HARDEST, at=frozenset({Cell(0, 0)}))
_ONE_LEFT = Deal("hexmines", HARDEST, at=frozenset({Cell(0, 1)}))
_SEEDS_A_JOB = 100
_SECONDS_BEFORE_A_MINE = 0.5  # a quick player's, from one move to the next


def _batches(seeds: int) -> list[range]:
    return [range(at, min(at + _SEEDS_A_JOB, seeds)) for at in range(0, seeds, _SEEDS_A_JOB)]


def _allow_hints(session: Session) -> None:
    """The first hint of a ranked game would bring up a question."""
    session.app.round.ranked = False
    session.impose("round.ranked")


def _safe_left(game: Hexmines) -> int:
    return len(game.grid.cells) - len(game.mines) - len(game.opened)


@dataclass(frozen=True)
class HexminesWorkload(Workload):
    loses_late: bool = False
    hasty: bool = False  # a mine follows the move before at once, so no verdict is prepared

    turning = (HexAction.RECORDS, HexAction.NEXT_SIZE, HexAction.PANEL_SCORE)

    def deal(self, seed: int) -> Deal:
        return Deal("hexmines", HARDEST, seed)

    def clicks(self, session: Session, seed: int) -> Clicks:
        """A game with two mines late in it, then the same field lost at once."""
        _allow_hints(session)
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


WORKLOAD = HexminesWorkload()


def flood(on: Platform, samples: Samples, profiled: str | None, seed: int) -> None:
    """Of 239 hexes, which a note follows that all are open; and of 238, with nothing to follow."""
    cell = Random(seed).choice(GRIDS["L"].cells[45:])
    with timing(_ONE_MINE, on, samples, profiled) as watch:
        watch.click("noted_flood_cycles", cell, Buttons.LEFT, "flood_cycles")
    with timing(_ONE_LEFT, on, samples, profiled) as watch:
        watch.click("flood_cycles", cell, Buttons.LEFT)


def deals(on: Platform, samples: Samples, profiled: str | None, zones: int, seeds: range) -> None:
    deal = Deal("hexmines", HexminesSettings("L", "H", zones))
    with timing(deal, on, samples, profiled) as watch:
        next_seed = watch.session.record.span("next_seed").start
        for seed in seeds:
            watch.hatari.write_state(next_seed, seed.to_bytes(4))
            watch.time(f"deal_cycles_{zones}", "hex_deal", [Key(ord("n"))])


def hints(on: Platform, samples: Samples, profiled: str | None, seed: int) -> None:
    """A whole game played by its hints, each timed from the key to the last pixel.

    Every second game begins with a guessed flag, which costs a hint another pass of the solver.
    """
    deal = Deal("hexmines", HexminesSettings("L", "H", seed % 3), seed)
    with timing(deal, on, samples, profiled) as watch:
        session, game = watch.session, watch.session.app.game

        def click(cell: Cell, buttons: Buttons) -> None:
            x, y = session.device.board.centre(cell)
            watch.send([Pointer(x, y, buttons), Pointer(x, y)])

        _allow_hints(session)
        if seed % 2:
            click(Random(seed).choice(list(filter(game.is_dark, game.grid.cells))), Buttons.RIGHT)
        while not game.over and (found := hint(game)):
            watch.time("hint_cycles", "respond", [Key(ord("h"))])
            for cell in sorted(found.wrong_flags):
                click(cell, Buttons.RIGHT)
            for cell in sorted(found.step.safe | found.step.mines):
                if game.is_dark(cell):
                    click(cell, Buttons.RIGHT if cell in game.mines else Buttons.LEFT)


def pointer(on: Platform, samples: Samples, profiled: str | None) -> None:
    """The mouse moves in every frame of a flood and of a deal. In the next, the pointer must."""
    for cause in ([Pointer(160, 100, Buttons.LEFT), Pointer(160, 100)], [Key(ord("n"))]):
        with timing(_ONE_MINE, on, samples, None) as watch:
            hatari, missed, mouse_was_at = watch.hatari, 0, 160
            watch.send([Pointer(160, 100)])
            hatari.deliver(cause)
            hatari.run_to("respond")
            for x in range(159, 140, -1):
                hatari.deliver([Pointer(x, 100)])
                hatari.step_frames(1)
                drawn_at, mouse_at = struct.unpack_from(">H2xH", hatari.read_symbol("pointer"))
                missed += drawn_at > mouse_was_at
                mouse_was_at = mouse_at
            assert mouse_was_at < 145, "the mouse did not move"
            samples.add("pointer_missed_frames", missed)


RELEASE_1_LOAD_SECONDS = 6.43  # as bench/floppy.py times it on EmuTOS
