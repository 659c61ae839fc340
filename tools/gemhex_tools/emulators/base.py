"""The interface that every emulator offers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from PIL import Image

from gemhex.core.inputs import Input
from gemhex_tools.emulators.palm.traps import FULL_VOLUME
from gemhex_tools.emulators.tracing import SystemCall
from gemhex_tools.program import Program

ALL_BITS = bytes([0xFF] * 3)


@dataclass(frozen=True)
class StorageFault:
    """What goes wrong with file or database calls, counted from 1 when it is set."""

    refuse_writes: bool = False  # a protected disk, or a full store
    fail_call: int | None = None  # that one call fails
    cut_after_call: int | None = None  # the power goes; `running` turns false


class Emulator(ABC):
    """Runs one program. Between calls the machine is stopped, with the program idle or gone.

    A crash, a hang or a broken rule raises Crash, which names the function and its source line.
    """

    running: bool  # false once the program has quit, or the power was cut
    trace: list[SystemCall] | None = None  # if set before `start`, a stand-in adds its calls

    def __init__(self, program: Program) -> None:
        self.program = program

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @abstractmethod
    def start(self, files: Mapping[str, bytes] | None = None) -> None:
        """Switch on, with these stored files, and run the program until it is idle."""

    @abstractmethod
    def send(self, inputs: Sequence[Input]) -> None:
        """Deliver all of them without waiting for the program, then run until it is idle."""

    @abstractmethod
    def wait(self, seconds: float) -> None:
        """Let emulated time pass."""

    @abstractmethod
    def relaunch(self) -> None:
        """Palm: switch to another application and back. ST: start again. Files are kept."""

    def check_memory(self) -> None:  # noqa: B027
        """All of it, where stray writes are otherwise sought only a part at a time."""

    @abstractmethod
    def read_state(self, offset: int, size: int) -> bytes:
        """From the program's one state struct, `app`."""

    @abstractmethod
    def write_state(self, offset: int, data: bytes) -> None: ...

    @abstractmethod
    def screen(self) -> Image.Image:
        """At the screen's own size: mode P, or RGB from a real Palm that shows direct colour.

        In black and white, 0 is white and 1 is black.
        """

    @abstractmethod
    def files(self) -> dict[str, bytes]:
        """What the program has stored. On the Palm: each database's name and only record."""

    @abstractmethod
    def put_file(self, name: str, data: bytes | None) -> None:
        """Replace a stored file behind the program's back. None deletes it."""

    @abstractmethod
    def set_storage_fault(self, fault: StorageFault) -> None:
        """Lasts over a relaunch until set again. A real system raises InputError if it cannot."""

    @abstractmethod
    def storage_calls(self) -> int:
        """File or database calls since `set_storage_fault`. Stand-ins only."""

    @abstractmethod
    def stop(self) -> None:
        """Leave no process and no temporary file. Safe to call twice, and before `start`."""


class PalmEmulator(Emulator):
    hears_tones = True  # whether `take_tones` and `take_amplitudes` work
    colour_mask = ALL_BITS  # the bits of red, green and blue that reach the screen

    @abstractmethod
    def leave(self) -> None:
        """Switch to another application."""

    @abstractmethod
    def choose_menu(self, item_id: int | None) -> None:
        """Open the menu and tap that item; with None, tap outside it. No effect without a menu."""

    @abstractmethod
    def shortcut(self, letter: str) -> None:
        """The Graffiti command stroke, then the letter."""

    @abstractmethod
    def active_form(self) -> int: ...

    @abstractmethod
    def take_tones(self) -> list[tuple[int, int]]:
        """Hertz and milliseconds of each SndDoCmd by the program since the last call."""

    @abstractmethod
    def take_amplitudes(self) -> set[int]:
        """Of the tones since the last call."""

    @abstractmethod
    def set_game_volume(self, volume: int) -> None:
        """The system's preference, from 0 to 64. Palm OS 2.0 has only a switch, and 1.0 nothing."""

    def set_game_sound(self, on: bool) -> None:
        self.set_game_volume(FULL_VOLUME if on else 0)

    @abstractmethod
    def launch_with_code(self, code: int) -> int:
        """Run the program with another launch code, without globals. Returns its result."""
