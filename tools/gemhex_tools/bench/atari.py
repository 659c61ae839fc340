"""Cycles in Hatari, with the system's interrupts and the tune running."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from gemhex.core.cells import Cell
from gemhex.core.inputs import BUTTONS, NAMED_KEYS, Buttons, Input, Key, Pointer
from gemhex.play.steps import Burst, PointerStep
from gemhex.script import Deal
from gemhex_tools.bench.figures import Samples
from gemhex_tools.bench.workload import Workload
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
        self.session.step(Burst((PointerStep("move", x, y),)))  # the judge must know where it is
        self.session.device.send(Pointer(x, y, buttons))
        self.time(key, "respond", [Pointer(x, y, buttons)], answer_key)
        self.send([Pointer(x, y)])
        self.session.compare()


@contextmanager
def timing(deal: Deal, on: Platform, samples: Samples, profiled: str | None) -> Iterator[Stopwatch]:
    with opened(deal, on) as session:
        yield Stopwatch(session, samples, profiled)


def clicks(on: Platform, samples: Samples, profiled: str | None, game: Workload, seed: int) -> None:
    with timing(game.deal(seed), on, samples, profiled) as watch:
        for gesture, cell in game.clicks(watch.session, seed):
            kind = game.aftermath(watch.session.app, gesture, cell)
            watch.click(f"{kind}click_cycles", cell, BUTTONS[gesture], kind and "click_cycles")
            if watch.session.app.dialogs:  # its going shows the last of the field
                escape = Key(NAMED_KEYS["escape"])
                watch.session.device.send(escape)
                watch.time("dialog_cycles", "respond", [escape])
                watch.session.compare()


def tune(on: Platform, samples: Samples, profiled: str | None, game: Workload, ticks: int) -> None:
    with timing(game.deal(0), on, samples, profiled) as watch:
        for _ in range(ticks):
            watch.time("tune_cycles", "sound_tick", [])
