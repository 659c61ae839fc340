"""Gemhex works when installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

import pytest

PROJECT = Path(__file__).resolve().parents[2]
PARTS = ("engine", "tools", "resources", "targets", "template", "docs")
OUTPUTS = ("gemhunt.prc", "hexmines.prc", "GEMHUNT.PRG", "HEXMINES.PRG", "gemhex.st")


def run(*command, silent=False, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    assert not (silent and done.stderr), done.stderr
    return done.stdout


def package(kind, folder):
    run(sys.executable, "-m", "build", "--no-isolation", f"--{kind}", "-o", folder, PROJECT)
    return next(folder.iterdir())


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return package("wheel", tmp_path_factory.mktemp("wheel"))


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "chez Zoé"
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    return folder


def install(home, *arguments):
    run(sys.executable, "-m", "pip", "--python", home / "venv/bin/python", "install", *arguments)


def assert_it_works(home, build, out):
    environment = {**os.environ, "XDG_CACHE_HOME": str(home / "cache"), "TOS_ROM": ""}
    environment.pop("PYTHONPATH", None)

    def installed(program, *arguments, **options):
        return run(home / "venv/bin" / program, *arguments, cwd=home, env=environment, **options)

    where = installed("python", "-c", "from gemhex_tools.paths import TARGETS; print(TARGETS)")
    assert Path(where.strip()).is_relative_to(home)
    # Afresh and free of warnings, which what `make` has built was not held to.
    installed("gemhex", "build", "--out", out, silent=True)
    for name in OUTPUTS:
        assert (home / out / name).read_bytes() == (build.folder / name).read_bytes(), name
    script = "gemhunt at=d3,h1,a8\nfire left 3"
    result = installed("gemhex", "replay", "-", "--on", "atari", "--json", input=script)
    assert json.loads(result)["lasers"] == {"left 3": "stop"}
    assert "All 22 moves agree" in installed("gemhex", "verify", "--on", "palm", "--monkey", "10")
    how_to = installed("gemhex", "new", "lamps").partition("The how-to is ")[2].partition(". To")[0]
    assert Path(how_to).is_file()
    installed("gemhex", "build", "--game-dir", "lamps", "--out", "mon jeu")
    script = "lamps at=a1\ntoggle a1"
    assert "won" in installed("gemhex", "replay", "-", "--build", "mon jeu", input=script)


def test_the_wheel_holds_the_sources_of_the_games(wheel):
    with ZipFile(wheel) as archive:
        names = set(archive.namelist())
    paths = [path for part in PARTS[2:] for path in (PROJECT / part).rglob("*") if path.is_file()]
    paths = [path for path in paths if path.suffix != ".pyc"]
    wanted = {f"gemhex_tools/data/{p.relative_to(PROJECT)}" for p in [*paths, PROJECT / "LICENSE"]}
    assert wanted | {"gemhex/py.typed", "gemhex_tools/py.typed"} <= names
    assert not [name for name in names if "tests/" in name or name.endswith(".pyc")]


def test_from_a_wheel(wheel, home, build):
    """Offline: the dependencies are borrowed, and the command's own build is the only one."""
    install(home, "--no-index", "--no-deps", "--no-compile", wheel)
    borrowed = next(home.glob("venv/lib/*/site-packages")) / "borrowed.pth"
    borrowed.write_text(sysconfig.get_path("platlib"))
    assert_it_works(home, build, "cache/gemhex/build")


@pytest.mark.slow
def test_from_an_sdist(tmp_path, home, build):
    install(home, f"gemhex[palm] @ {package('sdist', tmp_path / 'sdist').as_uri()}")
    assert_it_works(home, build, "mes jeux")


@pytest.mark.slow
def test_from_a_git_url(tmp_path, home, build):
    """From a new repository, so that uncommitted changes are in both builds."""
    repository = tmp_path / "repository"
    for part in PARTS:
        shutil.copytree(PROJECT / part, repository / part)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(PROJECT / name, repository)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *arguments, cwd=repository)
    install(home, f"gemhex[palm] @ git+file://localhost{repository}")
    assert_it_works(home, build, "mes jeux")
