"""The programs that we build."""

from dataclasses import dataclass
from pathlib import Path

from gemhex_tools.formats import stored
from gemhex_tools.paths import TARGETS

KB = 1024
GAMES = tuple(stored.GAMES.values())
_RULES = {"gemhunt": "rules", "hexmines": "rules solver deal hints"}
_SHARED_RULES = "rng codes scores text checksum"
_FRONTS = {
    "gemhunt": "flow board registration",
    "hexmines": "flow board",
}
_SHARED_FRONT = "dialog_stack dealing saving app store slots panel paint draw values"
_PLATFORMS = {
    "palm": "start.S main.c forms.c gfx.c sound.c files.c",
    "atari": "start.S loop.c system.c input.c controls.c dialogs.c gfx.c blit.S stamp.S pointer.c "
    "boxes.c columns.S unpack.c sound.c",
}
# On the ST these are compiled for speed, and the rest for size.
HOT_SOURCES = (
    *("rng", "rules", "solver", "deal", "hints"),
    *("slots", "panel", "paint", "board"),
    *("controls", "gfx", "boxes", "pointer", "sound", "unpack"),
)
PALM_NAMES = {"gemhunt": ("Gem Hunt", "GmHt"), "hexmines": ("Hexmines", "HxMn")}  # and creators


def rule_sources(game: str) -> list[Path]:
    shared = [TARGETS / f"lib/{name}.c" for name in _SHARED_RULES.split()]
    return shared + [TARGETS / f"games/{game}/{name}.c" for name in _RULES[game].split()]


@dataclass(frozen=True)
class Target:
    game: str
    machine: str
    file_name: str
    budget: int  # bytes

    @property
    def name(self) -> str:
        return f"{self.game}-{self.machine}"

    def sources(self) -> list[Path]:
        platform = [TARGETS / self.machine / name for name in _PLATFORMS[self.machine].split()]
        if self.game == "chooser":
            own = ["atari/chooser.c", "shell/draw.c", "lib/text.c"]
            return platform + [TARGETS / name for name in own]
        if self.machine == "atari":
            own = ["main.c", "files.c", *["hexes.c", "blit_hex.S"] * (self.game == "hexmines")]
            platform += [TARGETS / "atari" / name for name in own]
        front = [f"shell/{name}.c" for name in _SHARED_FRONT.split()]
        front += [f"games/{self.game}/{name}.c" for name in _FRONTS[self.game].split()]
        return rule_sources(self.game) + platform + [TARGETS / name for name in front]


BINARIES = (
    Target("gemhunt", "palm", "gemhunt.prc", 24 * KB),
    Target("hexmines", "palm", "hexmines.prc", 32 * KB),
    Target("gemhunt", "atari", "GEMHUNT.PRG", 64 * KB),
    Target("hexmines", "atari", "HEXMINES.PRG", 64 * KB),
)
CHOOSER = Target("chooser", "atari", "GEMHEX.PRG", 64 * KB)


def target_for(game: str, machine: str) -> Target:
    return next(t for t in (*BINARIES, CHOOSER) if (t.game, t.machine) == (game, machine))
