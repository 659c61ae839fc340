"""`gemhex build --resources`: a user's own art, palette, texts and tune."""

import io
from random import Random

import pytest
from PIL import Image, ImageOps

from gemhex.core.errors import InputError
from gemhex.core.shell_ids import Dialog
from gemhex.games.hexmines import HEXMINES
from gemhex.machines import SCREENS
from gemhex.machines.atari.bitmaps import st_art
from gemhex_tools.pack.atari.disk import doc_file
from gemhex_tools.pack.resources import OURS, load_skin
from gemhex_tools.paths import RESOURCES

from .support.folders import lay

TITLE = "hexmines/atari/title.png"
TUNE = "".join(f"voice {voice} volume=9 fade=3 step=10\nc4 e4 g4/2\n" for voice in "abc")
ABOUT = "dialog about = My Mines\ncentre = Made at home.\nbutton close = Fine\n"


def skin_with(folder, files, screen=SCREENS["atari"]):
    resources = lay(folder, files)
    resources.own_files()
    return load_skin(HEXMINES, screen, resources)


def ours(screen=SCREENS["atari"]):
    return load_skin(HEXMINES, screen)


def mirrored(name):
    return ImageOps.mirror(OURS.picture(name).convert("RGBA"))


def shuffled_palette(picture):
    palette = Image.new("P", (1, 1))
    palette.putpalette([c for colour in Random(1).sample(ours().palette, 16) for c in colour])
    return picture.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)


def purple_palette():
    first = "#{:02x}{:02x}{:02x}".format(*ours().palette[0])
    return OURS.text("hexmines/palette.toml").replace(first, "#660066")


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda p: p.convert("RGB"),
        lambda p: p,
        lambda p: p.convert("RGB").quantize(16),
        shuffled_palette,
    ],
    ids=["RGB", "RGBA", "indexed", "shuffled"],
)
def test_pictures_work_as_editors_save_them(tmp_path, saved_as):
    name = "hexmines/atari/title.png"
    skin, at = (
        skin_with(tmp_path, {name: saved_as(mirrored(name))}),
        ours().sheets["title"].first,
    )
    original = ours().tiles[at].pixels
    assert skin.tiles[at].pixels.tobytes() == ImageOps.mirror(original).tobytes()
    assert st_art(skin) != st_art(ours())


def test_a_palette_recolours_our_pictures(tmp_path):
    skin = skin_with(tmp_path, {"hexmines/palette.toml": purple_palette()})
    assert skin.palette == [(0x66, 0, 0x66), *ours().palette[1:]]
    assert [tile.pixels for tile in skin.tiles] == [tile.pixels for tile in ours().tiles]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_texts_are_laid_over_ours_dialog_by_dialog(tmp_path, encoding):
    text = f"# à moi\n{ABOUT}".replace("\n", "\r\n").encode(encoding)
    forms = skin_with(tmp_path, {"hexmines/forms.txt": text}, SCREENS["palm"]).ui.forms
    assert forms[Dialog.ABOUT].title == "My Mines"
    before = ours(SCREENS["palm"]).ui.forms
    assert [each for each, form in before.items() if forms[each] != form] == [Dialog.ABOUT]


def test_a_tune(tmp_path):
    tune = skin_with(tmp_path, {"hexmines/tune.txt": TUNE}).tune
    assert [len(voice.tones) for voice in tune] == [3, 3, 3]


def spotted(name):
    picture = mirrored(name)
    picture.putpixel((3, 2), (255, 0, 255, 255))
    return picture


def png(size):
    data = io.BytesIO()
    Image.new("1", size).save(data, "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("pointer.png", lambda: png((16, 17)), "is 16x17, and must be 16x16"),
        (TITLE, lambda: png((5000, 1)), "limit of 4096 pixels"),
        (TITLE, lambda: spotted(TITLE), "too many colours: #ff00ff at 3,2 is not among the 16"),
        (TITLE, lambda: (RESOURCES / TITLE).read_bytes()[:200], "not a whole PNG"),
        (TITLE, lambda: "GIF89a", "not a whole PNG"),
        ("hexmines/forms.txt", lambda: ABOUT.replace("home", "日"), ":2: the font lacks .*'日'"),
        ("hexmines/forms.txt", lambda: ABOUT.replace("My", "My " * 40), r":1: .* limit is \d+"),
        ("hexmines/forms.txt", lambda: ABOUT + "text = More.\n" * 30, "high, and the limit is 196"),
        (
            "hexmines/palette.toml",
            lambda: purple_palette().replace('"#660066",', ""),
            "exactly 16 colours",
        ),
        ("hexmines/tune.txt", lambda: TUNE + "c4", "equally long"),
        ("hexmines/tune.txt", lambda: TUNE + "c9", ":7: .*octaves are 2 to 7"),
        ("hexmines/atari/tilte.png", lambda: png((1, 1)), f"replaces none .* {TITLE}"),
        (
            "hexmines/atari/title.PNG",
            lambda: Image.new("RGBA", (1, 1)),
            "is 1x1, and must be 224x48",
        ),
        ("title.png", lambda: png((1, 1)), "replaces none .*/title.png"),
    ],
)
def test_a_mistake_names_the_file_and_the_limit(tmp_path, name, content, limit):
    with pytest.raises(InputError, match=limit) as raised:
        skin_with(tmp_path, {name: content()})
    assert str(raised.value).startswith(str(tmp_path / name))
    assert "\n" not in str(raised.value)


def test_a_manual_must_suit_the_desktop(tmp_path):
    with pytest.raises(InputError, match=r"manual\.txt:2: a line is at most 78"):
        doc_file("gemhunt", lay(tmp_path, {"gemhunt/manual.txt": "\n" + "x" * 79}))
