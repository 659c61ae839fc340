"""Runs the ARM emulator step by step, through targets/host/cloudpilot_arm_shim.c."""

import os
import select
import struct
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from gemhex_tools.emulators.cloudpilot.process import TIMEOUT_SECONDS, Process
from gemhex_tools.emulators.host_library import compile_host_library
from gemhex_tools.errors import Crash, MissingTool

SLICE = 1 / 60  # the emulator skips time if it is asked for much more at once
_MIPS = 30  # Palm OS follows the pen in a busy loop, which is costly at full speed
_MOMENT = 0.0001
_FUNCTIONS = (  # in the order of the shim's `m68k`
    "uae_get8",
    "uae_put8",
    "_Z12paceResetFsrv",
    "_Z9paceGetPCv",
    "_Z9paceSetPCj",
    "_Z11paceGetAregh",
    "_Z16paceSave68kStatev",
)
_KEY_DOWN, _KEY_UP, _MOUSE_MOTION, _MOUSE_DOWN, _MOUSE_UP = 0x300, 0x301, 0x400, 0x401, 0x402
_LEFT_BUTTON = 1
_SDL_EVENT = struct.Struct("=I12xB3xii28x")  # type, button, and x and y or a key


class _Request(IntEnum):
    RUN = 0
    POST_EVENT = 1
    READ = 2
    WRITE = 3
    REGISTERS = 4
    RETURN_TO = 5
    FRAME = 6


class Registers(NamedTuple):
    """Of the 68000 that Palm OS 5 imitates. During a call, they are as the call found them."""

    pc: int
    a5: int
    sp: int


class Remote:
    def __init__(self, emulator: Path, rom: Path, folder: Path) -> None:
        functions = _find_functions(emulator)
        shim = compile_host_library("cloudpilot_arm_shim", folder)
        requests, self._requests = os.pipe()
        self._answers, answers = os.pipe()
        environment = {
            **os.environ,
            "LD_PRELOAD": f"./{shim.name}",
            "GEMHEX_PIPES": f"{requests} {answers}",
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        command = [str(emulator), str(rom), "--small-window", "--no-sound", "--mips", str(_MIPS)]
        self.process = Process(command, folder, environment, (requests, answers))
        os.close(requests)
        os.close(answers)
        self.seconds = 0.0  # of emulated time
        self._pen_is_down = False
        self._send(struct.pack(f"{len(functions)}P", *functions))

    def end(self) -> None:
        self.process.end()
        os.close(self._requests)
        os.close(self._answers)

    def run(self, seconds: float) -> None:
        self.seconds += seconds
        while seconds > 0:
            self._ask(_Request.RUN, round(min(seconds, SLICE) * 1e6))
            seconds -= SLICE

    def read(self, address: int, size: int) -> bytes:
        self._ask(_Request.READ, address, size)
        return self._receive(size)

    def write(self, address: int, data: bytes) -> None:
        self._ask(_Request.WRITE, address, len(data))
        self._send(data)

    def registers(self) -> Registers:
        self._ask(_Request.REGISTERS)
        return Registers(*struct.unpack("=3I", self._receive(12)))

    def return_to(self, address: int) -> None:
        """Where the call that is under way will come back to."""
        self._ask(_Request.RETURN_TO, address)

    def frame(self, size: int) -> bytes:
        """The first bytes of the screen: red, green, blue and a spare one for each pixel."""
        self._ask(_Request.FRAME, size=size)
        return self._receive(size)

    def move_pen(self, point: tuple[int, int] | None) -> None:
        """In the screen's own pixels. None lifts it."""
        kind = _MOUSE_UP if not point else _MOUSE_MOTION if self._pen_is_down else _MOUSE_DOWN
        self._pen_is_down = point is not None
        self._post(_SDL_EVENT.pack(kind, _LEFT_BUTTON, *(point or (0, 0))))

    def move_key(self, sdl_key: int, down: bool) -> None:
        self._post(_SDL_EVENT.pack(_KEY_DOWN if down else _KEY_UP, 0, sdl_key, 0))

    def _post(self, event: bytes) -> None:
        self._ask(_Request.POST_EVENT)
        self._send(event)
        self.run(_MOMENT)  # it looks for events after each slice

    def _ask(self, request: _Request, value: int = 0, size: int = 0) -> None:
        self._send(struct.pack("=3I", request, value & 0xFFFFFFFF, size))

    def _send(self, data: bytes) -> None:
        with suppress(BrokenPipeError):  # the next answer reports that it has ended
            os.write(self._requests, data)

    def _receive(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            self.process.said()  # its own output must not fill up
            if not select.select([self._answers], [], [], TIMEOUT_SECONDS)[0]:
                raise Crash("CloudpilotEmu does not answer")
            if not (chunk := os.read(self._answers, size - len(data))):
                self.process.expect()  # raises Crash with its last words
            data += chunk
        return data


def _find_functions(emulator: Path) -> list[int]:
    with emulator.open("rb") as file:
        table = ELFFile(file).get_section_by_name(".symtab")
        symbols = table.iter_symbols() if isinstance(table, SymbolTableSection) else ()
        addresses = {each.name: each["st_value"] for each in symbols}
    if missing := [name for name in _FUNCTIONS if name not in addresses]:
        raise MissingTool(
            f"{emulator} has no function {missing[0]}: it is stripped, or another version than"
            " docs/verifying.md names"
        )
    return [addresses[name] for name in _FUNCTIONS]
