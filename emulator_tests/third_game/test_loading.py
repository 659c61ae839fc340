"""When a game's Python runs, which copy of it, and what its author is told."""

import json
import shutil
from pathlib import Path

import pytest

from gemhex.games import game_names
from gemhex_tools.own_games.beyond import beyond_the_kit
from gemhex_tools.own_games.manifest import read_manifest
from gemhex_tools.pack import build as building
from gemhex_tools.pack.game_checks import check_games
from gemhex_tools.pack.own_game import COPY
from gemhex_tools.pack.resources import OURS
from gemhex_tools.pack.targets import c_folder, sources_in

TRAP = "\nopen('ran', 'w').close()\n"
BUILD = ("build", "--game-dir", "lights", "--out", "out")
REPLAY = ("replay", "game.play", "--build", "out", "--json")


@pytest.fixture
def built(copy, own_build, gemhex):
    """`lights`, its build `out`, and a script."""
    shutil.copytree(own_build.folder, "out")
    Path("game.play").write_text("lights at=a1,c3\ntoggle c3\n")
    return copy


def append(path, text):
    with Path(path).open("a") as file:
        file.write(text)


def edit_both(built, name, old, new):
    """As if it had been built like that."""
    built.edit(name, old, new)
    shutil.copy(built.folder / name, Path("out", COPY, name))
    return built.line_of(name, new).replace(f"{built.folder.parent}/", "")


def test_only_a_named_folder_is_run(built, gemhex, monkeypatch):
    Path("out").rename("build")
    for folder in ("lights", f"build/{COPY}"):
        append(f"{folder}/__init__.py", TRAP)
    shutil.copytree("lights", ".", dirs_exist_ok=True)
    monkeypatch.setattr(building, "default_folder", lambda: Path("build").resolve())
    assert "not 'lights'" in gemhex("replay", "game.play")[2]
    assert "is not one of" in gemhex("verify", "--game", "lights")[2]
    assert "holds the build of lights" in gemhex("verify", "--on", "atari")[2]
    assert "only our games have benchmarks" in gemhex("bench", "--build", "build")[2]
    assert gemhex("inspect", "build/lights.prc")[0] == 0
    assert not Path("ran").exists()
    assert gemhex("replay", "game.play", "--build", "build")[0] == 0
    assert Path("ran").exists()
    assert "lights" not in game_names()


def test_a_build_runs_its_own_copy_and_says_when_that_is_old(built, gemhex):
    status, before, err = gemhex(*REPLAY)
    assert (status, json.loads(before)["score"], err) == (0, 59, "")
    Path("lights/notes.txt").write_text("no part of the game")
    assert gemhex(*REPLAY) == (0, before, "")
    append("lights/rules.py", f"POINTS_A_PRESS = 20{TRAP}")
    warning = "warning: the game in lights has changed, and out has the old one\n"
    assert gemhex(*REPLAY) == (0, before, warning)
    assert not Path("ran").exists()
    shutil.rmtree("lights")
    assert gemhex(*REPLAY) == (0, before, "")


def test_a_build_has_only_its_game(built, gemhex):
    assert sorted(path.name for path in Path("out").iterdir()) == [
        *("LIGHTS.DOC", "LIGHTS.PRG", "lights-lite.prc", "lights.prc", "lights.st", "symbols")
    ]
    Path("game.play").write_text("hexmines seed=1\n")
    assert "the first command is lights, not 'hexmines'" in gemhex(*REPLAY)[2]
    assert "is not 'lights'" in gemhex("verify", "--build", "out", "--game", "gemhunt")[2]


def test_a_build_replaces_no_other(built, gemhex):
    assert "out: holds the build of lights" in gemhex("build", "--out", "out")[2]
    assert "is for our games" in gemhex(*BUILD[:-1], building.default_folder())[2]
    assert "among the game's sources" in gemhex(*BUILD[:-1], "lights/c/out")[2]
    Path("ours/symbols").mkdir(parents=True)
    assert "holds the build of our games" in gemhex(*BUILD[:-1], "ours")[2]
    built.edit("game.toml", '"lights"', '"torch"')
    assert "out: holds the build of lights" in gemhex(*BUILD)[2]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("kit = 1", "kit = 2\nlater = 1", "needs kit 2, and this Gemhex has only kit 1"),
        ("kit = 1", "", "needs the line kit = 1"),
        ("title =", "titel =", "'titel' is none of its keys"),
        ('"lights"', "lights", "(at line 5"),
        ('"lights"', "7", 'such as name = "..."'),
    ],
)
def test_the_manifest_is_checked_before_any_python_runs(copy, gemhex, old, new, cause):
    append("lights/__init__.py", TRAP)
    copy.edit("game.toml", old, new)
    status, _, err = gemhex(*BUILD)
    assert (status, err.startswith("gemhex: lights/game.toml: "), cause in err) == (2, True, True)
    assert not Path("ran").exists()


