"""A Palm program on Palm OS 5. The pen and the five-way are the emulated device's own."""

from collections.abc import Sequence
from itertools import groupby, zip_longest
from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.inputs import HardKey, Input, KeyMove, KeyName
from gemhex.machines.palm.metrics import SCREEN
from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.cloudpilot.arm.finding import find_arm_emulator, require_no_debugger
from gemhex_tools.emulators.cloudpilot.arm.palm_os import PalmOs5
from gemhex_tools.emulators.cloudpilot.arm.remote import SLICE, Remote
from gemhex_tools.emulators.cloudpilot.process import require_rom
from gemhex_tools.emulators.cloudpilot.real_palm import RealPalm
from gemhex_tools.emulators.cloudpilot.system import long, word
from gemhex_tools.emulators.palm.keys import key_event
from gemhex_tools.emulators.palm.traps import MENU_KEY, TICKS_PER_SECOND, Trap
from gemhex_tools.errors import Crash, MissingTool

_DENSITY = 2
_SIDE = SCREEN.width * _DENSITY  # the input area lies below
_SECONDS_TO_NOTICE = 0.1  # the emulator passes input on at 30 Hz, and Palm OS samples the pen
_FIVE_WAY_FEATURE = b"fway" + word(0)
_SDL_KEYS = {
    KeyName.RIGHT: 0x4000004F,
    KeyName.LEFT: 0x40000050,
    KeyName.DOWN: 0x40000051,
    KeyName.UP: 0x40000052,
    KeyName.CENTRE: ord("\r"),
}
_TICKS_TO_REFRESH = 3
_INSTALLED = ("installation", "unable to", "database corrupt", "out of memory", "db cannot")


class CloudpilotArm(RealPalm):
    hears_tones = False
    colour_mask = bytes([0xF8, 0xFC, 0xF8])
    _system: PalmOs5

    def _boot(self, folder: Path) -> None:
        self._keys_down: set[KeyName] = set()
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

    def send(self, inputs: Sequence[Input]) -> None:
        for are_hard, group in groupby(inputs, lambda each: isinstance(each, HardKey)):
            if are_hard:
                self._push_all([each for each in group if isinstance(each, HardKey)])
            else:
                super().send(list(group))

    def _push_all(self, keys: list[HardKey]) -> None:
        """An arrow that stays down would repeat by itself, so it is only put into the queue."""
        for key, following in zip_longest(keys, keys[1:]):
            harmless = key.name is KeyName.CENTRE or following == HardKey(key.name, KeyMove.RELEASE)
            is_down = key.name in self._keys_down
            if key.name not in _SDL_KEYS:
                self._scroll(key)
            elif key.move is KeyMove.PRESS and harmless and not is_down:
                self._move_key(key.name, down=True)
            elif key.move is KeyMove.RELEASE and is_down:
                self._move_key(key.name, down=False)
            else:
                self._run()
                super().send([key])
        self._run()

    def _move_key(self, name: KeyName, down: bool) -> None:
        self._keys_down ^= {name}
        self._remote.move_key(_SDL_KEYS[name], down)
        self._system.run_for(_SECONDS_TO_NOTICE)

    def _scroll(self, key: HardKey) -> None:
        """The device has none, and its key queue would turn their events into the five-way's.

        So the event goes straight to the program, from which the five-way is hidden meanwhile.
        """
        if not (event := key_event(key, self.five_way)):
            return
        self._run()
        version = self._feature(b"fway", 0)
        self._system.call(Trap.FtrUnregister, _FIVE_WAY_FEATURE)
        self._system.hand_over_key(event)
        self._run()
        self._system.call(Trap.FtrSet, _FIVE_WAY_FEATURE, long(version))

    def _enqueue_pen(self, point: tuple[int, int] | None) -> None:
        self._remote.move_pen(point and (point[0] * _DENSITY, point[1] * _DENSITY))
        self._system.run_for(_SECONDS_TO_NOTICE)

    def _menu_window(self) -> Rect | None:
        bounds = super()._menu_window()
        return bounds and Rect(*(pixels // _DENSITY for pixels in bounds))

    def _close_menu(self) -> None:
        """A tap outside the menu would also reach what lies there."""
        self._command_key(MENU_KEY)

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

    def set_storage_fault(self, fault: StorageFault) -> None:
        if fault.refuse_writes:
            raise InputError("Palm OS 5 answers a full store with an alert of its own")
        super().set_storage_fault(fault)

    def take_tones(self) -> list[tuple[int, int]]:
        raise InputError("tones cannot be watched on Palm OS 5")

    def take_amplitudes(self) -> set[int]:
        raise InputError("tones cannot be watched on Palm OS 5")
