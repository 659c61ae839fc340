"""What `replay` leaves after a failure, what it must not overwrite, and what it costs."""

import os
import re
import shlex
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageSequence

from gemhex_tools.cli import replaying
from gemhex_tools.emulators.palm.application import Application
from gemhex_tools.formats.gif import Animation
from gemhex_tools.formats.prg import HEADER_SIZE
from gemhex_tools.pack.targets import target_for

from .support.folders import copy_build

SCRIPT = "gemhunt at=d3,a8,b8\nfire left 3\nfire top g\npractice\n"  # which writes letters
ILLEGAL = bytes.fromhex("4afc")


def spoil(build, machine, symbol, filling):
    """Makes `games`, a copy of the build with other bytes in one symbol."""
    copy_build(build, "games")
    program = build.program(target_for("gemhunt", machine))
    data, (at, size) = bytearray(program.path.read_bytes()), program.symbols[symbol]
    at += data.index(Application.read(program.path).code) if machine == "palm" else HEADER_SIZE
    data[at : at + size] = (filling * size)[:size]
    Path("games", program.path.name).write_bytes(data)


def failed(gemhex, on, *options):
    options += ("--on", on, "--build", "games", "--screenshot", "a.png", "--gif", "a.gif")
    status, out, err = gemhex("replay", "-", *options, stdin=SCRIPT)
    assert (status, out) == (1, "")
    return err


def test_a_difference_leaves_pictures_and_a_report(gemhex, build):
    spoil(build, "palm", "glyph_rows", b"\0")
    err = failed(gemhex, "palm")
    script, page = map(Path, re.search(r"See (\S+) and (\S+)", err).groups())
    html = unescape(page.read_text())
    assert (script.parent.name, script.read_text()) == ("gemhex-failures", SCRIPT)
    assert re.findall('<img alt="(.*?)"', html) == ["Expected", "Actual", "Difference"]
    assert "after `practice`" in html

    gemhex("replay", "-", "--screenshot", "right.png", stdin=SCRIPT)
    with Image.open("a.png") as shot, Image.open("right.png") as right, Image.open("a.gif") as film:
        area = re.search(r"area (\d+),(\d+) to (\d+),(\d+)", err).groups()
        wrong = ImageChops.difference(shot.convert("RGB"), right.convert("RGB"))
        assert wrong.crop(tuple(map(int, area))).getbbox()
        film.seek(film.n_frames - 1)
        last = film.convert("RGB").resize(shot.size, Image.Resampling.NEAREST)
        assert last.tobytes() == shot.convert("RGB").tobytes()

    again = gemhex(*shlex.split(re.search("<pre>gemhex (.*?)</pre>", html)[1]))
    assert (again.status, script.read_text()) == (1, SCRIPT)


@pytest.mark.parametrize(("on", "size"), [("palm", (160, 160)), ("atari", (320, 200))])
def test_a_crash_leaves_pictures_and_a_report(gemhex, build, on, size):
    spoil(build, on, "gem_trace", ILLEGAL)
    failed(gemhex, on, "--report", "mes pannes")
    (page,) = Path("mes pannes").glob("*.html")
    assert "The crash" in page.read_text()
    with Image.open("a.png") as shot:
        assert (shot.size, len(shot.getcolors()) > 1) == (size, True)


def test_a_report_that_cannot_be_written_does_not_hide_the_failure(gemhex, build):
    spoil(build, "palm", "glyph_rows", b"\0")
    Path("file").touch()
    Path("a.png").mkdir()
    err = failed(gemhex, "palm", "--report", "file")
    assert "the pixel area" in err
    assert err.count("cannot be written") == 2


@pytest.mark.parametrize("option", ["--screenshot", "--gif"])
@pytest.mark.parametrize(
    "output", ["s.play", "games/../s.play", "soft", "hard", "tos.img", "games/GEMHUNT.PRG"]
)
def test_no_output_replaces_an_input(gemhex, build, option, output):
    copy_build(build, "games")
    Path("s.play").write_text(SCRIPT)
    Path("tos.img").write_text("A ROM")
    Path("soft").symlink_to("s.play")
    Path("hard").hardlink_to("s.play")
    before = Path(output).read_bytes()
    options = ("--on", "atari", "--rom", "tos.img", "--build", "games", option, output)
    assert "which is an input" in gemhex("replay", "s.play", *options).complaint
    assert Path(output).read_bytes() == before


