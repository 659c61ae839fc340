"""A new game's folder: the template, under another name."""

import os
import re
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex.machines.palm import PALM
from gemhex.machines.palm.metrics import BOLD
from gemhex_tools.own_games.files import game_files
from gemhex_tools.own_games.manifest import Manifest, read_manifest
from gemhex_tools.paths import TEMPLATE
from gemhex_tools.writing import write_together

_README = "README.md"


def _tab(title: str) -> str:
    """What stands above the Palm's play screen, where a long title has no room."""
    room = PALM.form_style.play_title_room or 0
    return next(text for text in (title, *title.split()[:1], "Puzzle") if BOLD.width(text) <= room)


def _renamed(manifest: Manifest) -> dict[str, bytes]:
    """The template's name is also a plain word, so it changes only where it stands for the game."""

    def mentions(game: Manifest) -> list[str]:
        named = [f'name = "{game.name}"', f"printf '{game.name} ", f"{game.name}.prc"]
        return [game.title, f"screen = {_tab(game.title)}", f"{game.name.upper()}.PRG", *named]

    new = dict(zip(mentions(read_manifest(TEMPLATE)), mentions(manifest), strict=True))
    old = re.compile("|".join(map(re.escape, new)))
    files = game_files(TEMPLATE) | {_README: (TEMPLATE / _README).read_bytes()}
    for name, data in files.items():
        if name.endswith((".txt", ".toml", ".md")):
            files[name] = old.sub(lambda found: new[found[0]], data.decode()).encode()
    return files


def check_vacant(folder: Path) -> None:
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError(f"{folder}: is there already, and is left as it is; choose another name")


def write_game(folder: Path, manifest: Manifest) -> None:
    check_vacant(folder)
    write_together({folder / name: data for name, data in _renamed(manifest).items()})
