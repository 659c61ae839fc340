"""All that the games lack or get wrong, in one report, before anything is compiled."""

import re
from collections.abc import Iterator
from pathlib import Path

from gemhex.core.errors import Faults
from gemhex.games import all_games
from gemhex.machines import MACHINES, SCREENS
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.descriptor_checks import can_be_drawn, descriptor_faults
from gemhex_tools.pack.atari.disk import doc_file
from gemhex_tools.pack.resources import Resources, load_skin
from gemhex_tools.pack.targets import c_folder, sources_in
from gemhex_tools.paths import TARGETS


def _hooks(path: Path, ending: str) -> list[str]:
    """Those that the file declares, with the ending `;`, or defines, with `{`."""
    return re.findall(rf"\b(game_\w+)\([^(){{}};]*\)\s*{ending}", path.read_text("latin-1"))


def _missing_hooks(game: Descriptor) -> Iterator[str]:
    shell, folder = TARGETS / "shell", c_folder(game)
    defined = {
        name for path in (*sources_in(folder), shell / "defaults.c") for name in _hooks(path, "{")
    }
    for name in _hooks(shell / "game.h", ";"):
        if name not in defined:
            yield f"{game.name}: its C lacks `{name}`, which shell/game.h declares"


def check_games(resources: Resources) -> None:
    faults, games = Faults(), all_games()
    for index, game in enumerate(games):
        for fault in (*descriptor_faults(game, games[:index], MACHINES), *_missing_hooks(game)):
            faults.add(fault)
        with faults.noting():
            doc_file(game.name, resources)
        for screen in SCREENS.values() if can_be_drawn(game) else ():
            with faults.noting():
                load_skin(game, screen, resources)
    faults.report()
