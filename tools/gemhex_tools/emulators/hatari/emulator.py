"""Hatari as an emulator, with what the benchmark and the ST's own tests need besides."""

import shutil
import tempfile
import weakref
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.inputs import Input
from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.emulators.hatari.disks import Disk, Floppy, HardDisk
from gemhex_tools.emulators.hatari.hardware import read_ym
from gemhex_tools.emulators.hatari.launcher import LAUNCHER_NAME, launcher
from gemhex_tools.emulators.hatari.model import MONO, Model
from gemhex_tools.emulators.hatari.second_run import Repeatable, repeated
from gemhex_tools.emulators.hatari.supervisor import Supervisor
from gemhex_tools.emulators.hatari.tracing import Tracer
from gemhex_tools.errors import Crash
from gemhex_tools.formats.floppy import write_floppy
from gemhex_tools.program import Program

_FRAMES_FOR_STRAGGLERS = 4


class Hatari(Repeatable):
    """The program is built on start.S. It calls `idle_point` once a frame while it has nothing to
    do, and counts the mouse packets and keys that it has fully handled in `inputs_settled`.

    `floppy` is an image to boot, of which `program` is the one in AUTO. `from_floppy` makes such an
    image, as does a TOS before 1.04. `display` is an X display on which to open a window.
    """

    def __init__(
        self,
        program: Program,
        rom: Path | None = None,
        mono: bool = False,
        machine: str = "st",
        floppy: Path | None = None,
        refresh: int = 50,
        resolution: int | None = None,
        from_floppy: bool = False,
        display: str | None = None,
    ) -> None:
        super().__init__(program)
        if (floppy or from_floppy) and not rom:
            raise InputError("booting a floppy needs a TOS image")
        if floppy and not floppy.is_file():
            raise InputError(f"there is no floppy image at {floppy}")
        self._model = Model(rom, mono, machine, refresh, resolution)
        from_floppy = from_floppy or self._model.needs_floppy
        self.is_stand_in = rom is None
        self.running = False
        # Emulated time that the program may stay busy. Floppies are slow.
        self.hang_seconds = 60.0 if floppy or from_floppy else 10.0
        # Typed at each start, for a program that asks for a key before it is ever idle.
        self.typed_ahead: Sequence[Input] = ()
        # What it starts at once, without ever being idle itself.
        self.then_starts: Program | None = None
        self._first_program = program
        self._floppy, self._from_floppy, self._display = floppy, from_floppy, display
        self._fault = StorageFault()
        self._profiles: dict[Path, Counter[int]] | None = None
        self._disk_in_use: Disk | None = None
        self._supervisor_in_use: Supervisor | None = None

    def start(self, files: Mapping[str, bytes] | None = None) -> None:
        self.stop()
        self._begin_noting()
        self._start(files)

    @repeated
    def _start(self, files: Mapping[str, bytes] | None) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="gemhex-"))
        self._remove_folder = weakref.finalize(self, shutil.rmtree, self._folder, True)
        self._disk_in_use = self._make_disk()
        self._disk.change(None, files or {})
        self._switch_on(storage_calls=0)

    @repeated
    def relaunch(self) -> None:
        """Switches off and on again, whether or not the program has quit."""
        calls = self.storage_calls() if self.is_stand_in else 0
        self._disk.flush(self._supervisor.debugger)
        self._switch_off()
        self._switch_on(calls)

    def stop(self) -> None:
        self._switch_off()
        if self._disk_in_use:
            self._disk_in_use = None
            self._remove_folder()

    def send(self, inputs: Sequence[Input]) -> None:
        self.deliver(inputs)
        self.settle()

    @repeated
    def deliver(self, inputs: Sequence[Input]) -> None:
        """The first half of `send`. They arrive once the machine runs."""
        with self._running() as supervisor:
            supervisor.deliver(inputs)

    @repeated
    def settle(self) -> None:
        """The second half of `send`."""
        before = self.program
        with self._running() as supervisor:
            supervisor.settle()
        if self.program is not before:
            self.absorb_inputs(_FRAMES_FOR_STRAGGLERS)

    @repeated
    def follow(self, program: Program, inputs: Sequence[Input]) -> None:
        """Send inputs that make the running program start that one, and drive it from now on.

        When it quits, `program` is its parent again. Each time, the pointer is taken to be central.
        """
        self.deliver(inputs)
        self.enter(program)
        with self._running() as supervisor:
            supervisor.settle()
        self.absorb_inputs(_FRAMES_FOR_STRAGGLERS)

    @repeated
    def enter(self, program: Program) -> None:
        """Until the running program has started that one, which has done nothing yet."""
        with self._running() as supervisor:
            supervisor.follow(program)

    @repeated
    def absorb_inputs(self, quiet_frames: int) -> None:
        """Run until inputs that were not counted here have stopped coming and are handled."""
        before = None
        while self.running and (settled := self._supervisor.inputs_settled()) != before:
            before = settled
            with self._running() as supervisor:
                supervisor.forget_inputs()
                supervisor.step_frames(quiet_frames)
                supervisor.settle()

    @repeated
    def wait(self, seconds: float) -> None:
        with self._running() as supervisor:
            supervisor.step_frames(round(seconds * self._model.frames_per_second))
            supervisor.settle()

    @repeated
    def step_frames(self, count: int) -> None:
        """Stops as a frame begins, before its interrupt is handled, idle or not."""
        with self._running() as supervisor:
            supervisor.step_frames(count)

    @repeated
    def run_to(self, *places: str | int) -> str | int:
        """To whichever comes first: an address, or a function that is not inlined."""
        with self._running() as supervisor:
            at = {
                supervisor.loaded.symbol(p).address if isinstance(p, str) else p: p for p in places
            }
            wanted = " or ".join(map(str, places))
            if not supervisor.run_until([f"pc = ${each:x}" for each in at], f"reach {wanted}"):
                raise Crash(f"the program ended before it reached {wanted}")
            return at[supervisor.debugger.pc]

    def caller(self) -> int:
        """After `run_to`: where that function will return."""
        debugger = self._supervisor.debugger
        return int.from_bytes(debugger.read(debugger.evaluate("a7"), 4))

    def cycles(self) -> int:
        """Since power-on."""
        debugger = self._supervisor.debugger
        low_bits = debugger.evaluate("CycleCounter")
        wraps = round((debugger.frame * self._model.cycles_per_frame - low_bits) / 2**32)
        return wraps * 2**32 + low_bits

    @repeated
    def check_memory(self) -> None:
        if self.running:
            with self._running() as supervisor:
                supervisor.check_rules(everything=True)

    def read_state(self, offset: int, size: int) -> bytes:
        return self._supervisor.debugger.read(self._state_address(offset, size), size)

    @repeated
    def write_state(self, offset: int, data: bytes) -> None:
        self._supervisor.debugger.write(self._state_address(offset, len(data)), data)

    def read_symbol(self, name: str) -> bytes:
        return self._supervisor.debugger.read(*self._supervisor.loaded.symbol(name))

    def screen(self) -> Image.Image:
        return self._supervisor.monitor.picture()

    def ym_registers(self) -> list[int]:
        return read_ym(self._supervisor.debugger)

    def record_profile(self) -> None:
        """Count cycles in `profile` from now on, which is slow. May be called before `start`."""
        if self._profiles is None:
            self._profiles = {}
        if self._supervisor_in_use:
            self._supervisor.record_profiles(self._profiles)

    @property
    def profile(self) -> Counter[int]:
        """Cycles spent at each offset in the program's code."""
        if self._profiles is None:
            raise InputError("no profile is being recorded")
        return self._profiles.setdefault(self.program.path, Counter())

    @property
    def exit_code(self) -> int | None:
        """Of the last program that quit since power-on."""
        return self._supervisor.exit_code

    @property
    def console(self) -> str:
        """What was printed with Cconws since power-on."""
        return self._supervisor.console

    @repeated
    def files(self) -> dict[str, bytes]:
        files = self._disk.files(self._supervisor.debugger)
        self._let_disk_settle()
        return files

    @repeated
    def put_file(self, name: str, data: bytes | None) -> None:
        self._disk.change(self._supervisor.debugger, {name: data})
        self._let_disk_settle()

    @repeated
    def make_read_only(self, name: str) -> None:
        self._disk.make_read_only(self._supervisor.debugger, name)
        self._let_disk_settle()

    @repeated
    def set_storage_fault(self, fault: StorageFault) -> None:
        if not self.is_stand_in and (fault.fail_call or fault.cut_after_call):
            raise InputError("only the stand-in can fail or cut off a single file call")
        self._fault = fault
        if self._supervisor_in_use and self.is_stand_in:
            self._tell_standin(storage_calls=0)
        elif self._supervisor_in_use:
            self._disk.protect(self._supervisor.debugger, fault.refuse_writes)
            self._let_disk_settle()

    def storage_calls(self) -> int:
        if not self._supervisor.standin:
            raise InputError("only the stand-in counts file calls")
        return self._supervisor.standin.control().storage_calls

    @property
    def _supervisor(self) -> Supervisor:
        if not self._supervisor_in_use:
            raise InputError("the emulator is switched off")
        return self._supervisor_in_use

    @property
    def _disk(self) -> Disk:
        if not self._disk_in_use:
            raise InputError("the emulator is switched off")
        return self._disk_in_use

    @contextmanager
    def _running(self) -> Iterator[Supervisor]:
        """After a crash the machine stays as it is, to be looked at, until `stop`."""
        supervisor = self._supervisor
        if not self.running:
            raise Crash("the program is no longer running")
        supervisor.hang_seconds = self.hang_seconds
        try:
            yield supervisor
        except Crash:
            self.running = False
            raise
        self.running = supervisor.running
        self.program = supervisor.loaded.program

    def _make_disk(self) -> Disk:
        name, prg = self._first_program.path.name.upper(), self._first_program.path.read_bytes()
        if self._floppy:
            return Floppy(self._folder, self._floppy.read_bytes())
        if self._from_floppy:
            return Floppy(self._folder, write_floppy({f"AUTO/{name}": prg}))
        if self.is_stand_in:
            return HardDisk(self._folder, {LAUNCHER_NAME: launcher().for_program(name), name: prg})
        return HardDisk(self._folder, {name: prg})

    def _switch_on(self, storage_calls: int) -> None:
        protected = self._fault.refuse_writes and not self.is_stand_in
        options = [*self._model.options(), "--sound", "off", *self._disk.options(protected)]
        debugger = Debugger(self._folder, options, self._display)
        self._supervisor_in_use = Supervisor(
            debugger, self._model, self._folder, self.hang_seconds, self._suspicion
        )
        self.running = True
        with self._running() as supervisor:
            if self.trace is not None:
                supervisor.tracer = Tracer(debugger, self.trace)
            supervisor.boot(self._first_program)
            self._tell_standin(storage_calls)
            if self._profiles is not None:
                supervisor.record_profiles(self._profiles)
            if self.then_starts:
                supervisor.follow(self.then_starts)
            if self.typed_ahead:
                supervisor.type_when_asked(self.typed_ahead)
            supervisor.settle()

    def _switch_off(self) -> None:
        self.running = False
        if self._supervisor_in_use:
            self._supervisor_in_use.debugger.close()
            self._supervisor_in_use = None

    def _tell_standin(self, storage_calls: int) -> None:
        if self._supervisor.standin:
            resolution = self._model.resolution or 0
            self._supervisor.standin.set(
                refuse_writes=self._fault.refuse_writes,
                fail_call=self._fault.fail_call or 0,
                cut_after_call=self._fault.cut_after_call or 0,
                storage_calls=storage_calls,
                false_resolution=resolution if resolution > MONO else 0,
            )

    def _let_disk_settle(self) -> None:
        if self.running and self._disk.frames_to_notice_change:
            self.wait(self._disk.frames_to_notice_change / self._model.frames_per_second)

    def _state_address(self, offset: int, size: int) -> int:
        app = self._supervisor.loaded.symbol("app")
        if offset < 0 or offset + size > app.size:
            raise InputError(f"{size} bytes at {offset} lie outside the state's {app.size}")
        return app.address + offset
