"""All that the games lack or get wrong, in one report, before anything is compiled."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from gemhex.core.errors import Faults
from gemhex.games import OUR_GAMES, all_games
from gemhex.machines import MACHINES
from gemhex.script import DEAL_OPTIONS, RAW_VERBS
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.descriptor_checks import descriptor_faults
from gemhex_tools.pack.resource_checks import resource_faults
from gemhex_tools.pack.resources import Resources
from gemhex_tools.pack.targets import c_folder, sources_in
from gemhex_tools.paths import TARGETS


def _hooks(path: Path, ending: str) -> list[str]:
    """Those that the file declares, with the ending `;`, or defines, with `{`."""
    code = re.sub(r"(?s:/\*.*?\*/)|//.*", " ", path.read_text("latin-1"))
    return re.findall(rf"\b(game_\w+)\s*\([^{{}};]*\)\s*{ending}", code)


def _missing_hooks(game: Descriptor) -> Iterator[str]:
    shell, folder = TARGETS / "shell", c_folder(game)
    defined = {
        name for path in (*sources_in(folder), shell / "defaults.c") for name in _hooks(path, "{")
    }
    for name in _hooks(shell / "game.h", ";"):
        if name not in defined:
            yield f"{game.name}: its C lacks `{name}`, which every game defines"


def _taken_words(game: Descriptor) -> Iterator[str]:
    for noun, taken in (("verb", RAW_VERBS), ("option", DEAL_OPTIONS)):
        for word in getattr(game.commands, f"{noun}s", ()):
            if word in taken:
                yield f"{game.name}: its {noun} `{word}` already has a meaning in play scripts"


def _rivals(game: Descriptor, earlier: Iterable[Descriptor]) -> Iterable[Descriptor]:
    """A user's game is built alone, but may share a machine with ours."""
    return dict.fromkeys((*OUR_GAMES, *earlier)) if game.folder else earlier


def check_games(resources: Resources) -> None:
    faults, games = Faults(), all_games()
    for index, game in enumerate(games):
        described = descriptor_faults(game, _rivals(game, games[:index]), MACHINES)
        for fault in (*described, *_taken_words(game), *_missing_hooks(game)):
            faults.add(fault)
    for fault in resource_faults(resources):
        faults.add(fault)
    faults.report()
