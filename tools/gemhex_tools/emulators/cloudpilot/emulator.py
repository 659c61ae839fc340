"""A Palm program on a ROM for the 68000, driven through CloudpilotEmu's debugger."""

from pathlib import Path

from PIL import Image

from gemhex_tools.emulators.cloudpilot.confinement import LOOPBACK, start_confined
from gemhex_tools.emulators.cloudpilot.display import read_screen
from gemhex_tools.emulators.cloudpilot.gdb import GdbClient
from gemhex_tools.emulators.cloudpilot.palm_os import PalmOs
from gemhex_tools.emulators.cloudpilot.process import find_cloudpilot
from gemhex_tools.emulators.cloudpilot.real_palm import RealPalm
from gemhex_tools.emulators.cloudpilot.system import Buffer, long, word
from gemhex_tools.emulators.palm.pen import tap
from gemhex_tools.emulators.palm.traps import Trap

_FIRST_BOOT_TAPS = ((80, 80), (80, 80), (10, 10), (150, 150), (80, 60), (70, 152), (105, 152))
_PEN_UP = word(-1) + word(-1)


class Cloudpilot(RealPalm):
    _system: PalmOs

    def _boot(self, folder: Path) -> None:
        self._process, port = start_confined(find_cloudpilot(), self.rom, folder)
        self._cleanup.callback(self._process.end)
        gdb = GdbClient(LOOPBACK, port)
        self._cleanup.callback(gdb.close)
        self._system = PalmOs(gdb, self.program, self._application)
        cold = self._system.attach()
        for x, y in _FIRST_BOOT_TAPS if cold else ():
            self._send_one_by_one(tap(x, y))

    def _install(self, name: str) -> str:
        self._process.type(f"install {name}")
        return self._process.expect("installation ", "failed to read")

    def _enqueue_pen(self, point: tuple[int, int] | None) -> None:
        raw = _PEN_UP
        if point:
            on_screen = Buffer(word(point[0]) + word(point[1]))
            raw = self._system.call(Trap.PenScreenToRaw, on_screen).buffers[0]
        self._system.call(Trap.EvtEnqueuePenPoint, Buffer(raw))

    def _wait_ticks(self, ticks: int) -> None:
        end = self._system.call(Trap.TimGetTicks).d0 + ticks
        while (left := end - self._system.call(Trap.TimGetTicks).d0) > 0:
            timeout = self._system.sleep_timeout()
            if 0 < timeout <= left:
                self._run()
                continue
            self._system.call(Trap.SysTaskDelay, long(left))
            if timeout:
                self._system.set_sleep_timeout(timeout - left)

    def _read_screen(self) -> Image.Image:
        return read_screen(self._system, self.os_version)

    def take_tones(self) -> list[tuple[int, int]]:
        tones, self._system.tones = self._system.tones, []
        return tones

    def take_amplitudes(self) -> set[int]:
        amplitudes, self._system.amplitudes = self._system.amplitudes, set()
        return amplitudes
