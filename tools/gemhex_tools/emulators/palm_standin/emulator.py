"""The stand-in as an emulator, with what only a stand-in can tell."""

from collections import Counter
from collections.abc import Mapping

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.palm.keys import FiveWay, KeyEvent
from gemhex_tools.emulators.palm.pen import PenDriver
from gemhex_tools.emulators.palm.traps import TICKS_PER_SECOND
from gemhex_tools.emulators.palm_standin.calls import Heap, Sleeping
from gemhex_tools.emulators.palm_standin.canvas import shown
from gemhex_tools.emulators.palm_standin.events import Kind
from gemhex_tools.emulators.palm_standin.guard import Right
from gemhex_tools.emulators.palm_standin.machine import (
    CODE_START,
    DIRT,
    GLOBALS_END,
    STACK_SIZE,
    STACK_TOP,
    Machine,
    Violation,
)
from gemhex_tools.emulators.palm_standin.managers import Managers
from gemhex_tools.emulators.palm_standin.models import PILOT, Model
from gemhex_tools.emulators.palm_standin.processor import HANG_CYCLES
from gemhex_tools.emulators.palm_standin.services import Device
from gemhex_tools.emulators.palm_standin.store import PowerCut, Store
from gemhex_tools.emulators.palm_standin.widgets import Widget
from gemhex_tools.emulators.places import callers_on, source_of
from gemhex_tools.errors import Crash
from gemhex_tools.formats.palm_ui import Field, PushButton
from gemhex_tools.program import Program


