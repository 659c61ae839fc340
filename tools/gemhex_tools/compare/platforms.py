"""Where a game can run."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from gemhex.games import find_game, game_names
from gemhex.graphics.displays import Display
from gemhex.machines.atari.displays import MONO_MONITOR
from gemhex.machines.palm import PALM
from gemhex.shell.machine import Screen
from gemhex.shell.skin import Skin
from gemhex_tools.emulators.base import Emulator
from gemhex_tools.emulators.cloudpilot import palm_with
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.palm_standin import PalmStandIn
from gemhex_tools.emulators.palm_standin.models import MODEL_WITH
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.resources import OURS, Resources, load_skin
from gemhex_tools.pack.targets import target_for


@dataclass(frozen=True)
class Platform:
    """A screen, and the build that runs on it. With no build, only the oracle plays."""

    screen: Screen
    build: Build | None = None
    rom: Path | None = None
    machine: str = "st"
    from_floppy: bool = False
    oracle_only: bool = False  # take only the resources from the build
    lite: bool = False  # run the lite build, which shows the machine's first display on any
    resources: Resources | None = None  # for the oracle, in place of a build's

    def __str__(self) -> str:
        edition = " lite" if self.lite else ""
        return f"{self.screen}{edition} ({self.rom.name if self.rom else 'stand-in'})"

    def following_rom(self) -> "Platform":
        """A Palm's ROM decides the display. The ROM is started to find out which."""
        if not (self.rom and self.build and self.screen.machine == PALM):
            return self
        return replace(self, screen=Screen(PALM, _best_display(self.rom, self.build)))

    def skin(self, game: str) -> Skin:
        screen = self.screen.machine.screens[0] if self.lite else self.screen
        resources = self.resources or (self.build.resources if self.build else OURS)
        return load_skin(find_game(game), screen, resources)

    def emulator(self, game: str) -> Emulator | None:
        if not self.build or self.oracle_only:
            return None
        program = self.build.program(target_for(game, self.screen.machine.name, self.lite))
        if self.screen.machine == PALM:
            if self.rom:
                return palm_with(program, self.rom)
            return PalmStandIn(program, model=MODEL_WITH[self.screen.display])
        mono = self.screen.display == MONO_MONITOR
        return Hatari(program, self.rom, mono, self.machine, from_floppy=self.from_floppy)


@cache
def _best_display(rom: Path, build: Build) -> Display:
    with palm_with(build.program(target_for(game_names()[0], PALM.name, lite=True)), rom) as palm:
        palm.switch_on()
        return palm.best_display()
