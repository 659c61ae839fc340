"""A new game's folder: the template, under another name."""

import os
import re
import shutil
import tempfile
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.own_games.files import game_files
from gemhex_tools.own_games.manifest import Manifest, read_manifest
from gemhex_tools.paths import TEMPLATE

_README = "README.md"


def _renamed(manifest: Manifest) -> dict[str, bytes]:
    old = read_manifest(TEMPLATE)
    files = game_files(TEMPLATE) | {_README: (TEMPLATE / _README).read_bytes()}
    # The name is also a plain word, so it is replaced only where it stands for the game.
    as_name = rf'(?<=name = "){old.name}|(?<=printf \'){old.name}|{old.name}(?=\.prc)'
    new = {old.title: manifest.title, old.name: manifest.name}
    new[old.name.upper()] = manifest.name.upper()
    pattern = re.compile(rf"{old.title}|{as_name}|{old.name.upper()}(?=\.PRG)")
    for name, data in files.items():
        if name.endswith((".txt", ".toml", ".md")):
            files[name] = pattern.sub(lambda found: new[found[0]], data.decode()).encode()
    return files


def write_game(folder: Path, manifest: Manifest) -> None:
    """All of it or nothing, and only where there is nothing yet."""
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError(f"{folder}: is there already, and is left as it is; choose another name")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".gemhex-", dir=folder) as draft:
        for name, data in _renamed(manifest).items():
            Path(draft, name).parent.mkdir(parents=True, exist_ok=True)
            Path(draft, name).write_bytes(data)
        for path in list(Path(draft).iterdir()):
            shutil.move(path, folder)
