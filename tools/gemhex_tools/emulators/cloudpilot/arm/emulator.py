"""A Palm program on Palm OS 5. The pen and the five-way are the emulated device's own."""

from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.machines.palm.metrics import SCREEN
from gemhex_tools.emulators.cloudpilot.arm.finding import find_arm_emulator, require_no_debugger
from gemhex_tools.emulators.cloudpilot.arm.palm_os import PalmOs5
from gemhex_tools.emulators.cloudpilot.arm.remote import SLICE, Remote
from gemhex_tools.emulators.cloudpilot.process import require_rom
from gemhex_tools.emulators.cloudpilot.real_palm import RealPalm
from gemhex_tools.emulators.cloudpilot.system import long
from gemhex_tools.emulators.palm.traps import TICKS_PER_SECOND, Trap
from gemhex_tools.errors import Crash, MissingTool

_DENSITY = 2
_SIDE = SCREEN.width * _DENSITY  # the input area lies below
_SECONDS_TO_NOTICE = 0.085  # the emulator passes input on at 30 Hz, and Palm OS samples the pen
_TICKS_TO_REFRESH = 3
_INSTALLED = ("installation", "unable to", "database corrupt", "out of memory", "db cannot")


class CloudpilotArm(RealPalm):
    hears_tones = False
    _system: PalmOs5

    def _boot(self, folder: Path) -> None:
        emulator = require_no_debugger(find_arm_emulator())
        self._remote = Remote(emulator, require_rom(self.rom), folder)
        self._cleanup.callback(self._remote.end)
        self._system = PalmOs5(self._remote, self.program, self._application.code)
        try:
            self._run()
        except Crash as error:
            raise MissingTool(
                f"{emulator.name} did not start {self.rom.name}; it needs a session that is past"
                f" Palm OS's set-up. {error}"
            ) from None

    def _install(self, name: str) -> str:
        process = self._remote.process
        process.type(f"install {name}")
        while not (answer := process.said(*_INSTALLED, seconds=SLICE)):
            self._system.run_for(SLICE)
        self._run()
        return answer

    def _run(self) -> None:
        super()._run()
        if self._system.can_be_called:
            self._form = super().active_form()

    def active_form(self) -> int:
        return self._form

    def _enqueue_pen(self, point: tuple[int, int] | None) -> None:
        self._remote.move_pen(point and (point[0] * _DENSITY, point[1] * _DENSITY))
        self._system.run_for(_SECONDS_TO_NOTICE)

    def _wait_ticks(self, ticks: int) -> None:
        self._system.run_for(ticks / TICKS_PER_SECOND)
        self._run()

    def screen(self) -> Image.Image:
        return super().screen() if self._system.can_be_called else self._read_screen()

    def _read_screen(self) -> Image.Image:
        if self._system.can_be_called:
            self._system.call(Trap.SysTaskDelay, long(_TICKS_TO_REFRESH))
        frame = self._remote.frame(4 * _SIDE * _SIDE)
        return Image.frombytes("RGB", (_SIDE, _SIDE), frame, "raw", "RGBX")

    def take_tones(self) -> list[tuple[int, int]]:
        raise InputError("tones cannot be watched on Palm OS 5")

    def take_amplitudes(self) -> set[int]:
        raise InputError("tones cannot be watched on Palm OS 5")
