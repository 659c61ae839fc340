import shutil
import sys
from importlib import import_module

import pytest

from fixtures.lightsout import LIGHTS_OUT
from gemhex.games import registered

PACKAGE = "copied_game"


class Copy:
    """Of the game's whole folder. Its Python is read once, when it is first registered."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(LIGHTS_OUT.folder, folder, ignore=shutil.ignore_patterns("__pycache__"))

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        assert text.count(old) == 1, (name, old)
        (self.folder / name).write_text(text.replace(old, new))

    def add(self, name, lines, before):
        self.edit(name, before, lines + before)

    def remove(self, name):
        (self.folder / name).unlink()

    def declare(self, kind, member):
        """One id, in a class of its own that is called `Own` and its kind."""
        with (self.folder / "ids.py").open("a") as ids:
            ids.write(f"from gemhex.core.ids import {kind}Id, {kind}Role\n")
            ids.write(f"class Own{kind}({kind}Id):\n    {member} = {kind}Role()\n")
        for name in ("__init__.py", "flow.py"):
            self.edit(name, "from .ids import ", f"from .ids import Own{kind}, ")
        self.edit("__init__.py", "own_ids=(", f"own_ids=(Own{kind}, ")

    def registered(self):
        return registered(import_module(PACKAGE).LIGHTS_OUT)


@pytest.fixture
def copy(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    yield Copy(tmp_path / PACKAGE)
    for name in [name for name in sys.modules if name.startswith(PACKAGE)]:
        del sys.modules[name]
