"""Which ST to emulate."""

from dataclasses import dataclass
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.emulators.hatari.rom import read_tos

MEMORY_SIZE = 512 * 1024  # where there is more, our programs still lie below this
LOW, MEDIUM, MONO = 0, 1, 2
# The Falcon's own modes, which EmuTOS reports as MONO; and the TT's, such as its medium.
FALCON_MODE, UNKNOWN_MODE, TT_HIGH, TT_LOW = 3, 4, 6, 7
_NAMES = {
    "st": "an ST",
    "ste": "an STE",
    "megaste": "a Mega STE",
    "tt": "a TT",
    "falcon": "a Falcon",
}
_OWN_MODES = {"tt": (UNKNOWN_MODE, TT_HIGH, TT_LOW), "falcon": (FALCON_MODE,)}
_DESKTOP_MODES = {MEDIUM: "med", UNKNOWN_MODE: "ttmed", TT_LOW: "ttlow"}
CYCLES_PER_SECOND = 8_021_247
CYCLES_PER_FRAME = {50: 160_256, 60: 133_604, 71: 112_224}


@dataclass(frozen=True)
class Model:
    rom: Path | None = None
    mono: bool = False
    machine: str = "st"
    refresh: int = 50
    resolution: int | None = None  # that the program finds at its start

    def __post_init__(self) -> None:
        if self.machine not in _NAMES:
            raise InputError(f"the machine is one of {', '.join(_NAMES)}, not {self.machine}")
        if self.refresh not in (50, 60):
            raise InputError(f"a colour monitor runs at 50 or 60 Hz, not {self.refresh}")
        if self.resolution not in (None, *self._resolutions()):
            raise InputError(f"this machine and monitor cannot show resolution {self.resolution}")
        if self.machine not in (read_tos(self.rom).machines if self.rom else ("st", "ste")):
            raise InputError(f"{_NAMES[self.machine]} cannot run {self.rom or 'the stand-in'}")

    def _resolutions(self) -> tuple[int, ...]:
        """The stand-in only pretends to have the later modes."""
        later = _OWN_MODES.get(self.machine, ()) if self.rom else (FALCON_MODE, UNKNOWN_MODE)
        return (*((MONO,) if self.mono else (LOW, MEDIUM)), *later)

    @property
    def needs_floppy(self) -> bool:
        return self.rom is not None and read_tos(self.rom).needs_floppy

    @property
    def has_68030(self) -> bool:
        return self.machine in _OWN_MODES

    @property
    def frames_per_second(self) -> float:
        """Exactly: the monochrome monitor's 71 Hz are 71.47, a second more in every 150."""
        return CYCLES_PER_SECOND / self.cycles_per_frame

    @property
    def cycles_per_frame(self) -> int:
        return CYCLES_PER_FRAME[71 if self.mono else self.refresh]

    def options(self) -> list[str]:
        options = [
            *("--tos", str(self.rom.resolve()) if self.rom else "none"),
            *("--machine", self.machine, "--memsize", "4" if self.has_68030 else "0"),
            *("--monitor", "mono" if self.mono else "rgb"),
            *("--cpu-exact", "on", "--compatible", "on", "--fast-boot", "on"),
            *("--statusbar", "off", "--drive-led", "off", "--confirm-quit", "off"),
            *("--alert-level", "fatal", "--log-level", "error"),
        ]
        if self.rom and not (self.mono or self.needs_floppy or self.resolution == FALCON_MODE):
            options += ["--tos-res", _DESKTOP_MODES.get(self.resolution or LOW, "low")]
        return options
