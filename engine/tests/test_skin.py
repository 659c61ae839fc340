"""A user's own palette, pictures and fonts."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from gemhex.core.errors import InputError
from gemhex.graphics.palette import BLACK_AND_WHITE, Style, read_palette
from gemhex.graphics.tiles import CLEAR, INVERT, indexed
from gemhex.machines import SCREENS
from gemhex_tools.pack.resources import OURS, Resources

from .support.damage import WAYS_TO_SAVE, damaged, read_or_refused, resaved, seeded
from .support.skins import skin_of

PALETTE = OURS.text("hexmines/palette.toml")
STYLE_NAMES = "dialog header button pressed focus field note accent plate"


def palette(text, mono=False):
    return read_palette("palette.toml", text, SCREENS["mono" if mono else "atari"].display)


@seeded(20)
@given(st.binary(min_size=48, max_size=48), st.lists(st.integers(0, 15), min_size=45, max_size=45))
def test_a_written_palette_reads_back(channels, inks):
    colours = [channels[at : at + 3] for at in range(0, 48, 3)]
    styles = {name: inks[5 * n : 5 * n + 5] for n, name in enumerate(STYLE_NAMES.split())}
    text = f"colours = {[f'#{colour.hex()}' for colour in colours]}\n[styles]\n"
    read_colours, read_styles = palette(text + "".join(f"{n} = {styles[n]}\n" for n in styles))
    assert read_colours == list(map(tuple, colours))
    assert {name: list(read_styles[Style[name.upper()]]) for name in styles} == styles


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_palettes_as_people_save_them(way):
    assert palette(resaved(PALETTE, way)) == palette(PALETTE)


@pytest.mark.parametrize(
    ("text", "mono", "cause"),
    [
        ("colours = [\n1 2]", False, "line 2"),
        ("colours = " + "[" * 5000, False, "nested too deeply"),
        ("colours = " + "9" * 5000, False, "digits"),
        ("colours = ['#000000']", False, "exactly 16 colours"),
        (f"colours = {['red'] * 16}", False, "'red' is not a colour"),
        (f"colours = {['#000000'] * 16}", False, "the table [styles] is missing"),
        ("[mono_styles]\ndialog = [0, 1, 2, 0, 1]", True, "may use colours 0 to 1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_mistakes_in_a_palette(text, mono, cause):
    with pytest.raises(InputError, match=rf"^palette\.toml: .*{re.escape(cause)}"):
        palette(text, mono)


@seeded(100)
@given(damaged(PALETTE, ["true", "1e9", "nan"]), st.booleans())
def test_damage_to_a_palette_gives_only_a_message(text, mono):
    if found := read_or_refused(lambda: palette(text, mono), r"palette\.toml"):
        colours, styles = found
        assert {ink for style in Style for ink in styles[style]} <= set(range(len(colours)))


def test_colours_are_matched_as_editors_round_them():
    pixels = [(255, 255, 255, 255), (9, 9, 9, 255), (128, 128, 128, 255), (255, 0, 255, 0)]
    picture = Image.frombytes("RGBA", (4, 1), bytes(n for pixel in pixels for n in pixel))
    assert list(indexed(picture, BLACK_AND_WHITE).tobytes()) == [0, 1, INVERT, CLEAR]


def with_picture(folder, path, picture, game="gemhunt", screen=SCREENS["atari"]):
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    picture.save(folder / path)
    return skin_of(game, screen, Resources(folder))


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_pictures_work_in_any_mode_and_palette_order(tmp_path, mode):
    path = "gemhunt/atari/win.png"
    picture = OURS.picture(path).convert("RGB")
    picture = picture.quantize(16) if mode == "P" else picture.convert(mode)
    theirs, ours = with_picture(tmp_path, path, picture), skin_of("gemhunt", SCREENS["atari"])
    assert theirs.tiles[-1].pixels.tobytes() == ours.tiles[-1].pixels.tobytes()


@pytest.mark.parametrize(
    ("size", "colour", "cause"),
    [
        ((159, 64), "black", "is 159x64, and must be 160x64"),
        ((160, 64), "#ff00ff", "#ff00ff at 0,0"),
    ],
)
def test_a_picture_that_does_not_suit(tmp_path, size, colour, cause):
    with pytest.raises(InputError, match=rf"win\.png: .*{cause}"):
        with_picture(tmp_path, "gemhunt/atari/win.png", Image.new("RGB", size, colour))


@pytest.mark.parametrize(
    ("path", "character", "ink", "cause"),
    [
        ("font.png", "?", "white", "lacks the character '?'"),
        ("font.png", "_", "white", "lacks the character '_'"),
        ("font.png", "7", "white", "lacks the character '7'"),
        ("font.png", " ", "black", "the space, and must be empty"),
        ("font.png", "8", "black", "'88' is 18 pixels wide, and the limit is 17"),
        ("font-mono.png", "?", "white", "lacks the character '?'"),
        ("font-mono.png", " ", "black", "the space, and must be empty"),
        ("font-mono.png", "i", "black", "'i' is 16 pixels wide"),
    ],
)
def test_a_font_that_would_break_the_screen(tmp_path, path, character, ink, cause):
    font = OURS.picture(path).convert("RGBA")
    width, height = font.width // 16, font.height // 14
    row, column = divmod(ord(character) - 32, 16)
    font.paste(ink, (column * width, row * height, (column + 1) * width, (row + 1) * height))
    with pytest.raises(InputError, match=f"{re.escape(path)}: .*{re.escape(cause)}"):
        with_picture(tmp_path, path, font, screen=SCREENS["mono"])
