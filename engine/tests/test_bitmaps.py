"""Art in the machines' formats, decoded by separate code and held against the pictures."""

import random
import struct
from copy import copy

import pytest
from PIL import Image

from gemhex.core.charset import SHOWN, encode
from gemhex.games import game_names
from gemhex.graphics.tiles import CLEAR, INVERT, Tile
from gemhex.machines import SCREENS
from gemhex.machines.atari.bitmaps import st_art
from gemhex.machines.palm.bitmaps import palm_art
from gemhex_tools.pack.packers import PACKERS
from gemhex_tools.pack.screen_data import screen_data

from .support.skins import skin_of

GAMES = game_names()
ST_SCREENS = (SCREENS["atari"], SCREENS["mono"])
# Where the parts of the C's `Art` begin.
STYLES, POINTER, FONT, DIRECTORY = 32, 672, 736, 1248
# screen & keep ^ bits, by (keep, bits).
ONE_BIT = {(0, 0): 0, (0, 1): 1, (1, 0): CLEAR, (1, 1): INVERT}


def bits(data):
    return [byte >> shift & 1 for byte in data for shift in reversed(range(8))]


def one_bit_pixels(keep, flips):
    return [ONE_BIT[pair] for pair in zip(bits(keep), bits(flips), strict=True)]


def planar_pixels(keep, planes):
    """Eight pixels from a byte of each plane, the lowest plane first."""
    assert len(set(keep)) == 1
    colours = [
        a + 2 * b + 4 * c + 8 * d for a, b, c, d in zip(*(bits([p]) for p in planes), strict=True)
    ]
    kept = bits(keep[:1])
    assert not any(colour for colour, clear in zip(colours, kept, strict=True) if clear)
    return [CLEAR if clear else colour for colour, clear in zip(colours, kept, strict=True)]


def screen_pixels(line, scale):
    """In colour a word of each plane in turn."""
    if scale == 2:
        return bits(line)
    halves = (line[at + half : at + 8 : 2] for at in range(0, len(line), 8) for half in (0, 1))
    return [pixel for half in halves for pixel in planar_pixels(bytes(4), half)]


def decode_st_tile(art, number, scale):
    start, strips, height, blank, *runs = struct.unpack_from(">I6H", art, DIRECTORY + 16 * number)
    assert start % 2 == 0
    decode, longs = (one_bit_pixels, 1) if scale == 2 else (planar_pixels, 2)
    rows = [[] for _ in range(height * scale)]
    if blank == 0xFFFF:  # whole lines
        size = 8 * strips // scale
        return [screen_pixels(art[start + size * y :][:size], scale) for y in range(len(rows))]
    if not strips:  # half of one
        return [
            planar_pixels(bytes(4), art[start + 4 * y :][:4]) + [CLEAR] * 8 for y in range(height)
        ]
    for strip in range(strips):
        y = blank
        for count, masked in zip(runs, (True, False, True), strict=True):
            for row in rows[y : y + count]:
                for _ in range(longs):
                    keep = art[start : start + 4] if masked else bytes(4)
                    start += 8 if masked else 4
                    row += decode(keep, art[start - 4 : start])
            y += count
        assert y <= len(rows)
        for row in rows:
            row += [CLEAR] * (16 * scale * (strip + 1) - len(row))
    return rows


def rows_of(picture, multiple=1):
    data, width = picture.tobytes(), picture.width
    padding = [CLEAR] * (-width % multiple)
    return [[*data[at : at + width], *padding] for at in range(0, len(data), width)]


def with_odd_tiles(skin):
    """Ours are tidy. A user's can be clear anywhere, or everywhere."""
    chance, scale, skin = random.Random(0), skin.screen.scale, copy(skin)
    inks = range(16) if skin.screen == SCREENS["atari"] else (0, 1)
    see_through = [CLEAR] if skin.screen == SCREENS["atari"] else [CLEAR, INVERT]
    tiles = []
    for _ in range(40):
        width = chance.choice((8, 16) if skin.screen == SCREENS["palm"] else (8, 16, 32)) * scale
        kinds = chance.choices(
            [[CLEAR], inks, see_through, [*inks, *see_through]], k=chance.randint(1, 4) * scale
        )
        data = bytes(chance.choice(kind) for kind in kinds for _ in range(width))
        tiles.append(Tile.of(Image.frombytes("L", (width, len(kinds)), data)))
    skin.tiles = tiles
    return skin


@pytest.mark.parametrize("screen", ST_SCREENS)
@pytest.mark.parametrize("game", [*GAMES, "chooser", "odd"])
def test_st_tiles(game, screen):
    skin = with_odd_tiles(skin_of("gemhunt", screen)) if game == "odd" else skin_of(game, screen)
    art = st_art(skin)
    for number, tile in enumerate(skin.tiles):
        assert decode_st_tile(art, number, screen.scale) == rows_of(tile.pixels, 16 * screen.scale)


