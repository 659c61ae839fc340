"""`gemhex resources`, and what comes of editing its files."""

import re
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from gemhex.games.hexmines import HEXMINES
from gemhex.machines import SCREENS
from gemhex_tools.pack.resources import OURS, Resources, load_skin
from gemhex_tools.paths import RESOURCES

from .support.folders import files_in

ART = Path("my art")
PALMS = ("palm", "palm-grey", "palm-colour", "palm-hires")


@pytest.fixture
def exported(gemhex):
    assert gemhex("resources", ART) == (0, f"Wrote {len(files_in(RESOURCES))} files to {ART}\n", "")


def mirror(name):
    ImageOps.mirror(OURS.picture(name).convert("RGBA")).save(ART / name)


def changed_on(screens, folder=ART):
    def pixels(screen, resources):
        return [tile.pixels for tile in load_skin(HEXMINES, SCREENS[screen], resources).tiles]

    resources = Resources(folder)
    return [screen for screen in screens if pixels(screen, resources) != pixels(screen, OURS)]


def test_it_writes_all_our_files(exported):
    assert files_in(ART) == files_in(RESOURCES)


def test_it_overwrites_nothing(gemhex):
    (ART / "pointer.png").mkdir(parents=True)
    (ART / "sounds.txt").write_text("mine")
    (ART / "FORMS.TXT").write_text("mine too")
    (ART / "font.png").symlink_to("elsewhere.png")
    before = files_in(ART)
    assert gemhex("resources", ART).out.endswith(", and kept the 4 already there\n")
    assert files_in(ART).items() >= before.items()
    assert {"forms.txt", "elsewhere.png"}.isdisjoint(files_in(ART))
    assert gemhex("resources", ART).out.startswith("Wrote 0 files")
    assert "is not a folder" in gemhex("resources", ART / "sounds.txt").complaint


@pytest.mark.slow
def test_the_export_builds_the_same_games(gemhex, exported, build):
    status, _, err = gemhex("build", "--out", "games", "--resources", ART)
    assert (status, err) == (0, "")
    built = sorted(path.name for path in build.folder.glob("*.[pP][rR]?"))
    assert len(built) == 7
    for name in (*built, "gemhex.st"):
        assert Path("games", name).read_bytes() == (build.folder / name).read_bytes()


def test_files_that_were_only_saved_again_replace_nothing(exported):
    for path in ART.glob("hexmines/*/*.png"):
        with Image.open(path) as picture:
            picture.convert("RGBA").save(path, compress_level=1)
    for path in ART.glob("hexmines/*.t*"):
        path.write_text(path.read_text("utf-8"), "utf-16", newline="\r\n")
    assert (Resources(ART).own_files(), Resources(ART).own.warnings) == ([], [])


def test_a_new_palette_recolours_the_exported_pictures(exported):
    palette = ART / "hexmines/palette.toml"
    palette.write_text(re.sub("#000022|#224466", "#660066", palette.read_text()))
    mirror("hexmines/palm/title.png")
    assert changed_on(SCREENS) == ["palm"]
    for screen in ("atari", "palm-hires"):
        assert (0x66, 0, 0x66) in load_skin(HEXMINES, SCREENS[screen], Resources(ART)).palette


@pytest.mark.parametrize(
    ("name", "screens"),
    [
        ("palm/hexes-small.png", ["palm"]),
        ("palm-colour/title.png", ["palm-grey", "palm-colour"]),
        ("palm-hires/title.png", ["palm-hires"]),
    ],
)
def test_a_picture_changes_its_own_display(exported, name, screens):
    mirror(f"hexmines/{name}")
    assert changed_on(PALMS) == screens


def test_a_better_display_shows_it_once_our_copy_is_deleted(exported):
    mirror("hexmines/palm-colour/title.png")
    better = ART / "hexmines/palm-hires/title.png"
    (warning,) = Resources(ART).own.warnings
    assert warning.startswith(f"{better} is still ours")
    # A build keeps these, to draw by later.
    assert Resources(ART).own_files() == [f"hexmines/{each}/title.png" for each in PALMS[2:]]
    better.unlink()
    assert (changed_on(PALMS), Resources(ART).own.warnings) == (list(PALMS[1:]), [])
