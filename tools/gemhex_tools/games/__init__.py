"""What the tools do for one game alone. A game needs no folder here."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType

from gemhex.games import game_names


def modules_named(name: str) -> Iterator[tuple[str, ModuleType]]:
    """Of each game that has one."""
    for game in game_names():
        if Path(__file__).with_name(game).joinpath(f"{name}.py").is_file():
            yield game, import_module(f"{__name__}.{game}.{name}")