def test_nor_a_script_on_standard_input(tmp_path):
    script = tmp_path / "s.play"
    script.write_text(SCRIPT)
    command = [sys.executable, "-m", "gemhex_tools", "replay", "-", "--gif", script]
    with script.open() as stdin:
        done = subprocess.run(command, stdin=stdin, capture_output=True, text=True)
    assert (done.returncode, script.read_text()) == (2, SCRIPT)
    assert "would overwrite standard input" in done.stderr


def test_nor_the_other_output(gemhex):
    both = gemhex("replay", "-", "--screenshot", "a", "--gif", "./a", stdin=SCRIPT)
    assert "would overwrite the file of --screenshot" in both.complaint
    devices = ("--screenshot", os.devnull, "--gif", os.devnull)
    assert gemhex("replay", "-", *devices, stdin=SCRIPT).status == 0


def test_extract_does_not_replace_its_input(gemhex, build):
    whole = (build.folder / "gemhunt.prc").read_bytes()
    assert gemhex("extract", build.folder / "gemhunt.prc", "parts").status == 0
    part = min(Path("parts").iterdir())
    part.write_bytes(whole)
    assert "which is an input" in gemhex("extract", part, "parts").complaint
    assert part.read_bytes() == whole


def test_a_gif_of_the_most_frames_needs_under_200_mb(tmp_path):
    moves = [f"move {20 + n % 250} {20 + n % 7 * 20}" for n in range(1999)]
    (tmp_path / "s.play").write_text("\n".join(["hexmines launch=1 screen=mono", *moves]))
    capped = 'ulimit -v 195000; exec "$0" -m gemhex_tools replay s.play --gif a.gif'
    done = subprocess.run(["sh", "-c", capped, sys.executable], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr
    with Image.open(tmp_path / "a.gif") as film:
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(film)) == 1_402_300


def test_an_animation_keeps_each_frame_and_its_time(tmp_path):
    frames = [Image.new("P", (6, 4)) for _ in range(3)]
    for frame, red in zip(frames, (0, 0, 99), strict=True):
        frame.putpalette([red, 0, 0, 255, 255, 255])
    frames[1].putpixel((4, 2), 1)
    film = Animation(zoom=2)
    for frame in [*[frames[0]] * 1000, *frames[1:]]:  # longer than one frame of a GIF can last
        film.add(frame, 700)
    (tmp_path / "a.gif").write_bytes(film.finish())
    with Image.open(tmp_path / "a.gif") as gif:
        shown = [
            (f.convert("RGB").tobytes(), f.info["duration"]) for f in ImageSequence.Iterator(gif)
        ]
    wanted = [frame.resize((12, 8)).convert("RGB").tobytes() for frame in (frames[0], *frames)]
    assert shown == list(zip(wanted, (655_200, 44_800, 700, 700), strict=True))


def test_running_out_of_memory_is_one_line(gemhex, monkeypatch):
    monkeypatch.setattr(replaying, "play_lines", lambda *_: bytes(2**60))
    assert gemhex("replay", "-", stdin=SCRIPT).complaint == "gemhex: out of memory\n"


@pytest.mark.parametrize("filler", ["x", "x ", "\x1b"])
@pytest.mark.parametrize(
    "script",
    [
        "{}",
        "gemhunt {}",
        "gemhunt seed={}",
        "gemhunt code={}",
        "hexmines size={}",
        "gemhunt\n{}",
        "gemhunt\nfire {}",
        "gemhunt\nguess {}",
        "gemhunt screen=palm\nkey {}",
    ],
)
def test_a_huge_word_is_cut_short(gemhex, script, filler):
    said = gemhex("replay", "-", stdin=script.format(filler * 100_000)).complaint
    assert re.match(r"gemhex: standard input:\d: ", said)
    assert len(said) < 500


def test_so_is_one_on_the_command_line(gemhex):
    assert len(gemhex("replay", "x" * 100_000).complaint) < 200
    assert len(gemhex("replay", "-", "--on", "x" * 100_000).complaint) < 200


@pytest.mark.parametrize("dash", ["\u2013", "\u2014", "\u2011", " \u2013 "])
def test_a_code_with_any_dash(gemhex, dash):
    plain = gemhex("replay", "-", stdin="hexmines code=0Q1FP-MH0GM")
    assert gemhex("replay", "-", stdin=f"hexmines code=0Q1FP{dash}MH0GM") == plain
    assert plain.status == 0
