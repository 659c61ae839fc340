"""What each command prints and writes when all goes well."""

import json
import shutil
from importlib.metadata import version
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from gemhex.games.gemhunt.rules import CELLS, parse_laser, trace

from .support.folders import copy_build

COMMANDS = [
    "bench",
    "build",
    "dist",
    "doctor",
    "extract",
    "inspect",
    "new",
    "play",
    "preview",
    "puzzles",
    "register",
    "replay",
    "resources",
    "solve",
    "translate",
    "verify",
]
GEMS = "gemhunt at=d3,h1,a8\nfire left 3\nmark d3\n"
MINES = "hexmines size=S at=a1,b2,c7\nopen i9\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(gemhex, command):
    status, out, _ = gemhex(command, "--help")
    assert status == 0
    assert f"gemhex {command}" in out.partition("Example:")[2]


def test_the_main_help_lists_every_command(gemhex):
    status, out, _ = gemhex("-h")
    listed = [line.split()[0] for line in out.partition("Commands:\n")[2].splitlines()]
    assert (status, listed, "Example:" in out) == (0, COMMANDS, True)
    assert "..." not in out.partition("Commands:\n")[2]
    assert gemhex() == (2, "", out)


def test_version(gemhex):
    assert gemhex("--version") == (0, f"gemhex, version {version('gemhex')}\n", "")


@pytest.mark.parametrize("on", ["oracle", "palm", "atari", "mono"])
def test_json_from_standard_input(gemhex, build, on):
    status, out, err = gemhex("replay", "-", "--on", on, "--json", stdin=GEMS)
    assert (status, "agrees with the oracle" in err) == (0, on != "oracle")
    wanted = {
        "game": "gemhunt",
        "status": "playing",
        "gems": ["h1", "d3", "a8"],
        "marks": ["d3"],
        "shots": 1,
        "rank": 1,
        "lasers": {"left 3": "stop"},
    }
    assert json.loads(out).items() >= wanted.items()


def test_without_json_the_field_is_drawn(gemhex):
    lines = gemhex("replay", "-", stdin=MINES + "flag b2").out.splitlines()
    assert "score: 16" in lines
    assert lines[-9:-7] == ["# # 1 0 0 0 0 0 0", " 2 F 1 0 0 0 0 0 0"]


def test_a_script_as_a_word_processor_saves_it(gemhex):
    Path("a.play").write_text("GemHunt AT = d3, h1, a8\r\n\r\nFire\tleft\xa03\r\nmark D3", "utf-16")
    assert gemhex("replay", "a.play") == gemhex("replay", "-", stdin=GEMS)


@pytest.mark.parametrize(
    ("on", "size"), [("palm", (160, 160)), ("atari", (320, 200)), ("mono", (640, 400))]
)
def test_screenshot_and_gif_in_paths_with_spaces_and_accents(gemhex, build, on, size):
    folder = Path("mes jeux d'été")
    copy_build(build, folder)
    (folder / "première partie.play").write_text(MINES + "flag b2\n")
    shot, gif = folder / "écran final.png", folder / "nouveau dossier" / "à voir.gif"
    options = ("--on", on, "--build", folder, "--screenshot", shot, "--gif", gif)
    assert gemhex("replay", folder / "première partie.play", *options).status == 0
    with Image.open(shot) as last, Image.open(gif) as film:
        assert (last.format, last.size, film.format) == ("PNG", size, "GIF")
        wanted = last.convert("RGB").resize(film.size, Image.Resampling.NEAREST)
        assert film.n_frames >= 3
        assert ImageChops.difference(film.convert("RGB"), wanted).getbbox()
        film.seek(film.n_frames - 1)
        assert not ImageChops.difference(film.convert("RGB"), wanted).getbbox()


def test_output_follows_a_link(gemhex):
    Path("link.png").symlink_to("real.png")
    assert gemhex("replay", "-", "--screenshot", "link.png", stdin=GEMS).status == 0
    assert Path("link.png").is_symlink()
    assert Path("real.png").read_bytes().startswith(b"\x89PNG")