@pytest.mark.parametrize("game", [*GAMES, "odd"])
def test_palm_tiles(game):
    skin = skin_of("hexmines" if game == "odd" else game, SCREENS["palm"])
    skin = with_odd_tiles(skin) if game == "odd" else skin
    art = {name: table.packed() for name, table in palm_art(skin, skin.characters).items()}
    directory = list(struct.iter_unpack(">HHBB", art["tile_directory"]))
    tiles = skin.tiles[: skin.sheets["title"].first]
    for (mask, flips, width, height), tile in zip(directory, tiles, strict=True):
        rows = [art["tile_rows"][at : at + 2] for at in range(0, len(art["tile_rows"]), 2)]
        decoded = [
            one_bit_pixels([~byte & 255 for byte in rows[mask + y]], rows[flips + y])
            for y in range(height)
        ]
        assert (width, decoded) == (tile.pixels.width, rows_of(tile.pixels, 16))


@pytest.mark.parametrize("game", GAMES)
def test_the_palm_has_every_glyph_of_its_notes(game):
    skin = skin_of(game, SCREENS["palm"])
    art = {name: table.packed() for name, table in palm_art(skin, skin.characters).items()}
    numbers = screen_data([skin], PACKERS["palm"]).tables["glyph_numbers"].values
    written = {each for lines in skin.ui.all_notes() for line in lines for each in line}
    for character in filter(str.isprintable, written | set("0123456789")):
        rows = art["glyph_rows"][9 * numbers[ord(character) - 32] :][:9]
        assert bits(rows) == [int(pixel > 0) for pixel in skin.glyphs[character].tobytes()]


@pytest.mark.parametrize("screen", ST_SCREENS)
def test_glyphs_and_their_advances(screen):
    skin = skin_of("hexmines", screen)
    art, scale = st_art(skin), screen.scale
    starts = struct.unpack_from(">256H", art, FONT)
    skins = [skin_of("hexmines", each) for each in ST_SCREENS]
    advances = screen_data(skins, PACKERS["atari"]).tables["glyph_advances"].values
    for character, advance in zip(SHOWN, advances, strict=True):
        at = FONT + starts[encode(character)[0]]
        pixels, width, moved, skipped = struct.unpack_from(">4h", art, at)
        count, top = 9 - skipped // 4 if width else 0, skipped // 4 + moved // 160
        drawn = Image.new("1", (16, 9 * scale))
        drawn.paste(Image.frombytes("1", (16, count * scale), art[at + 8 :]), (0, top * scale))
        glyph = skin.glyphs[character].convert("1")
        assert drawn.tobytes() == glyph.crop((0, 0, *drawn.size)).tobytes()
        assert (pixels, width) == (advance * scale, (glyph.getbbox() or [0] * 4)[2])
        if scale == 1:
            assert advance == (width + 1 if width else 3)
    assert starts[1] == starts[127] == starts[ord("?")]
    assert {struct.unpack_from(">2h", art, FONT + starts[end]) for end in b"\0\n"} == {(0, -1)}


def test_the_st_palette_and_styles():
    skin = copy(skin_of("hexmines", SCREENS["atari"]))
    skin.palette = [(0x22, 0x44, 0xEE), (0xFF, 0x00, 0x88), *[(0xCC, 0xAA, 0x66)] * 14]
    art = st_art(skin)
    assert struct.unpack_from(">16H", art) == (0x127, 0x704, *[0x653] * 14)
    for style in range(10):
        outline, light, shade, face, text = skin.styles[style]
        for part, ink in enumerate((outline, light, face, shade, text)):
            rows = art[STYLES + 64 * style + 12 * part :][:12]
            assert planar_pixels(bytes(4), rows[:4]) + screen_pixels(rows[4:], 1) == [ink] * 24
    assert st_art(skin_of("hexmines", SCREENS["mono"]))[1] & 1  # black on white


@pytest.mark.parametrize("screen", ST_SCREENS)
def test_the_pointer(screen):
    """A set bit is the picture's white. Monochrome shows the negative."""
    skin = skin_of("hexmines", screen)
    art = st_art(skin)
    mask, ink = bits(art[POINTER : POINTER + 32]), bits(art[POINTER + 32 : FONT])
    meanings = {(0, 0): CLEAR, (1, 0): 1, (1, 1): 0}
    assert bytes(meanings[pair] for pair in zip(mask, ink, strict=True)) == skin.pointer.tobytes()
    assert set(skin.pointer.tobytes()) == {0, 1, CLEAR}