def test_a_manifest_from_notepad(copy):
    path, clean = copy.folder / "game.toml", read_manifest(copy.folder)
    path.write_text(path.read_text().replace('"', "\u201d"), "utf-16", newline="\r\n")
    assert read_manifest(copy.folder) == clean


def test_a_folder_without_a_manifest_is_not_run(copy, gemhex):
    append("lights/__init__.py", TRAP)
    copy.remove("game.toml")
    assert "holds no game.toml" in gemhex(*BUILD)[2]
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("rules.py", "SIDE = 5", "SIDE = = 5", "SyntaxError: invalid syntax"),
        ("rules.py", "SIDE = 5", "SIDE = five", "NameError: name 'five' is not defined"),
        ("rules.py", "SIDE = 5", "raise SystemExit", "SystemExit"),
        ("rules.py", "SIDE = 5", "open('levels')", "FileNotFoundError"),
        ("ids.py", "from .rules", "from rules", "ModuleNotFoundError: No module named 'rules'; wr"),
        ("native.py", '"SIDE": SIDE', '"SIDE": 1 // 0', "ZeroDivisionError"),  # in a worker
    ],
)
def test_an_error_in_python_has_its_file_and_line(copy, name, old, new, cause, gemhex):
    copy.edit(name, old, new)
    status, _, err = gemhex("build", "--game-dir", copy.folder, "--out", "out")
    assert status == 2
    assert err.startswith(f"gemhex: {copy.line_of(name, new)}: {cause}"), err
    assert not Path("out").exists()


def test_so_has_one_in_play(built, gemhex):
    place = edit_both(built, "rules.py", "self.moves + 1", "self.move + 1")
    caller = built.line_of("flow.py", "self.game.press").rpartition("/")[2]
    for command in (REPLAY, ("verify", "--build", "out", "--game", "Lights", "--on", "palm")):
        status, _, err = gemhex(*command)
        assert status == 2
        assert f"gemhex: {place}: AttributeError: " in err
        assert err.endswith(f"  from lights/{caller}\n")


def test_a_value_that_is_of_no_use_is_not_our_traceback(built, gemhex):
    edit_both(
        built, "flow.py", "return {LightsCounter.MOVES", "return None and {LightsCounter.MOVES"
    )
    status, _, err = gemhex(*REPLAY)
    assert status == 2
    assert err.startswith(
        "gemhex: lights: Gemhex failed, most likely on a value that the game gave it\n"
    )
    assert "NoneType" in err


def test_an_error_in_c_has_its_file_and_line(copy, gemhex):
    """One test, so that the shell is compiled once."""
    sound = (copy.folder / "c/rules.c").read_text()
    for wrong, cause in (
        ("game->turns++;", "has no member named 'turns'"),
        ("static u16 all; game->moves = ++all;", "is a writable global"),
        ("u16 rand(void);\n game->moves = rand();", "uses the undefined rand"),
    ):
        (copy.folder / "c/rules.c").write_text(sound.replace("game->moves++;", f"{{\n {wrong} }}"))
        status, _, err = gemhex("build", "--game-dir", copy.folder, "--out", "out")
        place = copy.line_of("c/rules.c", wrong)
        assert status == 2
        assert [line for line in err.splitlines() if f"{place}:" in line and cause in line], err


def test_reaching_past_the_kit_is_named(copy):
    assert list(beyond_the_kit(copy.folder)) == []
    copy.add("flow.py", "from gemhex.shell.app import App\n", before="from .ids")
    copy.add("c/flow.c", '#include "shell/aids.h"\n', before='#include "rules.h"')
    assert [each.partition(" is outside")[0] for each in beyond_the_kit(copy.folder)] == [
        f"{copy.line_of('c/flow.c', 'shell/aids.h')}: shell/aids.h",
        f"{copy.line_of('flow.py', 'gemhex.shell')}: gemhex.shell.app",
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("__init__.py", "GAME =", "LIGHTS =", "needs the line GAME"),
        ("__init__.py", "LightsView()", "LightsView", "`view=` takes an instance of a View"),
        ("__init__.py", "=LightsFlow", "=LightsView", "`flow=` takes a subclass of Flow"),
        ("__init__.py", "=KINDS", "=KINDS * 67", "more than 200 kinds"),
        ("native.py", '"SIDE":', '"PLACES":', "the shell has a `PLACES` too"),
        ("native.py", '"kind_presses":', '"boards":', "the shell has a `boards` too"),
    ],
)
def test_a_wrong_part_is_named(copy, gemhex, name, old, new, cause):
    copy.edit(name, old, new)
    status, _, err = gemhex(*BUILD)
    assert (status, err.count("\n"), cause in err) == (2, 1, True), err


def test_c_in_another_style_is_as_good(copy):
    copy.edit("c/flow.c", "bool game_over(void) {", "bool\r\ngame_over (void) // yet?\r\n{")
    (copy.folder / "c/._flow.c").write_bytes(bytes(9))
    with copy.loaded() as game:
        check_games(OURS)
        assert [path.name for path in sources_in(c_folder(game))] == ["flow.c", "rules.c"]