def test_solve_counts_the_layouts_that_fit(gemhex):
    laser = parse_laser("left 3")
    fitting = sum(trace(set(gems), laser).exit is None for gems in combinations(CELLS, 3))
    assert json.loads(gemhex("solve", "-", "--json", stdin=GEMS).out)["layouts"] == fitting
    assert gemhex("solve", "-", stdin="gemhunt gems=3").out.startswith(
        "layouts that remain: 41,664\ncertain gems: -\ncertainly empty: -\nmost informative shot:"
    )


def test_solve_names_the_gems_once_they_are_certain(gemhex):
    shots = [f"fire {side} {n}" for side in ("left", "right") for n in "12345678"]
    shots += [f"fire {side} {c}" for side in ("top", "bottom") for c in "abcdefgh"]
    lines = gemhex("solve", "-", stdin="\n".join([GEMS, *shots])).out.splitlines()
    assert lines[:2] == ["layouts that remain: 1", "certain gems: h1 d3 a8"]
    assert lines[3] == "most informative shot: none tells more"


def test_solve_explains_the_next_steps_of_hexmines(gemhex):
    assert gemhex("solve", "-", stdin=MINES).out == (
        "flag b2 (see the 1 at c2): "
        "This 1 needs 1 more, and no other hex is left for it: each ! is a mine.\n"
        "open b1 (see the 1 at c1): This 1 has all its mines, so each tick is safe.\n"
    )
    steps = json.loads(gemhex("solve", "-", "--json", stdin=MINES + "flag b1").out)["steps"]
    assert [step["lift"] for step in steps] == [["b1"]]
    assert gemhex("solve", "-", stdin=MINES + "escape").out == "The game has ended.\n"


def test_solve_gives_the_safest_hex_when_a_guess_is_needed(gemhex):
    """The corner's one mine is on either of two hexes, and the other mine on any of 78."""
    script = "hexmines size=S at=b1,i9\nopen a1\n"
    assert gemhex("solve", "-", stdin=script).out == (
        "No hex can be proved safe: you have to guess.\nThe safest is c1, with a chance of 98.7%.\n"
    )
    facts = json.loads(gemhex("solve", "-", "--json", stdin=script).out)
    assert (facts["steps"], facts["guess"]) == ([], {"cell": "c1", "safe": 77 / 78})
    assert json.loads(gemhex("solve", "-", "--json", stdin=MINES).out)["guess"] is None


def test_register(gemhex):
    assert gemhex("register", "Ada", "Lovelace") == (0, "06051\n", "")
    assert gemhex("register", "ada lovelace").out == "06051\n"


def test_doctor_lists_what_it_finds(gemhex, monkeypatch):
    Path("tos é.img").touch()
    monkeypatch.setenv("TOS_ROM", "tos é.img")
    status, out, _ = gemhex("doctor")
    found = {line[:15].strip(): line[16:] for line in out.splitlines()}
    assert (status, found["Hatari"], found["TOS ROM"]) == (0, shutil.which("hatari"), "tos é.img")
    assert found["68000 compiler"].endswith("gcc")


def test_doctor_says_how_to_get_what_is_missing(gemhex, monkeypatch):
    monkeypatch.setenv("PATH", "nowhere")
    monkeypatch.setenv("CROSS", "")
    monkeypatch.setenv("PALM_ROM", "mistyped.rom")
    out = gemhex("doctor").out
    assert out.count("missing") == 7
    for remedy in ("install gcc-m68k-linux-gnu", "install hatari", "CLOUDPILOT", "TOS_ROM"):
        assert remedy in out
    assert "CLOUDPILOT_ARM" in out
    assert "mistyped.rom" in out


def test_verify_reports_each_binary(gemhex, build):
    status, out, err = gemhex("verify", "--on", "palm", "--monkey", 20)
    assert (status, "100%" in err) == (0, True)
    assert [line.split()[0] for line in out.splitlines()] == ["gemhunt", "hexmines", "All"]
    assert out.splitlines()[-1].startswith("All 42 moves agree")
