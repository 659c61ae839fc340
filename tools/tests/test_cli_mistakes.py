"""An ordinary mistake gives one line and exit status 2."""

import os
from pathlib import Path

import pytest

from gemhex_tools.cli import main
from gemhex_tools.textfile import MAX_TEXT_SIZE

from .support.folders import copy_build

MISTAKES = {
    "frobnicate": "No such command",
    "replay": "Missing argument",
    "replay good.play --jsn": "No such option",
    "replay good.play --on amiga": "'amiga' is not one of",
    "replay absent.play": "absent.play: No such file",
    "solve absent.play": "absent.play: No such file",
    "inspect absent.prc": "absent.prc: No such file",
    "extract absent.prc parts": "absent.prc: No such file",
    "replay folder": "folder: is a folder",
    "inspect folder": "folder: is a folder",
    "inspect good.play": "good.play",
    "replay huge.play": "huge.play: is larger than the limit of 4 MB",
    "replay good.play --screenshot folder": "folder: cannot be written",
    "replay good.play --screenshot .": ".: cannot be written",
    "replay good.play --gif good.play/a.gif": "good.play/a.gif: cannot be written",
    "replay good.play --build folder": "folder: holds no build",
    "replay good.play --on palm --build absent": "absent: holds no build",
    "replay good.play --on pose": "needs a ROM",
    "replay good.play --on atari --rom absent.img": "absent.img: there is no such ROM",
    "replay good.play --on atari --rom good.play": "is not a TOS image",
    "replay good.play --rom good.play": "takes no ROM",
    "build --out good.play": "good.play: is not a folder",
    "build --out good.play/games": "good.play: is not a folder",
    "build --out games --resources absent": "absent: is not a folder",
    "build --out games --resources folder": "folder: holds no .png",
    "play --on palm": "needs a ROM",
    "play chess": "'chess' is not one of",
    "play gemhunt --on palm": "needs a ROM",
    "play gemhunt --rom good.play": "is not a TOS image",
    "verify --games many": "not a valid integer",
    "verify --games 0": "nothing to verify",
    "verify --jobs 0": "--jobs",
    "verify --rom good.play": "--rom needs --on",
    "verify --build folder": "folder: holds no build",
    "verify --on atari --rom good.play": "is not a TOS image",
    "register": "Missing argument",
    "register Augusta Ada King, Countess of Lovelace": "1 to 20 characters",
    "register 李": "cannot write the character",
}


@pytest.fixture(autouse=True)
def files(gemhex, build):
    Path("good.play").write_text("gemhunt seed=1\n")
    Path("folder").mkdir()
    Path("huge.play").touch()
    os.truncate("huge.play", MAX_TEXT_SIZE + 1)


@pytest.mark.parametrize("line", MISTAKES)
def test_command_line(gemhex, line):
    assert MISTAKES[line] in gemhex(*line.split()).complaint
    assert sorted(os.listdir()) == ["folder", "good.play", "huge.play"]


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("", "standard input: is empty"),
        ("chess", "standard input:1: the first command"),
        ("gemhunt\n\n# why\nfire left 9", "standard input:4: 'left 9' is not a laser"),
        ("gemhunt\nopen a1", ":2: 'open' is no move of gemhunt"),
        ("hexmines size=S\nopen z1", ":2: "),
        ("hexmines\nescape\nopen a1", ":3: the game has ended"),
        ("gemhunt\n\0", ":2: holds a zero byte"),
        ("gemhunt seed=7\nfire left 3\n\x1b[2J", "\\x1b[2j"),
        pytest.param("#" * (MAX_TEXT_SIZE + 1), "larger than the limit", id="oversized"),
    ],
)
@pytest.mark.parametrize("command", ["replay", "solve"])
def test_script(gemhex, command, script, complaint):
    assert complaint in gemhex(command, "-", stdin=script).complaint


def test_a_move_after_the_end_is_a_mistake_on_a_binary_too(gemhex):
    result = gemhex("replay", "-", "--on", "palm", stdin="gemhunt\ngiveup\nguess")
    assert ":3: the game has ended" in result.complaint


def test_a_closed_standard_input(gemhex, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["replay", "-"]) == 2
    assert "standard input: is empty" in capsys.readouterr().err


@pytest.mark.parametrize("line", ["build --out games", "replay good.play --on palm", "dist"])
def test_no_compiler(gemhex, monkeypatch, line):
    monkeypatch.setenv("CROSS", "absent-")
    assert "absent-gcc is not installed" in gemhex(*line.split()).complaint


@pytest.mark.parametrize(
    "line", ["replay good.play --on atari", "verify --on mono", "play gemhunt"]
)
def test_no_hatari(gemhex, build, monkeypatch, line):
    monkeypatch.setenv("PATH", "nowhere")
    assert "hatari is not installed" in gemhex(*line.split(), "--build", build.folder).complaint


def test_no_cloudpilot(gemhex, monkeypatch):
    monkeypatch.setenv("CLOUDPILOT", "absent")
    result = gemhex("replay", "good.play", "--on", "pose", "--rom", "good.play")
    assert "CLOUDPILOT" in result.complaint


@pytest.mark.parametrize("line", ["replay good.play", "verify", "play"])
def test_no_arm_emulator_for_palm_os_5(gemhex, build, monkeypatch, line):
    monkeypatch.setenv("CLOUDPILOT_ARM", "absent")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    Path("os5.img").write_bytes(bytes.fromhex("19088019"))
    result = gemhex(*line.split(), "--on", "pose", "--rom", "os5.img", "--build", build.folder)
    assert "set CLOUDPILOT_ARM" in result.complaint


def test_no_monkey_on_palm_os_5(gemhex):
    Path("os5.img").write_bytes(bytes.fromhex("19088019"))
    result = gemhex("verify", "--on", "pose", "--rom", "os5.img", "--monkey", 5)
    assert "cannot run on Palm OS 5" in result.complaint


def test_no_display(gemhex, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    assert "needs a desktop" in gemhex("play", "hexmines").complaint


@pytest.mark.parametrize("name", ["gemhunt.prc", "symbols/gemhunt-palm.elf"])
def test_a_build_that_was_cut_short(gemhex, build, name):
    copy_build(build, "games")
    os.truncate(f"games/{name}", 50)
    assert "damaged" in gemhex("replay", "good.play", "--on", "palm", "--build", "games").complaint
