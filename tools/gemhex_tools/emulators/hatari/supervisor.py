"""One machine from power-on to power-off: runs programs, and holds them to the rules."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from gemhex.core.inputs import Input
from gemhex_tools.emulators.hatari.debugger import Debugger, Stop
from gemhex_tools.emulators.hatari.hardware import Monitor
from gemhex_tools.emulators.hatari.ikbd import Ikbd
from gemhex_tools.emulators.hatari.loaded import BASEPAGE_SIZE, Loaded, starts_above
from gemhex_tools.emulators.hatari.memory_guard import MemoryGuard, Suspicion, WriterFound
from gemhex_tools.emulators.hatari.model import MEMORY_SIZE, Model
from gemhex_tools.emulators.hatari.standin import StandIn
from gemhex_tools.emulators.hatari.tos_state import TosState
from gemhex_tools.emulators.hatari.tracing import Tracer
from gemhex_tools.errors import Crash
from gemhex_tools.program import Program

_BOOT_FRAMES = 4000
_LONGEST_TEXT = 4096
_LOGICAL_SCREEN = 0x44E
# A deadline is rounded up to this, so that its breakpoint seldom needs setting.
_DEADLINE_FRAMES = 64
# Hatari says nothing while it runs, and a long silence is taken for its death.
_FRAMES_AT_ONCE = 1000
_PROFILE_LINE = re.compile(r"^\$?([0-9a-fA-F]+) .*% \(\d+, (\d+),", re.MULTILINE)


@dataclass(frozen=True)
class _Running:
    loaded: Loaded
    system: TosState
    screen: int  # where it found it


class Supervisor:
    def __init__(
        self,
        debugger: Debugger,
        model: Model,
        folder: Path,
        hang_seconds: float,
        suspicion: Suspicion,
    ) -> None:
        self.debugger = debugger
        self.monitor = Monitor(debugger, model.machine)
        self.standin: StandIn | None = None
        self.tracer: Tracer | None = None
        self.running = True
        self.exit_code: int | None = None
        self.console = ""
        self.hang_seconds = hang_seconds
        self._model = model
        self._folder = folder
        self._suspicion = suspicion
        self._programs: list[_Running] = []  # each started by the one before it
        self._profiles: dict[Path, Counter[int]] | None = None
        self._keys: dict[int, bytes] = {}
        self._ikbd = Ikbd(model.mono, self._keys)
        self._inputs_sent: int | None = None  # None takes the program's word for it

    @property
    def loaded(self) -> Loaded:
        return self._programs[-1].loaded

    def boot(self, program: Program) -> None:
        """Until the program is about to run."""
        self._run_unwatched(starts_above(0), program)
        if not self._model.rom:
            self.standin = StandIn(self.debugger, self.debugger.evaluate("a0") + BASEPAGE_SIZE)
            self._run_unwatched(starts_above(self.debugger.pc), program)
        self.debugger.ask("setopt -D")  # only now, since TOS probes with bus errors as it boots
        self._attach(program)

    def _run_unwatched(self, goal: str, program: Program) -> None:
        if goal not in self.debugger.run([goal, f"VBL > #{_BOOT_FRAMES}"]).conditions:
            raise Crash(f"{program.path.name} was not started")

    def follow(self, program: Program) -> None:
        """Until the running program has started that one."""
        if not self.run_until([starts_above(self.loaded.end)], f"start {program.path.name}"):
            raise Crash(f"the program quit without starting {program.path.name}")
        self._attach(program)

    def _attach(self, program: Program) -> None:
        loaded = Loaded(self.debugger, program)
        system = TosState(self.debugger, self._model, loaded.basepage)
        self._programs.append(_Running(loaded, system, self._long_at(_LOGICAL_SCREEN)))
        self._keys = system.keyboard_layout().keys()
        if self.standin:
            self.standin.dirty_screen()
        if self.tracer:
            self.tracer.note_call(loaded)
        self._hand_over()

    def _hand_over(self) -> None:
        self._ikbd = Ikbd(self._model.mono, self._keys)
        self._inputs_sent = None
        self._guard_memory()

    def _guard_memory(self) -> None:
        system = self.standin.own_areas(self.loaded) if self.standin else []
        screen = self._programs[0].screen
        self._guard = MemoryGuard(self.debugger, self.loaded, screen, system, self._suspicion)
        self._programs_started = self.standin.control().programs_started if self.standin else 0
        self._had_child = False

    def record_profiles(self, profiles: dict[Path, Counter[int]]) -> None:
        self._profiles = profiles
        self.debugger.ask("profile on")

    def deliver(self, inputs: Sequence[Input]) -> None:
        events = [event for each in inputs for event in self._ikbd.encode(each)]
        self._inputs_sent = (self._expected_inputs() + len(events)) & 0xFFFF
        self.debugger.type_bytes(b"".join(events))

    def type_when_asked(self, inputs: Sequence[Input]) -> None:
        """Not before, because GEMDOS takes the keys that come while it prints."""
        self._programs[-1].system.mute_key_click()
        if self.run_until([f"BiosOpcode = 2 && pc < ${MEMORY_SIZE:x}"], "ask for a key"):
            self.deliver(inputs)

    def inputs_settled(self) -> int:
        return int.from_bytes(self.debugger.read(self.loaded.symbol("inputs_settled").address, 2))

    def _expected_inputs(self) -> int:
        return self.inputs_settled() if self._inputs_sent is None else self._inputs_sent

    def forget_inputs(self) -> None:
        """After inputs that did not come from `deliver`."""
        self._inputs_sent = None

    def settle(self) -> None:
        """Until the program is idle with every input handled, or gone."""
        while self.running:
            goal = self.loaded.reaches("idle_point")
            if self._inputs_sent is not None:
                counter = self.loaded.symbol("inputs_settled").address
                goal += f" && (${counter:x}).w = #{self._inputs_sent}"
            if self.run_until([goal], "become idle") and not self.debugger.queued_batches:
                self.check_rules(everything=False)
                return

    def step_frames(self, count: int) -> None:
        last = self.debugger.frame + count
        while self.running and self.debugger.frame < last:
            stop = min(last, self.debugger.frame + _FRAMES_AT_ONCE)
            self.run_until([f"VBL > #{stop - 1}"], "let time pass", extra_frames=count)

    def run_until(self, goals: Sequence[str], purpose: str, extra_frames: int = 0) -> bool:
        """Until any of them holds. False if the program quit or lost power first."""
        loaded = self.loaded
        allowed = round(self.hang_seconds * self._model.frames_per_second) + extra_frames
        last_frame = self.debugger.frame + allowed + self.debugger.queued_batches * 2
        hangs = f"VBL > #{last_frame - last_frame % -_DEADLINE_FRAMES}"
        watched = [loaded.quits, loaded.overruns_stack, loaded.prints, *self._guard.watches]
        if not self.standin:  # which counts its programs itself
            watched.append(loaded.starts_child)
        while True:
            traced = [self.tracer.condition(loaded)] if self.tracer else []
            stop = self._run([*watched, hangs, *goals, *traced])
            if self.tracer:
                self.tracer.note(loaded, stop)
            if stop.conditions.intersection(self._guard.watches):
                raise WriterFound(f" in {loaded.place(self.debugger.history(2)[-1])}")
            self._had_child |= loaded.starts_child in stop.conditions
            if stop.exception:
                self._on_exception(stop)
                return False
            if loaded.overruns_stack in stop.conditions:
                here = self.debugger.pc
                raise Crash(f"stack overrun in {loaded.culprit(here)}{loaded.source(here)}")
            if loaded.prints in stop.conditions:
                self.console += self._text_at(self._long_at(self.debugger.evaluate("a7") + 2))
            if loaded.quits in stop.conditions:
                self._on_quit()
                return False
            if stop.conditions.intersection(goals):
                return True
            if hangs in stop.conditions:
                self._report_hang(purpose)

    def _run(self, conditions: Sequence[str]) -> Stop:
        stop = self.debugger.run(conditions)
        if self._profiles is not None:
            self._add_profile(self._profiles.setdefault(self.loaded.program.path, Counter()))
        return stop

    def _add_profile(self, profile: Counter[int]) -> None:
        """Hatari starts afresh at every stop."""
        reply = self.debugger.ask("profile save profile")
        path = self._folder / "profile"
        # Hatari 2.6 puts the lines in its reply, and only their heading in the file.
        for digits, cycles in _PROFILE_LINE.findall(path.read_text("latin-1") + reply):
            if (address := int(digits, 16)) in self.loaded.text:
                profile[address - self.loaded.base] += int(cycles)
        path.unlink()

    def _on_exception(self, stop: Stop) -> None:
        if self.standin:
            control = self.standin.control()
            if control.power_is_cut:
                self.running = False
                return
            if control.broken_rule:
                rule = self._text_at(control.broken_rule)
                value = f" (${control.broken_rule_value:x})" if control.broken_rule_value else ""
                name = self.loaded.name_at(control.caller)
                source = self.loaded.source(control.caller, with_callers=False)
                raise Crash(f"{rule}{value} in {name}{source}")
        raise Crash(f"{stop.exception} exception in {self.loaded.place(stop.exception_address)}")

    def _on_quit(self) -> None:
        self.check_rules(everything=True)
        if changed := self._programs[-1].system.left_changed():
            raise Crash(f"atari_main returned without restoring {', '.join(changed)}")
        self.exit_code = int.from_bytes(self.debugger.evaluate("d0").to_bytes(4)[2:], signed=True)
        if len(self._programs) == 1:
            self.running = False
            return
        self._programs.pop()
        self.run_until([self.loaded.runs_own_code], "take over again")
        self._hand_over()

    def check_rules(self, everything: bool) -> None:
        if self.standin:
            control = self.standin.control()
            for opener in filter(None, control.opened_by):
                name = self.loaded.name_at(opener)
                source = self.loaded.source(opener, with_callers=False)
                raise Crash(f"a file opened in {name} was left open{source}")
            self._had_child = control.programs_started != self._programs_started
        if self._had_child:  # which has had the free memory
            self._guard_memory()
        else:
            self._guard.check(everything)

    def _report_hang(self, purpose: str) -> NoReturn:
        """A frame begins with an interrupt, so first let the machine get back to the program."""
        loaded, debugger = self.loaded, self.debugger
        place, source = loaded.culprit(debugger.pc), loaded.source(debugger.pc)
        stop = debugger.run([loaded.runs_own_code, f"VBL > #{debugger.frame + 2}"])
        if loaded.runs_own_code in stop.conditions:
            place, source = loaded.culprit(debugger.pc), loaded.source(debugger.pc)
        message = f"hang in {place}: it did not {purpose} within {self.hang_seconds:g} s"
        if (settled := self.inputs_settled()) != self._expected_inputs():
            message += f"; inputs_settled is {settled} after {self._inputs_sent} inputs"
        raise Crash(message + source)

    def _long_at(self, address: int) -> int:
        return int.from_bytes(self.debugger.read(address, 4))

    def _text_at(self, address: int) -> str:
        size = max(0, min(_LONGEST_TEXT, MEMORY_SIZE - address))
        return self.debugger.read(address, size).partition(b"\0")[0].decode("latin-1")
