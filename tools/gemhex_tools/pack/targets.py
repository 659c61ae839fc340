"""The programs that we build, and the C that goes into each."""

from dataclasses import dataclass, replace
from pathlib import Path

from gemhex.games import chooser, find_game, game_names
from gemhex.machines import MACHINES, find_machine
from gemhex.shell.chooser import CHOOSER_NAME
from gemhex.shell.descriptor import Descriptor, Program
from gemhex_tools.pack.packers import PACKERS
from gemhex_tools.paths import TARGETS


def sources_in(folder: Path) -> list[Path]:
    """Without hidden files, which editors and macOS leave beside the real ones."""
    return sorted(folder.glob("[!.]*.[cS]"))


def c_folder(game: Descriptor) -> Path:
    return Path(game.folder, "c") if game.folder else TARGETS / "games" / game.name


@dataclass(frozen=True)
class Target:
    game: str  # or the chooser
    machine: str
    lite: bool = False  # for the machine's first display alone

    @property
    def name(self) -> str:
        return f"{self.game}-{self.machine}{self._ending}"

    @property
    def _ending(self) -> str:
        return "-lite" if self.lite else ""

    @property
    def editions(self) -> list["Target"]:
        """Itself, and its lite build if the machine has one."""
        return [self, replace(self, lite=True)] if PACKERS[self.machine].lite_budget else [self]

    @property
    def program(self) -> Program:
        return chooser(self.machine) if self.game == CHOOSER_NAME else find_game(self.game)

    @property
    def file_name(self) -> str:
        return PACKERS[self.machine].file_name(self.game + self._ending)

    @property
    def budget(self) -> int:
        """In bytes."""
        packer = PACKERS[self.machine]
        return packer.lite_budget if self.lite and packer.lite_budget else packer.budget

    def include_folders(self) -> list[Path]:
        if not isinstance(game := self.program, Descriptor):
            return [TARGETS / self.machine]
        kit = [TARGETS / "kit"] if game.folder else []
        return [TARGETS / self.machine, *kit, c_folder(game)]

    def sources(self) -> list[Path]:
        machine, shell = TARGETS / self.machine, TARGETS / "shell"
        shared = sources_in(machine) + sources_in(TARGETS / "lib")
        if isinstance(self.program, Descriptor):
            folders = (machine / "game", shell, c_folder(self.program))
            return shared + [source for folder in folders for source in sources_in(folder)]
        return [
            *shared,
            *sources_in(machine / "chooser"),
            shell / "draw.c",
            shell / "dialog_stack.c",
        ]


CHOOSER = Target(CHOOSER_NAME, "atari")


def game_targets() -> list[Target]:
    return [Target(game, machine.name) for machine in MACHINES for game in game_names()]


def game_editions() -> list[Target]:
    """One for each file that a player may get."""
    return [edition for target in game_targets() for edition in target.editions]


def target_for(game: str, machine: str, lite: bool = False) -> Target:
    """Refuses an unknown game or machine."""
    target = Target(game, find_machine(machine).name)
    return Target(target.program.name, machine, lite)
