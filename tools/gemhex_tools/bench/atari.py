"""Cycles in Hatari, with the system's interrupts and the tune running."""

import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from gemhex.cells import Cell
from gemhex.flow.hexmines import HexminesApp
from gemhex.gemhunt.rules import CELLS, LASERS, GemHuntSettings
from gemhex.hexmines.grid import GRIDS, HexminesSettings
from gemhex.hexmines.hints import hint
from gemhex.hexmines.rules import Hexmines
from gemhex.ids import Action
from gemhex.inputs import Buttons, Input, Key, Pointer
from gemhex.script import Deal
from gemhex_tools.bench.figures import Samples
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened
from gemhex_tools.compare.session import Session
from gemhex_tools.emulators.hatari import Hatari

HARDEST = HexminesSettings("L", "H", lives=3)


class Stopwatch:
    def __init__(self, session: Session, samples: Samples, profiled: str | None) -> None:
        assert isinstance(session.emulator, Hatari)
        self.session, self.hatari = session, session.emulator
        self.samples, self.profiled = samples, profiled
        if profiled:
            self.hatari.record_profile()

    def send(self, inputs: Sequence[Input]) -> None:
        for event in inputs:
            self.session.device.send(event)
        self.hatari.send(inputs)

    def time(self, key: str, function: str, inputs: Sequence[Input]) -> None:
        """One call of the function, which the inputs bring about."""
        self.hatari.deliver(inputs)
        self.hatari.run_to(function)
        if self.profiled:
            self.hatari.profile.clear()
        start = self.hatari.cycles()
        self.hatari.run_to_return()
        self.samples.add(key, self.hatari.cycles() - start)
        if key.startswith(f"{self.profiled}_cycles"):
            self.samples.offer_profile(self.hatari.program, self.hatari.profile)
        self.hatari.settle()

    def click(self, key: str, cell: Cell, buttons: Buttons) -> None:
        """With the pointer resting on the cell, where it is most in the way."""
        x, y = self.session.device.board.centre(cell)
        self.send([Pointer(x, y)])
        self.session.device.send(Pointer(x, y, buttons))
        self.time(key, "respond", [Pointer(x, y, buttons)])
        self.send([Pointer(x, y)])
        self.session.compare()


@contextmanager
def _timing(
    deal: Deal, on: Platform, samples: Samples, profiled: str | None
) -> Iterator[Stopwatch]:
    with opened(deal, on) as session:
        yield Stopwatch(session, samples, profiled)


def _one_mine() -> Deal:
    return Deal("hexmines", HARDEST, at=frozenset({Cell(0, 0)}))


def hexmines_clicks(on: Platform, samples: Samples, profiled: str | None, seed: int) -> None:
    """A whole game but its last move, which opens a dialog. Floods have their own figure."""
    random = Random(seed)
    with _timing(Deal("hexmines", HARDEST, seed), on, samples, profiled) as watch:
        app = watch.session.app
        assert isinstance(app, HexminesApp)
        app.desk.ranked = False
        watch.session.impose("saved.desk.ranked")
        game = app.game
        for cell in random.sample(game.grid.cells, len(game.grid.cells)):
            floods = cell not in game.mines and not game.number(cell)
            if not game.is_dark(cell) or floods or game.dark_count == 1:
                continue
            if random.random() < 0.1:
                watch.session.play(watch.session.hands.act(Action.HINT))
            key = "click_after_aid_cycles" if app.desk.note else "click_cycles"
            if cell in game.mines and game.lives > 1 and len(game.opened) > 140:
                watch.click("mine_click_cycles", cell, Buttons.LEFT)
            else:
                watch.click(key, cell, Buttons.RIGHT if cell in game.mines else Buttons.LEFT)


def gemhunt_clicks(on: Platform, samples: Samples, profiled: str | None, seed: int) -> None:
    with _timing(Deal("gemhunt", GemHuntSettings(5), seed), on, samples, profiled) as watch:
        for laser in LASERS:
            watch.click("click_cycles", laser.place, Buttons.LEFT)
        for cell in CELLS[seed % 3 :: 3]:
            watch.click("click_cycles", cell, Buttons.LEFT)
            watch.click("click_cycles", cell, Buttons.RIGHT)
        watch.session.play(watch.session.hands.act(Action.CHECK))
        watch.click("click_after_aid_cycles", CELLS[0], Buttons.LEFT)


def flood(on: Platform, samples: Samples, profiled: str | None, seed: int) -> None:
    cell = Random(seed).choice(GRIDS["L"].cells[45:])
    with _timing(_one_mine(), on, samples, profiled) as watch:
        watch.click("flood_cycles", cell, Buttons.LEFT)


def deals(on: Platform, samples: Samples, profiled: str | None, zones: int, seeds: range) -> None:
    deal = Deal("hexmines", HexminesSettings("L", "H", zones))
    with _timing(deal, on, samples, profiled) as watch:
        luck = watch.session.record.span("saved.desk.luck").start
        for seed in seeds:
            watch.hatari.write_state(luck, seed.to_bytes(4))
            watch.time(f"deal_cycles_{zones}", "hex_deal", [Key(ord("n"))])


def hints(on: Platform, samples: Samples, profiled: str | None, seed: int) -> None:
    """A whole game played by its hints, each timed from the key to the last pixel."""
    with _timing(
        Deal("hexmines", HexminesSettings("L", "H", seed % 3), seed), on, samples, profiled
    ) as watch:
        session, game = watch.session, watch.session.app.game
        assert isinstance(game, Hexmines)
        session.app.desk.ranked = False
        session.impose("saved.desk.ranked")
        while not game.over and (found := hint(game)):
            watch.time("hint_cycles", "respond", [Key(ord("h"))])
            for cell in sorted(found.step.safe | found.step.mines):
                if game.is_dark(cell):
                    x, y = session.device.board.centre(cell)
                    button = Buttons.RIGHT if cell in game.mines else Buttons.LEFT
                    watch.send([Pointer(x, y, button), Pointer(x, y)])


def tune(on: Platform, samples: Samples, profiled: str | None, game: str, ticks: int) -> None:
    settings = HARDEST if game == "hexmines" else GemHuntSettings()
    with _timing(Deal(game, settings), on, samples, profiled) as watch:
        for _ in range(ticks):
            watch.time("tune_cycles", "sound_tick", [])


def pointer(on: Platform, samples: Samples, profiled: str | None) -> None:
    """The mouse moves in every frame of a flood and of a deal. In the next, the pointer must."""
    for cause in ([Pointer(160, 100, Buttons.LEFT), Pointer(160, 100)], [Key(ord("n"))]):
        with _timing(_one_mine(), on, samples, None) as watch:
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
