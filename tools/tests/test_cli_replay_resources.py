"""`replay --resources` and `--language`: the oracle draws them with no compiler."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from gemhex_tools.paths import RESOURCES

SCRIPT = "gemhunt at=d3,a8,b8 screen=atari\nfire left 3\n"
BACKDROP = "gemhunt/atari/backdrop.png"
SPOT = (2, 196)


@pytest.fixture
def art(gemhex, monkeypatch):
    """Our backdrop with one other pixel."""
    monkeypatch.setenv("CROSS", "no-such-")
    picture = Image.open(RESOURCES / BACKDROP)
    other = next(colour for _, colour in picture.getcolors() if colour != picture.getpixel(SPOT))
    picture.putpixel(SPOT, other)
    Path("art", BACKDROP).parent.mkdir(parents=True)
    picture.save(Path("art", BACKDROP))


def screen(gemhex, *options):
    assert gemhex("replay", "-", "--screenshot", "a.png", *options, stdin=SCRIPT).status == 0
    return Image.open("a.png").convert("RGB")


def test_the_oracle_draws_a_users_picture(gemhex, art):
    changed = ImageChops.difference(screen(gemhex), screen(gemhex, "--resources", "art"))
    assert changed.getbbox() == (*SPOT, SPOT[0] + 1, SPOT[1] + 1)


def test_and_a_language(gemhex, art):
    Path("art/languages/xx").mkdir(parents=True)
    Path("art/languages/xx/texts.po").write_text('msgid "Guess"\nmsgstr "Raten"\n')
    english = screen(gemhex, "--resources", "art")
    assert screen(gemhex, "--resources", "art", "--language", "xx") != english
    assert screen(gemhex, "--resources", "art", "--language", "en") == english


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (
            "--resources art --on atari",
            "`gemhex build --resources art --out DIR`, and give --build",
        ),
        ("--language fr --on mono", "--language is for the oracle"),
        ("--language zz", "there is no language 'zz'"),
        ("--resources absent", "absent"),
        (f"--resources art --screenshot art/{BACKDROP}", "would overwrite"),
    ],
)
def test_mistakes(gemhex, art, options, complaint):
    assert complaint in gemhex("replay", "-", *options.split(), stdin=SCRIPT).complaint
