"""A Palm program on a real ROM: all that is done through Palm OS's own calls."""

import shutil
import struct
import tempfile
from abc import abstractmethod
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.graphics.displays import Display
from gemhex.machines.palm import displays
from gemhex.machines.palm.metrics import SCREEN
from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.cloudpilot.display import (
    DepthAndPalette,
    read_depth_and_palette,
    read_depths,
    read_font_widths,
)
from gemhex_tools.emulators.cloudpilot.process import OTHER_APPLICATION
from gemhex_tools.emulators.cloudpilot.store import CARD, Store
from gemhex_tools.emulators.cloudpilot.system import Buffer, System, byte, long, word
from gemhex_tools.emulators.palm.keys import KeyEvent
from gemhex_tools.emulators.palm.pen import PenDriver
from gemhex_tools.emulators.palm.traps import (
    GAME_SOUND_SWITCH,
    GAME_SOUND_VOLUME,
    ROM_VERSION_CREATOR,
    ROM_VERSION_FEATURE,
    PaletteCall,
    Trap,
)
from gemhex_tools.errors import Crash
from gemhex_tools.program import Program


class RealPalm(PenDriver):
    os_version: int  # such as 0x0350, once started
    _system: System

    def __init__(self, program: Program, rom: Path) -> None:
        super().__init__(program)
        self.rom = rom
        self._cleanup = ExitStack()

    def start(self, files: Mapping[str, bytes] | None = None) -> None:
        self.switch_on(files)
        try:
            self.launch()
        except BaseException:
            self.stop()
            raise

    def switch_on(self, files: Mapping[str, bytes] | None = None) -> None:
        """With the program installed, and another application on the screen."""
        self.stop()
        try:
            self._set_up()
            for name, data in (files or {}).items():
                self.put_file(name, data)
        except BaseException:
            self.stop()
            raise

    @abstractmethod
    def _boot(self, folder: Path) -> None:
        """Starts the emulator in that folder, sets `_system`, and runs until Palm OS is idle."""

    @abstractmethod
    def _install(self, name: str) -> str:
        """A file of that folder. Returns what the emulator says."""

    def _set_up(self) -> None:
        folder = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="gemhex-")))
        self._pen = None
        self._boot(folder)
        self._store = Store(self._system, self._application.creator)
        self.os_version = self._feature(ROM_VERSION_CREATOR, ROM_VERSION_FEATURE) >> 16 & 0xFFF0
        self._switch_to(OTHER_APPLICATION)
        # The ARM emulator now and then loses a tap on a button that follows a tone.
        self.set_game_sound(self.hears_tones)
        shutil.copyfile(self.program.path, folder / "program.prc")
        if "successful" not in (answer := self._install("program.prc")):
            raise Crash(f"{self.program.path.name}: {answer}")

    def _feature(self, creator: bytes, number: int) -> int:
        """0 if there is no such feature."""
        result = self._system.call(Trap.FtrGet, creator, word(number), Buffer(long(0)))
        return 0 if result.word else int.from_bytes(result.buffers[0])

    def _switch_to(self, name: str) -> None:
        if not (database := self._store.find(name)):
            raise InputError(f"{self.rom.name} has no application {name!r}")
        self._system.call(Trap.SysUIAppSwitch, CARD, long(database), word(0), long(0))
        self._system.call(Trap.EvtWakeup)
        self._run()

    def _run(self) -> None:
        self.running = False
        self._system.run_until_idle(pen_is_down=self._pen is not None)
        self.running = self._system.globals_end is not None

    def _enqueue_key(self, key: KeyEvent) -> None:
        if key.is_up:
            raise InputError("this Palm OS has no event for a key that comes up")
        self._system.call(Trap.EvtEnqueueKey, *map(word, key[:3]))

    def leave(self) -> None:
        self._lift_pen()
        self._switch_to(OTHER_APPLICATION)
        if self.running:
            raise Crash("the program does not stop when another application is chosen")

    def press_system_key(self, character: int) -> None:
        """Such as Home, or an application's button."""
        self._command_key(character)

    def relaunch(self) -> None:
        self.leave()
        self.launch()

    def launch(self) -> None:
        self._switch_to(self._application.name)

    def _menu_window(self) -> Rect | None:
        window = self._system.call(Trap.WinGetActiveWindow).a0
        bounds = Rect(*struct.unpack(">4h", self._system.read(window + 10, 8)))
        is_form = window == self._system.call(Trap.FrmGetActiveForm).a0
        return None if is_form else bounds

    def active_form(self) -> int:
        return self._system.call(Trap.FrmGetActiveFormID).word

    def _state_address(self, offset: int, size: int) -> int:
        self._application.check_state_range(offset, size)
        if self._system.globals_end is None:
            raise InputError("the program is not running, so it has no state")
        return self._system.globals_end - self._application.globals_size + offset

    def read_state(self, offset: int, size: int) -> bytes:
        return self._system.read(self._state_address(offset, size), size)

    def write_state(self, offset: int, data: bytes) -> None:
        self._system.write(self._state_address(offset, len(data)), data)

    @abstractmethod
    def _read_screen(self) -> Image.Image: ...

    def screen(self) -> Image.Image:
        """In its real colours, and without the blinking caret."""
        blinking = self._system.call(Trap.InsPtEnabled).d0 & 0xFF
        if blinking:
            self._system.call(Trap.InsPtEnable, byte(False))
        picture = self._read_screen()
        if blinking:
            self._system.call(Trap.InsPtEnable, byte(True))
        return picture

    def depth_and_palette(self) -> DepthAndPalette:
        return read_depth_and_palette(self._system, self.os_version)

    def set_colour(self, index: int, colour: bytes) -> None:
        """One entry of the palette, as another application might leave it."""
        entry = Buffer(bytes([index]) + colour)
        self._system.call(Trap.WinPalette, byte(PaletteCall.SET), word(index), word(1), entry)

    def best_display(self) -> Display:
        """Of those that the screen is capable of. The games use greys from Palm OS 3.3 on."""
        depths = read_depths(self._system) if self.os_version >= 0x0330 else {1}
        if 8 not in depths:
            return displays.GREY if 4 in depths else displays.ONE_BIT
        return displays.HIRES if self._read_screen().width > SCREEN.width else displays.COLOUR

    def font_widths(self, font: int) -> dict[str, int]:
        """Of all that a text may hold. Font 0 is the standard one, and 1 is bold."""
        return read_font_widths(self._system, font)

    def set_game_volume(self, volume: int) -> None:
        if self.os_version >= 0x0300:
            choice, value = GAME_SOUND_VOLUME, volume
        else:
            choice, value = GAME_SOUND_SWITCH, 0 if volume else 1
        self._system.call(Trap.PrefSetPreference, byte(choice), long(value))

    def launch_with_code(self, code: int) -> int:
        if code == 0:
            raise InputError("launch code 0 is the normal launch")
        database = long(self._store.find(self._application.name))
        result = self._system.call(
            Trap.SysAppLaunch, CARD, database, word(0), word(code), long(0), Buffer(long(-1))
        )
        if result.word:
            raise Crash(f"launch code {code} failed with error {result.word:#06x}")
        return int.from_bytes(result.buffers[0])

    def files(self) -> dict[str, bytes]:
        return self._store.files()

    def put_file(self, name: str, data: bytes | None) -> None:
        self._store.put(name, data)

    def database_attributes(self, name: str) -> int:
        return self._store.attributes(name)

    def set_storage_fault(self, fault: StorageFault) -> None:
        if fault.fail_call is not None or fault.cut_after_call is not None:
            raise InputError("a real Palm OS can have a full store, but no single call that fails")
        self._store.set_full(fault.refuse_writes)

    def storage_calls(self) -> int:
        raise InputError("only a stand-in counts database calls")

    def stop(self) -> None:
        self.running = False
        self._cleanup.close()
