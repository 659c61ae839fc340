"""One build names every fault in a user's resources: each once, and none that only echoes one."""

import re
from pathlib import Path

import pytest
from PIL import Image

from gemhex.core.errors import MOST_FAULTS, InputError
from gemhex.games.hexmines import HEXMINES
from gemhex.machines import SCREENS
from gemhex_tools.pack.resources import OURS, load_skin

from .support.folders import lay

FORMS, TUNE, PALETTE = (f"hexmines/{name}" for name in ("forms.txt", "tune.txt", "palette.toml"))
TITLE = "hexmines/atari/title.png"
LONG = "W" * 60


def faults_of(folder, files, screen="atari"):
    with pytest.raises(InputError) as raised:
        load_skin(HEXMINES, SCREENS[screen], lay(folder, files))
    return [line.removeprefix(f"{folder}/") for line in str(raised.value).splitlines()]


def spotted(name, *colours):
    picture = OURS.picture(name).convert("RGB")
    for x, colour in enumerate(colours):
        picture.putpixel((x, 1), colour)
    return picture


@pytest.mark.parametrize("screen", ["atari", "palm"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        (FORMS, f"dialog about = A\n!picture no\ntext = Fine\n!text = {LONG}\n!button fly = Go"),
        (FORMS, f"!dialog about = {LONG}\n!value nothing\nbutton close = OK"),
        (FORMS, "!dialog abuot = A\n!value nothing\nbutton close = OK"),
        (FORMS, "!dialog zzz = A\ntext = Fine\nbutton close = OK\n!note zzz = Fine"),
        (FORMS, "dialog about = A\nbutton close = A\n!dialgo code = B\nbutton close = B"),
        (FORMS, "dialog about = A\ntext = A line\n!that goes on.\n!buton close = OK"),
        (FORMS, f"dialog about = A\n!button new = {LONG}\nbutton close = OK\n!field zzz = A"),
        (FORMS, "dialog about = A\n!rows = A,,B\ncolumns games = N\nbutton close = OK"),
        (FORMS, "!dialog about = A\n!picture no\n" + "text = More.\n" * 30 + "button close = OK"),
        (TUNE, "voice a\n!c9 c4\n!h4\n!voice b volume=16\nc4\nvoice c\n!c4/0"),
        (TUNE, "voice a\nc4\n!voice x\nc4\n!c9\n!vocie c\nc4"),
        (TUNE, "!c4\nc4\nvoice b\n!c9\nvoice c\nc4"),
        ("sounds.txt", "!voice wni\nc4\n!voice mark step=0\n!c1"),
    ],
)
def test_each_faulty_line_is_named_and_no_other(tmp_path, name, text, screen):
    """The faulty lines are those that start with !."""
    faulty = [number for number, line in enumerate(text.split("\n"), 1) if line[0] == "!"]
    found = faults_of(tmp_path, {name: text.replace("!", "")}, screen)
    assert sorted(fault.split(": ")[0] for fault in found) == [f"{name}:{n}" for n in faulty]


def test_a_faulty_menu_does_not_spoil_its_entries(tmp_path):
    lines = [f"menu = {LONG}", "entry new = New, N", "entry fly = Fly, F", "menu = B"]
    found = faults_of(tmp_path, {FORMS: "".join(f"palm: {line}\n" for line in lines)}, "palm")
    assert [fault.split(": ")[0] for fault in found] == [f"{FORMS}:1", f"{FORMS}:3"]


def test_each_bad_note_and_option_of_a_line_is_named(tmp_path):
    text = "voice a volume=16 fade=x\nc9 e4 h4\nvoice b\nc4\nvoice c\nc4/2"
    causes = ["volume is", "fade is", "'c9' is not", "'h4' is not", "last [1, 2] ticks"]
    for fault, cause in zip(faults_of(tmp_path, {TUNE: text}), causes, strict=True):
        assert cause in fault


def test_each_effect_that_is_too_long_is_named(tmp_path):
    found = faults_of(tmp_path, {"sounds.txt": "voice win\nc4/151\nvoice mark\nc4/200\nvoice boom"})
    assert [fault.split(" ")[1:4] for fault in found] == [
        ["win", "lasts", "151"],
        ["mark", "lasts", "200"],
        ["the", "voice", "boom"],
    ]


def test_a_picture_names_its_size_and_its_strange_colours(tmp_path):
    picture = spotted(TITLE, (255, 0, 255), (0, 255, 255)).crop((0, 0, 200, 48))
    assert faults_of(tmp_path, {TITLE: picture}) == [
        f"{TITLE}: the picture is 200x48, and must be 224x48",
        f"{TITLE}: too many colours: #ff00ff at 0,1 and #00ffff at 1,1 are not among the 16 of its "
        "palette",
    ]


def test_a_photograph_earns_one_line(tmp_path):
    (fault,) = faults_of(tmp_path, {TITLE: spotted(TITLE, *((255, n, 255) for n in range(100)))})
    assert "#ff07ff at 7,1 and more are not" in fault


def test_a_faulty_style_does_not_hide_a_pictures_colours_but_a_faulty_colour_does(tmp_path):
    files = {TITLE: spotted(TITLE, (255, 0, 255))}
    styled = OURS.text(PALETTE).replace("header = [0, 9,", "header = [0, 99,")
    found = faults_of(tmp_path / "a", files | {PALETTE: styled})
    assert [fault.split(": ")[0] for fault in found] == [PALETTE, TITLE]
    found = faults_of(tmp_path / "b", files | {PALETTE: styled.replace("#000022", "navy")})
    assert [fault.split(": ")[0] for fault in found] == [PALETTE, PALETTE]


def test_a_file_full_of_faults_hides_no_other(tmp_path):
    found = faults_of(tmp_path, {FORMS: "note zzz = A\n" * 500, TUNE: "voice a\nc4\nvoice b\nc4"})
    assert found[MOST_FAULTS:] == [f"{FORMS}: and more", f"{TUNE}: the voice c is missing or empty"]


def test_one_build_names_them_all_and_needs_no_compiler_for_it(gemhex, monkeypatch):
    monkeypatch.setenv("CROSS", "no-such-")
    palette = OURS.text("gemhunt/palette.toml")
    palette = re.sub(r"(?m)^palm_backdrop.*", "palm_backdrop = 99", palette)
    palette = re.sub(r"(?m)^focus.*", "focus = [1]", palette)
    lay(
        Path("art"),
        {
            "chooser/mono/title.png": Image.new("1", (1, 1)),
            "font.png": Image.new("1", (1, 1)),
            "forms.txt": f"dialog about = A\nbutton fly = Go\ntext = {LONG}",
            "gemhunt/manual.txt": f"{LONG * 2}\nFine\n{LONG * 2}",
            "gemhunt/palette.toml": palette,
            "hexmines/atari/tilte.png": Image.new("1", (1, 1)),
            "hexmines/tunes.txt": "",
        },
    )
    status, _, err = gemhex("build", "--out", "games", "--resources", "art")
    assert (status, Path("games").exists()) == (2, False)
    assert [line.split(": ")[0] for line in err.removeprefix("gemhex: ").splitlines()] == [
        "art/chooser/mono/title.png",
        "art/font.png",
        "art/forms.txt:2",
        "art/forms.txt:3",
        "art/gemhunt/manual.txt:1",
        "art/gemhunt/manual.txt:3",
        *["art/gemhunt/palette.toml"] * 4,  # the backdrop, and a style in each of three tables
        "art/hexmines/atari/tilte.png",
        "art/hexmines/tunes.txt",
    ]
