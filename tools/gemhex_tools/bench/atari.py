"""Cycles in Hatari, with the system's interrupts and the tune running."""

import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from gemhex.core.cells import Cell
from gemhex.core.inputs import Buttons, Input, Key, Pointer
from gemhex.games.hexmines.grid import GRIDS, HexminesSettings
from gemhex.games.hexmines.hints import hint
from gemhex.games.hexmines.rules import Hexmines
from gemhex.play.operator import BUTTONS
from gemhex.script import Deal
from gemhex_tools.bench.clicks import HARDEST, allow_hints, deal_for, sequel, single_cell_clicks
from gemhex_tools.bench.figures import Samples
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened
from gemhex_tools.compare.session import Session
from gemhex_tools.emulators.hatari import Hatari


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

    def time(self, key: str, function: str, inputs: Sequence[Input], answer_key: str = "") -> None:
        """One call of the function, which the inputs bring about, and perhaps its first part."""
        hatari = self.hatari
        hatari.deliver(inputs)
        hatari.run_to(function)
        if self.profiled:
            hatari.profile.clear()
        start, caller = hatari.cycles(), hatari.caller()
        if answer_key:
            start += self._run_to("answered", answer_key)
            self._record(answer_key, start)
        self._record(key, start + self._run_to(caller, key))
        hatari.settle()

    def _run_to(self, place: str | int, key: str) -> int:
        """Returns the cycles that do not count: a click's wait for the beam to pass the pointer."""
        hatari, waited = self.hatari, 0
        waits = ["wait_for_the_beam"] * (key == "click_cycles")
        while hatari.run_to(place, *waits) != place:
            waited -= hatari.cycles()
            hatari.run_to(hatari.caller())
            waited += hatari.cycles()
        if waits:
            self.samples.add("click_wait_cycles", waited)
        return waited

    def _record(self, key: str, start: int) -> None:
        cycles = self.hatari.cycles() - start
        self.samples.add(key, cycles)
        if key.startswith(f"{self.profiled}_cycles"):
            self.samples.offer_profile(cycles, self.hatari.program, self.hatari.profile)

    def click(self, key: str, cell: Cell, buttons: Buttons, answer_key: str = "") -> None:
        """With the pointer resting on the cell, where it is most in the way."""
        x, y = self.session.device.board.centre(cell)
        self.send([Pointer(x, y)])
        self.session.device.send(Pointer(x, y, buttons))
        self.time(key, "respond", [Pointer(x, y, buttons)], answer_key)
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


def clicks(on: Platform, samples: Samples, profiled: str | None, game: str, seed: int) -> None:
    with _timing(deal_for(game, seed), on, samples, profiled) as watch:
        for gesture, cell in single_cell_clicks(watch.session, seed):
            kind = sequel(watch.session.app, gesture, cell)
            watch.click(f"{kind}click_cycles", cell, BUTTONS[gesture], kind and "click_cycles")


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
    """A whole game played by its hints, each timed from the key to the last pixel.

    Every second game begins with a guessed flag, which costs a hint another pass of the solver.
    """
    deal = Deal("hexmines", HexminesSettings("L", "H", seed % 3), seed)
    with _timing(deal, on, samples, profiled) as watch:
        session, game = watch.session, watch.session.app.game
        assert isinstance(game, Hexmines)

        def click(cell: Cell, buttons: Buttons) -> None:
            x, y = session.device.board.centre(cell)
            watch.send([Pointer(x, y, buttons), Pointer(x, y)])

        allow_hints(session)
        if seed % 2:
            click(Random(seed).choice(list(filter(game.is_dark, game.grid.cells))), Buttons.RIGHT)
        while not game.over and (found := hint(game)):
            watch.time("hint_cycles", "respond", [Key(ord("h"))])
            for cell in sorted(found.wrong_flags):
                click(cell, Buttons.RIGHT)
            for cell in sorted(found.step.safe | found.step.mines):
                if game.is_dark(cell):
                    click(cell, Buttons.RIGHT if cell in game.mines else Buttons.LEFT)


def tune(on: Platform, samples: Samples, profiled: str | None, game: str, ticks: int) -> None:
    with _timing(deal_for(game, 0), on, samples, profiled) as watch:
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
