"""Which ST to emulate."""

from dataclasses import dataclass
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.errors import MissingTool

MEMORY_SIZE = 512 * 1024
LOW, MEDIUM, MONO, UNKNOWN_MODE = 0, 1, 2, 4
_ROM_SIZES = (192 * 1024, 256 * 1024, 512 * 1024)
CYCLES_PER_FRAME = {50: 160_256, 60: 133_604, 71: 112_224}


def runs_on_ste(rom: Path) -> bool:
    return rom.stat().st_size > _ROM_SIZES[0]


@dataclass(frozen=True)
class Model:
    rom: Path | None = None
    mono: bool = False
    machine: str = "st"
    refresh: int = 50
    resolution: int | None = None  # that the program finds at its start

    def __post_init__(self) -> None:
        if self.machine not in ("st", "ste"):
            raise InputError(f"the machine is st or ste, not {self.machine}")
        if self.refresh not in (50, 60):
            raise InputError(f"a colour monitor runs at 50 or 60 Hz, not {self.refresh}")
        if self.resolution == UNKNOWN_MODE and self.rom:
            raise InputError("only the stand-in can report an unknown video mode")
        if self.resolution not in (None, UNKNOWN_MODE, *((MONO,) if self.mono else (LOW, MEDIUM))):
            raise InputError(f"this monitor cannot show resolution {self.resolution}")
        if self.rom and not self.rom.is_file():
            raise MissingTool(f"there is no TOS image at {self.rom}")
        if self.rom and self.rom.stat().st_size not in _ROM_SIZES:
            raise InputError(f"{self.rom} is not a TOS image: those have 192, 256 or 512 KB")
        # Hatari would quietly emulate an ST instead.
        if self.machine == "ste" and self.rom and not runs_on_ste(self.rom):
            raise InputError(f"an STE cannot run {self.rom}, which is a 192 KB TOS")

    @property
    def frames_per_second(self) -> int:
        return 71 if self.mono else self.refresh

    @property
    def cycles_per_frame(self) -> int:
        return CYCLES_PER_FRAME[self.frames_per_second]

    def options(self) -> list[str]:
        options = [
            *("--tos", str(self.rom.resolve()) if self.rom else "none"),
            *("--machine", self.machine, "--memsize", "0"),
            *("--monitor", "mono" if self.mono else "rgb"),
            *("--cpu-exact", "on", "--compatible", "on", "--fast-boot", "on"),
            *("--statusbar", "off", "--drive-led", "off", "--confirm-quit", "off"),
            *("--alert-level", "fatal", "--log-level", "error"),
        ]
        if self.rom and not self.mono:
            options += ["--tos-res", "med" if self.resolution == MEDIUM else "low"]
        return options
