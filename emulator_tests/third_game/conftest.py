import pytest

from gemhex_tools.cli import main
from gemhex_tools.own_games.loading import loaded
from gemhex_tools.own_games.manifest import read_manifest
from gemhex_tools.own_games.starting import write_game
from gemhex_tools.pack import own_game
from gemhex_tools.pack.build import Build
from gemhex_tools.paths import TEMPLATE


class Copy:
    """Of the template. Its Python is read whenever it is loaded."""

    def __init__(self, folder):
        self.folder = folder
        write_game(folder, read_manifest(TEMPLATE))

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        assert text.count(old) == 1, (name, old)
        (self.folder / name).write_text(text.replace(old, new))

    def add(self, name, lines, before):
        self.edit(name, before, lines + before)

    def remove(self, name):
        (self.folder / name).unlink()

    def line_of(self, name, text):
        whole = (self.folder / name).read_text()
        return f"{self.folder / name}:{whole[: whole.index(text)].count(chr(10)) + 1}"

    def declare(self, kind, member):
        """One id, in a class of its own that is called `Own` and its kind."""
        with (self.folder / "ids.py").open("a") as ids:
            module = "gemhex.core.ids" if kind == "Note" else "gemhex.kit"
            ids.write(f"from {module} import {kind}Id, {kind}Role\n")
            ids.write(f"class Own{kind}({kind}Id):\n    {member} = {kind}Role()\n")
        for name in ("__init__.py", "flow.py"):
            self.edit(name, "from .ids import ", f"from .ids import Own{kind}, ")
        self.edit("__init__.py", "ids=[", f"ids=[Own{kind}, ")

    def loaded(self):
        return loaded(self.folder)


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path / "lights")


@pytest.fixture(scope="session")
def own_build(tmp_path_factory):
    """Of a copy of the template, which lies beside it as `lights`."""
    game = Copy(tmp_path_factory.mktemp("own") / "lights").folder
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(game.with_name("cache")))
        assert main(["build", "--game-dir", str(game), "--out", str(game.with_name("out"))]) == 0
    return Build(game.with_name("out"))


@pytest.fixture
def gemhex(capsys, monkeypatch, tmp_path, tmp_path_factory):
    """Runs the command in the test's folder. What would be a traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    cache = tmp_path_factory.mktemp("cache")  # the emulators' own stays where it is
    monkeypatch.setattr(own_game, "user_folder", lambda _: cache)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    for name in ("TOS_ROM", "PALM_ROM"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments):
        capsys.readouterr()
        return (main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run
