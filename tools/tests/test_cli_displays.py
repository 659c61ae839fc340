"""`--display` and `--lite`."""

import json

import pytest
from PIL import Image

SCRIPT = "hexmines size=S seed=7\nflag a1\n"


@pytest.mark.parametrize("on", ["oracle", "palm"])
@pytest.mark.parametrize(
    ("display", "side", "shades", "coloured"),
    [("1bit", 160, False, False), ("grey", 160, True, False), ("hires", 320, True, True)],
)
def test_replay_shows_the_display(gemhex, build, on, display, side, shades, coloured):
    options = ("--on", on, "--display", display, "--screenshot", "a.png")
    assert gemhex("replay", "-", *options, stdin=SCRIPT).status == 0
    with Image.open("a.png") as picture:
        colours = [colour for _, colour in picture.convert("RGB").getcolors()]
        assert picture.size == (side, side)
    assert (len(colours) > 2, any(r != b for r, _, b in colours)) == (shades, coloured)


@pytest.mark.parametrize(
    ("deal", "options", "ran"),
    [
        ("", (), "palm (stand-in)"),
        ("screen=palm-grey", (), "palm-grey (stand-in)"),
        ("screen=palm-grey", ("--display", "colour"), "palm-colour (stand-in)"),
        ("", ("--display", "hires", "--lite"), "palm-hires lite (stand-in)"),
    ],
)
def test_the_option_comes_before_the_script(gemhex, build, deal, options, ran):
    status, _, err = gemhex("replay", "-", "--on", "palm", *options, stdin=f"gemhunt {deal}\n")
    assert (status, err.startswith(f"{ran} agrees")) == (0, True)


@pytest.mark.parametrize("command", [("replay", "-"), ("verify",), ("bench",)])
def test_another_machine_takes_no_display(gemhex, command):
    result = gemhex(*command, "--on", "atari", "--display", "grey", stdin=SCRIPT)
    assert "--display is for --on palm" in result.complaint


@pytest.mark.parametrize(
    ("options", "ran"),
    [
        ((), ["palm", "palm-grey", "palm-colour", "palm-hires", "palm lite", "atari", "mono"]),
        (("--on", "palm"), ["palm"]),
        (("--on", "palm", "--display", "grey", "--lite"), ["palm-grey lite"]),
    ],
)
def test_what_verify_covers(gemhex, build, options, ran):
    status, out, _ = gemhex("verify", "--game", "gemhunt", "--monkey", "5", *options)
    names = [line.removeprefix("gemhunt on ").partition(" (")[0] for line in out.splitlines()[:-1]]
    assert (status, names) == (0, ran)


def test_bench_times_one_display_and_has_budgets_for_the_lite_builds(gemhex, build):
    options = ("--quick", "--only", "palm_tap", "--on", "palm", "--display", "grey", "--json")
    result = json.loads(gemhex("bench", *options).out)
    assert {"palm_tap_cycles", "palm_colour_tap_cycles"} & set(result) == {"palm_colour_tap_cycles"}
    assert result["hexmines_palm_lite_bytes"] == (build.folder / "hexmines-lite.prc").stat().st_size
    keys = ("palm_colour_tap_cycles", "hexmines_palm_lite_bytes", "hexmines_palm_bytes")
    assert [result["budgets"][key] for key in keys] == [120_000, 64 * 1024, 256 * 1024]
