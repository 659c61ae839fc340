"""A build with a user's resources, from its making to its end."""

import re
import shutil
from pathlib import Path

from PIL import Image, ImageOps

from gemhex_tools.pack import build as building
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.resources import OURS

from .support.folders import copy_build, lay

PURPLE = (0x66, 0, 0x66)
MIRRORED = ("gemhunt/palm/tiles.png", "pointer.png")
GAMES = ("gemhunt.prc", "hexmines.prc", "GEMHUNT.PRG", "HEXMINES.PRG")


def write_theme(folder):
    """Part of it is in a linked folder, and in capitals, which the build's copy must follow."""
    pictures = {name: ImageOps.mirror(OURS.picture(name).convert("RGBA")) for name in MIRRORED}
    lay(folder / "art", pictures | {"sketch.xcf": "ignored"})
    palette = re.sub("#[0-9a-fA-F]{6}", "#660066", OURS.text("hexmines/palette.toml"), count=1)
    tune = "".join(f"voice {voice} volume=9 fade=3 step=10\nc4 e4 g4/2\n" for voice in "abc")
    about = "dialog about = My Mines\ncentre = Made at home.\nbutton close = Fine\n"
    files = {"Palette.TOML": palette, "tune.txt": tune, "forms.txt": about}
    lay(folder / "elsewhere", files | {"backdrop.bmp": "", "README.txt": ""})
    (folder / "art/hexmines").symlink_to("../elsewhere")


def replayed(gemhex, *options):
    """For the ST and the oracle: whether it was purple, and said that those are not our colours."""
    results = set()
    for on in ("atari", "oracle"):
        command = ("replay", "-", "--on", on, "--screenshot", "a.png", *options)
        done = gemhex(*command, stdin="hexmines seed=1\nhint")
        assert done.status == 0, done.err
        with Image.open("a.png") as shot:
            colours = [colour for _, colour in shot.convert("RGB").getcolors()]
        results.add((PURPLE in colours, "using the resources" in done.err))
    return results


def check_named_build(gemhex, folder):
    assert replayed(gemhex, "--build", folder) == {(True, False)}
    assert gemhex("verify", "--build", folder, "--on", "palm", "--monkey", 40).status == 0

    (folder / "symbols/resources" / MIRRORED[0]).unlink()
    folder.rename("altered")  # skins are cached by folder
    status, _, err = gemhex("replay", "-", "--on", "palm", "--build", "altered", stdin="gemhunt")
    assert (status, "pixel area" in err) == (1, True)


def test_it_replays_verifies_and_keeps_the_resources_until_told(gemhex, build, monkeypatch):
    """One test, since each build takes seconds even with the objects of ours to start from."""
    own = Path("build").resolve()
    shutil.copytree(build.folder, own, ignore=shutil.ignore_patterns("languages"))
    monkeypatch.setattr(building, "CHECKOUT", own.parent)
    write_theme(Path("mon thème"))
    lay(own / "symbols/resources", {"font.png": "left by an earlier build"})

    status, _, err = gemhex("build", "--resources", "mon thème/art")
    assert (status, err.count("\n"), "art/hexmines/backdrop.bmp is ignored" in err) == (0, 1, True)
    for name in GAMES:
        assert (own / name).read_bytes() != (build.folder / name).read_bytes()

    Path("mon thème").rename("gone")
    check_named_build(gemhex, copy_build(Build(own), Path("mes jeux")))
    assert replayed(gemhex) == {(True, True)}

    assert "now has our resources again" in gemhex("build").err
    assert replayed(gemhex) == {(False, False)}
    for name in GAMES:
        assert (own / name).read_bytes() == (build.folder / name).read_bytes()