class PalmStandIn(PenDriver):
    """Time passes only in `wait`, in delays and in tones. The figures add up from `start`."""

    def __init__(self, program: Program, version: int | None = None, model: Model = PILOT) -> None:
        """A `version` replaces the model's own."""
        super().__init__(program)
        self.model, self.os_version = model, version or model.version
        self.calls: Counter[str] = Counter()
        self._device, self._store, self._heap = Device(self.os_version), Store(), Heap(model.heap)
        self._switched_on: Machine | None = None
        self._profiling = False

    def start(self, files: Mapping[str, bytes] | None = None) -> None:
        self.stop()
        self._switched_on = Machine(self._application.code)
        if self._profiling:
            self._machine.record_profile()
        self.calls.clear()
        self._heap, self._device.ticks, self._device.tones = Heap(self.model.heap), 0, []
        self._store.databases.clear()
        for name, data in (files or {}).items():
            self.put_file(name, data)
        self._launch()

    def stop(self) -> None:
        self.running = False
        if self._switched_on:
            self._switched_on.close()

    def leave(self) -> None:
        if self.running:
            self._lift_pen()
            self._managers.events.post(Kind.NIL)
            self._managers.events.post(Kind.APP_STOP)
            self._run()
        if self.running:
            raise self._crash(Violation("the program does not stop on appStopEvent"))

    def relaunch(self) -> None:
        self.leave()
        self._launch()

    def launch_with_code(self, code: int) -> int:
        if code == 0:
            raise InputError("launch code 0 is the normal launch")
        machine, size = self._machine, self._application.globals_size
        machine.allow(GLOBALS_END - size, size, Right.NO_ACCESS)
        registers, offset = [machine.cpu.r_reg(n) for n in range(15)], machine.guard.offset
        stack_pointer = self._managers.processor.stack_pointer if self.running else STACK_TOP
        managers = self._new_managers(code)
        result = self._advance(managers, managers.run(stack_pointer))
        if result is None:
            raise self._crash(Violation(f"launch code {code} waits for events"))
        for number, value in enumerate(registers):
            machine.cpu.w_reg(number, value)
        machine.guard.offset = offset
        machine.allow(GLOBALS_END - size, size, Right.WRITABLE)
        return result

    @property
    def _machine(self) -> Machine:
        if self._switched_on is None:
            raise InputError("the Palm stand-in has not been started")
        return self._switched_on

    def _new_managers(self, code: int) -> Managers:
        lasting = self.model, self._device, self._store, self._heap, self.calls
        managers = Managers(self._machine, self._application, *lasting, code)
        managers.processor.trace = self.trace
        return managers

    def _launch(self) -> None:
        machine, size = self._machine, self._application.globals_size
        machine.take_all_back()
        machine.place(STACK_TOP - STACK_SIZE, bytes([DIRT]) * STACK_SIZE, Right.WRITABLE)
        machine.allow(GLOBALS_END - size, size, Right.NO_ACCESS)
        self._heap.used, self._pen = 0, None
        self._heap.take(size)
        self._managers = self._new_managers(0)
        self._thread = self._managers.run(STACK_TOP)
        self.running = True
        self._run()

    def _run(self) -> None:
        if self.running:
            self.running = self._advance(self._managers, self._thread) is None

    def _advance(self, managers: Managers, thread: Sleeping[int]) -> int | None:
        """The program's result if it has ended, or None if it sleeps."""
        self._machine.require_open()
        managers.processor.cycles_left = HANG_CYCLES
        try:
            next(thread)
        except StopIteration as end:
            return int(end.value)
        except PowerCut:
            return 0
        except Violation as violation:
            raise self._crash(violation) from None
        return None

    def _crash(self, violation: Violation) -> Crash:
        self.running = False
        offset = self._machine.guard.offset if violation.offset is None else violation.offset
        function = self.program.function_at(offset) or "no function"
        stack = self._managers.processor.stack() if violation.offset is None else b""
        callers = callers_on(stack, self.program, CODE_START, self._machine.ram.r_block)
        source = source_of(self.program, offset, callers)
        return Crash(f"{violation} in {function} (code offset {offset:#x}){source}")

    def _enqueue_key(self, key: KeyEvent) -> None:
        self._managers.events.enqueue_key(key)

    def _enqueue_pen(self, point: tuple[int, int] | None) -> None:
        self._managers.events.enqueue_pen(point)

    def fit_five_way(self, five_way: FiveWay) -> None:
        self.five_way, self._device.features = five_way, five_way.features

    def switch_off_for(self, seconds: int) -> None:
        """The program gets no event, and the worst is assumed: that the ticks count on."""
        self._device.ticks += seconds * TICKS_PER_SECOND
        self._run()

    def _wait_ticks(self, ticks: int) -> None:
        device, events = self._device, self._managers.events
        end = device.ticks + ticks
        while self.running and events.wake_at is not None and events.wake_at <= end:
            device.ticks = max(device.ticks, events.wake_at)
            self._run()
        device.ticks = max(device.ticks, end)

    def _menu_window(self) -> Rect | None:
        return self._managers.menus.window_bounds()

    def active_form(self) -> int:
        form = self._managers.forms.active
        return form.resource.id if form else 0

    def _state_address(self, offset: int, size: int) -> int:
        self._application.check_state_range(offset, size)
        return GLOBALS_END - self._application.globals_size + offset

    def read_state(self, offset: int, size: int) -> bytes:
        return bytes(self._machine.ram.r_block(self._state_address(offset, size), size))

    def write_state(self, offset: int, data: bytes) -> None:
        self._machine.ram.w_block(self._state_address(offset, len(data)), bytes(data))

    def screen(self) -> Image.Image:
        return self._managers.canvas.picture()

    def take_tones(self) -> list[tuple[int, int]]:
        tones, self._device.tones = self._device.tones, []
        return tones

    def take_amplitudes(self) -> set[int]:
        amplitudes, self._device.amplitudes = self._device.amplitudes, set()
        return amplitudes

    def set_game_volume(self, volume: int) -> None:
        self._device.game_volume = volume

    def files(self) -> dict[str, bytes]:
        return self._store.files()

    def put_file(self, name: str, data: bytes | None) -> None:
        self._store.put(name, data)

    def database_attributes(self, name: str) -> int:
        if not (database := self._store.named(name)):
            raise InputError(f"there is no database {name!r}")
        return int(database.attributes)

    def set_storage_fault(self, fault: StorageFault) -> None:
        self._store.fault, self._store.calls = fault, 0

    def storage_calls(self) -> int:
        return self._store.calls

    @property
    def seconds_at_start(self) -> int:
        """What TimGetSeconds gives before any time has passed."""
        return self._device.seconds_at_start

    @seconds_at_start.setter
    def seconds_at_start(self, seconds: int) -> None:
        self._device.seconds_at_start = seconds

    @property
    def saves_behind(self) -> bool:
        """False is a Palm short of memory: closing a dialog posts frmUpdateEvent."""
        return self._device.saves_behind

    @saves_behind.setter
    def saves_behind(self, saves: bool) -> None:
        self._device.saves_behind = saves

    def texts(self) -> list[tuple[int, int, str]]:
        """What WinDrawChars last drew at each place of the active form."""
        form = self._managers.forms.active
        return [(x, y, shown(text)) for (x, y), text in form.window.texts.items()] if form else []

    def control_values(self) -> dict[int, bool]:
        return {w.resource.id: w.on for w in self._widgets() if isinstance(w.resource, PushButton)}

    def field_texts(self) -> dict[int, str]:
        return {
            w.resource.id: shown(w.text or "")
            for w in self._widgets()
            if isinstance(w.resource, Field)
        }

    def _widgets(self) -> list[Widget]:
        form = self._managers.forms.active
        return form.widgets if form else []

    @property
    def idle_timeout(self) -> int | None:
        """In ticks, of the latest EvtGetEvent; None for ever."""
        return self._managers.events.timeout

    @property
    def cycles(self) -> int:
        return int(self._machine.guard.cycles)

    def watch(self, function: str) -> None:
        guard = self._machine.guard
        guard.watched, guard.reached_at = self.program.symbols[function].address, 0

    @property
    def reached_at(self) -> int:
        """`cycles` as the watched function first began."""
        if not self._machine.guard.reached_at:
            raise Crash("the watched function has not run")
        return int(self._machine.guard.reached_at)

    @property
    def stack_used(self) -> int:
        return STACK_TOP - int(self._machine.guard.lowest_sp)

    @property
    def heap_used(self) -> int:
        return self._heap.peak

    def record_profile(self) -> None:
        self._profiling = True
        if self._switched_on:
            self._machine.record_profile()

    @property
    def profile(self) -> Counter[int]:
        """Cycles by the code offset of each instruction that ran since `record_profile`."""
        return self._machine.profile()
