"""A user's pictures and palette on the Palm's deeper displays."""

import pytest
from PIL import Image

from gemhex.core.errors import InputError
from gemhex.games.hexmines import HEXMINES
from gemhex.graphics.schemes import WEB_COLOURS
from gemhex.graphics.tiles import CLEAR
from gemhex.machines import SCREENS
from gemhex_tools.formats.palm_bitmap import read_bitmap_family
from gemhex_tools.pack.palm.deep_art import deep_art
from gemhex_tools.pack.palm.pictures import family
from gemhex_tools.pack.resources import load_skin
from gemhex_tools.paths import RESOURCES

from .support.folders import lay

DEEP = ("palm-grey", "palm-colour", "palm-hires")


def skin_with(folder, screen, files):
    resources = lay(folder, {f"hexmines/{name}": content for name, content in files.items()})
    return load_skin(HEXMINES, SCREENS[screen], resources)


def our(name):
    with Image.open(RESOURCES / "hexmines" / name) as picture:
        return picture.convert("RGBA")


def shown(skin, sheet):
    pixels = skin.tiles[skin.sheets[sheet].first].pixels.copy()
    pixels.putpalette([channel for colour in skin.palette for channel in colour])
    return pixels.convert("RGB")


def release_1_palette_and(keys):
    fixture = RESOURCES.parent / "tools/tests/fixtures/release1/resources/hexmines/palette.toml"
    return {"palette.toml": f"{keys}\n{fixture.read_text()}"}


@pytest.mark.parametrize("screen", DEEP)
def test_a_picture_replaced_only_in_black_and_white_shows_on_every_display(tmp_path, screen):
    title = Image.linear_gradient("L").resize((144, 28)).convert("1").convert("RGB")
    skin = skin_with(tmp_path, screen, {"palm/title.png": title})
    assert str(skin.screen) == screen
    assert shown(skin, "title") == title.resize(shown(skin, "title").size, Image.Resampling.NEAREST)


@pytest.mark.parametrize("screen", DEEP)
def test_tiles_replaced_only_in_black_and_white_keep_every_palm_at_one_bit(tmp_path, screen):
    tiles = our("palm/hexes-large.png").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    skin = skin_with(tmp_path, screen, {"palm/hexes-large.png": tiles})
    assert skin.screen == SCREENS["palm"]


def test_a_picture_replaced_only_at_single_density_is_doubled(tmp_path):
    title = our("palm-colour/title.png").transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    single, double = (
        shown(skin_with(tmp_path, screen, {"palm-colour/title.png": title}), "title")
        for screen in DEEP[1:]
    )
    assert double == single.resize((288, 56), Image.Resampling.NEAREST)
    assert single != shown(load_skin(HEXMINES, SCREENS["palm-colour"]), "title")


@pytest.mark.parametrize("screen", DEEP)
def test_a_palette_of_release_1_leaves_the_palm_as_it_is(tmp_path, screen):
    theirs = skin_with(tmp_path, screen, release_1_palette_and(""))
    assert deep_art(theirs) == deep_art(load_skin(HEXMINES, SCREENS[screen]))


@pytest.mark.parametrize(
    ("screen", "third"), [("palm-colour", (255, 0, 0)), ("palm-grey", (68,) * 3)]
)
def test_a_new_colour_replaces_ours_and_gets_the_grey_of_its_brightness(tmp_path, screen, third):
    files = release_1_palette_and('palm_colours = ["#ffffff", "#000000", "#ff0000"]')
    ours = load_skin(HEXMINES, SCREENS[screen]).palette
    assert skin_with(tmp_path, screen, files).palette == [*ours[:2], third, *ours[3:]]


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ('palm_colours = ["#000000", "#ffffff"]', "must begin with #ffffff and #000000"),
        (f"palm_colours = {['#ffffff'] * 25}", "must list 2 to 24 colours"),
        ('palm_colours = ["#ffffff", "black"]', "'black' is not a colour"),
        ("palm_greys = [0, 15, 16]", "a level from 0 to 15"),
        ("palm_backdrop = 24", "`palm_backdrop` is the number of a colour, 0 to 23"),
        ("palm_styles = 1", r"the table \[palm_styles\] is missing"),
        ("palm_styles = {}", "the style dialog must list five"),
    ],
)
def test_a_fault_in_the_palms_keys_is_named(tmp_path, keys, complaint):
    with pytest.raises(InputError, match=f"palette.toml: .*{complaint}"):
        skin_with(tmp_path, "palm-colour", release_1_palette_and(keys))


def test_an_icon_keeps_its_colours_and_its_transparency():
    skins = [load_skin(HEXMINES, SCREENS[screen]) for screen in ("palm", *DEEP)]
    tile = skins[0].sheets["icon"].first
    *_, single, double = read_bitmap_family(family(skins, tile, is_icon=True))
    for member, skin in ((single, skins[2]), (double, skins[3])):
        indexes, rgba = skin.tiles[tile].pixels.tobytes(), member.convert("RGBA").tobytes()
        pixels = [tuple(rgba[at : at + 4]) for at in range(0, len(rgba), 4)]
        assert [each[:3] if each[3] else None for each in pixels] == [
            None if index == CLEAR else WEB_COLOURS[index] for index in indexes
        ]
