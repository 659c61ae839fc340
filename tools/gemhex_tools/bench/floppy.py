"""Emulated seconds on a real TOS, with the floppy at its real speed."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from gemhex.games import chooser
from gemhex_tools import workers
from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.emulators.hatari.disks import Floppy
from gemhex_tools.emulators.hatari.loaded import BASEPAGE_SIZE, starts_above
from gemhex_tools.emulators.hatari.model import CYCLES_PER_SECOND, Model
from gemhex_tools.errors import Crash
from gemhex_tools.games import modules_named
from gemhex_tools.pack.atari.disk import FLOPPY, small_floppy_image
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.targets import CHOOSER, Target
from gemhex_tools.program import Program, Symbol

PICTURE_KEY = "first_picture_seconds"
_DOWN, _RETURN = b"\x50\xd0", b"\x1c\x9c"  # pressed and released
_PATIENCE_FRAMES = 4000
_MOTOR_STOPS_SECONDS = 3


def load_key(game: str) -> str:
    return f"{game}_load_seconds"


def floppy_budgets() -> dict[str, float]:
    """A game may take half as long again as it did in release 1."""
    before = {game: module.RELEASE_1_LOAD_SECONDS for game, module in modules_named("bench")}
    return {PICTURE_KEY: 1.0} | {load_key(g): round(1.5 * each, 2) for g, each in before.items()}


class Booted:
    """Nothing watches this machine or writes to it, so any release can be timed alike."""

    def __init__(self, debugger: Debugger) -> None:
        self.debugger = debugger
        self._base = 0  # of the latest program
        self._symbols: Mapping[str, Symbol] = {}

    def now(self) -> float:
        return self.debugger.evaluate("CycleCounter") / CYCLES_PER_SECOND

    def _run(self, goal: str, purpose: str) -> float:
        late = f"VBL > #{self.debugger.frame + _PATIENCE_FRAMES}"
        if goal not in self.debugger.run([goal, late]).conditions:
            raise Crash(f"the floppy did not {purpose}")
        return self.now()

    def wait(self, seconds: float) -> None:
        end = self.now() + seconds
        while self._run(f"VBL > #{self.debugger.frame + 4}", "go on") < end:
            pass

    def choose(self, game: str) -> float:
        """In the chooser, once the drive has come to rest."""
        names = [each.name for each in chooser(CHOOSER.machine).games.values()]
        self.debugger.type_bytes(_DOWN * names.index(game))
        self.wait(_MOTOR_STOPS_SECONDS)
        self.debugger.type_bytes(_RETURN)
        return self.now()

    def start(self, program: Program) -> float:
        """Until its first system call, a few instructions in."""
        started = self._run(starts_above(self._base), f"start {program.path.name}")
        self._base, self._symbols = self.debugger.evaluate("a0") + BASEPAGE_SIZE, program.symbols
        return started

    def reach(self, function: str) -> float:
        address = self._base + self._symbols[function].address
        return self._run(f"pc = ${address:x}", f"reach {function}")

    def finish(self, function: str) -> float:
        self.reach(function)
        caller = int.from_bytes(self.debugger.read(self.debugger.evaluate("a7"), 4))
        return self._run(f"pc = ${caller:x}", f"return from {function}")


@contextmanager
def booted(image: bytes, model: Model) -> Iterator[Booted]:
    with tempfile.TemporaryDirectory(prefix="gemhex-") as name:
        disk = Floppy(Path(name), image).options(protected=False)
        options = [*model.options(), "--sound", "off", "--fastfdc", "off", *disk]
        with closing(Debugger(Path(name), options, None)) as debugger:
            yield Booted(debugger)


@dataclass(frozen=True)
class Load:
    build: Build
    model: Model
    game: str
    small: bool  # the 360 KB floppy


def time_load(load: Load) -> dict[str, float]:
    """From Return in the chooser until the game's first screen is whole and takes input."""
    image = (load.build.folder / FLOPPY).read_bytes()
    pictures = []
    with booted(small_floppy_image(image) if load.small else image, load.model) as st:
        started = st.start(load.build.program(CHOOSER))
        pictures.append(st.reach("idle_point") - started)
        chosen = st.choose(load.game)
        started = st.start(load.build.program(Target(load.game, CHOOSER.machine)))
        pictures.append(st.finish("gfx_backdrop") - started)
        return {PICTURE_KEY: max(pictures), load_key(load.game): st.reach("idle_point") - chosen}


def floppy_figures(build: Build, roms: Sequence[Path], quick: bool) -> dict[str, float]:
    """The worst of the ROMs, both monitors and both floppies."""
    either = (False,) if quick else (False, True)
    loads = [
        Load(build, Model(rom, mono), game.name, small)
        for rom in roms
        for game in chooser(CHOOSER.machine).games.values()
        for mono in either
        for small in either
    ]
    worst: dict[str, float] = {}
    with workers.results(time_load, loads) as results:
        for figures in results:
            worst |= {key: max(worst.get(key, 0), round(each, 2)) for key, each in figures.items()}
    return worst
