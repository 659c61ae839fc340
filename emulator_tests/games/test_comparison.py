"""The comparison itself, tried on copies of the build with a few bytes changed."""

import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from html import unescape

import pytest

from gemhex.forms.form import Kind
from gemhex.script import parse_script
from gemhex_tools.compare.difference import Difference, Mismatch
from gemhex_tools.compare.replay import opened, replay
from gemhex_tools.compare.report import report
from gemhex_tools.compare.verify import Sitting, run_sitting, write_failure
from gemhex_tools.emulators.palm.application import Application
from gemhex_tools.errors import Crash
from gemhex_tools.formats.prg import HEADER_SIZE
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.targets import target_for
from support.gemhunt import THREE_GEMS
from support.hexmines import RING
from support.player import Player
from support.positions import earn_a_place
from support.processes import children
from support.systems import COLOUR, PALM, on

ILLEGAL, BRANCH_TO_ITSELF = bytes.fromhex("4afc"), bytes.fromhex("60fe")


@pytest.fixture
def patched(platform, tmp_path):
    """Gives the platform with `change` applied to the bytes of one symbol."""

    def patch(game, symbol, change):
        target, copy = target_for(game, platform.screen.machine.name), Build(tmp_path / "build")
        shutil.copytree(platform.build.folder / "symbols", copy.folder / "symbols")
        program = platform.build.program(target)
        data, (address, size) = bytearray(program.path.read_bytes()), program.symbols[symbol]
        on_palm = target.machine == "palm"
        address += data.index(Application.read(program.path).code) if on_palm else HEADER_SIZE
        new = change(bytes(data[address : address + size]))
        data[address : address + len(new)] = new
        (copy.folder / target.file_name).write_bytes(data)
        return replace(platform, build=copy)

    return patch


def a_2_scores_7(points):
    return points.replace(b"\0\6", b"\0\7", 1)


@on(PALM, COLOUR)
def test_a_difference_names_the_move_and_the_field(patched):
    script = parse_script("game.play", f"hexmines {RING}\nopen e5\nopen f4\nopen a1")
    with pytest.raises(Difference) as caught:
        replay(script, patched("hexmines", "hex_points", a_2_scores_7))
    said = "game.play:3: after `open f4`: game.score is 7783, but the oracle has 7782"
    assert str(caught.value).startswith(f"{said}; counters is ")


@on(PALM)
def test_a_difference_names_the_pixel_area(patched):
    platform = patched("gemhunt", "glyph_rows", lambda rows: bytes(len(rows)))
    script = parse_script("game.play", f"gemhunt {THREE_GEMS}\nfire left 3\npractice")
    with pytest.raises(Difference, match=r"^game.play:3: after `practice`: the pixel") as caught:
        replay(script, platform)
    area = re.search(r"area (\d+),(\d+) to (\d+),(\d+)", str(caught.value))
    left, top, right, bottom = map(int, area.groups())
    assert 2 <= left < 13 and 120 < right < 140  # from the banner to the end of the note
    assert 16 <= top < top + 60 < bottom < 140


@on(PALM, COLOUR)
@pytest.mark.parametrize(
    ("code", "word"), [(ILLEGAL, "(?i:illegal)"), (BRANCH_TO_ITSELF, "hang")], ids=["crash", "hang"]
)
def test_a_crash_or_hang_names_the_function_and_leaves_no_emulator(patched, code, word):
    platform, before = patched("gemhunt", "best_enter", lambda _: code), children()
    deal = parse_script("game.play", "gemhunt").deal
    with (
        pytest.raises(Crash, match=f"after `click .*{word}.* in best_enter"),
        opened(deal, platform) as session,
    ):
        earn_a_place(player := Player(session))
        save = session.device.form.of_kind(Kind.BUTTON)[0]
        player.do("click {} {}".format(*save.rect.centre))
    assert children() == before


@on(PALM)
def test_a_failure_is_shrunk_reported_and_reproduced(patched, tmp_path):
    platform = patched("hexmines", "hex_points", a_2_scores_7)
    sitting = Sitting("hexmines", platform, seed=1, games=3)
    outcome = run_sitting(sitting)
    assert "game.score" in outcome.failure
    script, page = write_failure(outcome, tmp_path / "failures")

    lines = script.read_text().splitlines()[1:]
    assert 0 < len(lines) < len(outcome.lines)
    for left_out in range(len(lines)):
        shorter = sitting.script(lines[:left_out] + lines[left_out + 1 :])
        assert replay(shorter, platform)["game"] == "hexmines"

    html = page.read_text()
    sources = re.findall(r'(?:src|href)="([^",]*)|url\(|<script|<link', html)
    assert sources == ["data:image/png;base64"] * 3
    assert "<td>game.score</td>" in html
    command = shlex.split(unescape(re.search(r"<pre>gemhex (.*?)</pre>", html)[1]))
    result = subprocess.run(
        [sys.executable, "-m", "gemhex_tools", *command], capture_output=True, text=True
    )
    assert (command[:2], result.returncode) == (["replay", str(script)], 1)
    assert "game.score is" in result.stderr


@pytest.mark.parametrize(
    "failure", [Crash("<i>&"), Difference([Mismatch("<i>&", "<i>&", "<i>&")], move="<i>&")]
)
def test_the_report_escapes_all_text(failure):
    html = report("<i>&", failure, "<i>&", "<i>&")
    assert "<i>" not in html
    assert html.count("&lt;i&gt;&amp;") == (8 if isinstance(failure, Difference) else 5)
