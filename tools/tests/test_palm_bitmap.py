"""The kinds of bitmap that we read but never write."""

import random
import struct
import tracemalloc

import pytest
from PIL import Image

from gemhex.core.errors import InputError
from gemhex_tools.formats.palm_bitmap import read_bitmap, read_bitmap_family, write_bitmap

COMPRESSED, COLOUR_TABLE, TRANSPARENT, DIRECT = 0x8000, 0x4000, 0x2000, 0x0400
WHITE, BLACK, RED, BLUE = (255,) * 4, (0, 0, 0, 255), (255, 0, 0, 255), (0, 0, 255, 255)


def bitmap(body, depth, flags=0, method=0, clear=0, size=(2, 2), row_bytes=2, next_longs=0):
    header = struct.pack(">4HBBHBBxx", *size, row_bytes, flags, depth, 2, next_longs, clear, method)
    return header + bytes.fromhex(body)


def version_3(body, flags, method):
    header = struct.pack(">4H4BxBHII", 2, 2, 4, flags, 16, 3, 24, 1, method, 144, 0, 0)
    return header + bytes.fromhex(body)


def pixels(image):
    raw = image.convert("RGBA").tobytes()
    return [tuple(raw[at : at + 4]) for at in range(0, len(raw), 4)]


def grey(level):
    return (level, level, level, 255)


SAMPLES = {
    "mono": (bitmap("8000 4000", 1), [BLACK, WHITE, WHITE, BLACK]),
    "four greys": (bitmap("1000 b000", 2), [WHITE, grey(170), grey(85), BLACK]),
    "sixteen greys": (bitmap("0100 ef00", 4), [WHITE, grey(238), grey(17), BLACK]),
    "system palette": (bitmap("007d 5fff", 8), [WHITE, RED, BLUE, BLACK]),
    "own palette": (
        bitmap("0002 00ff0000 010000ff 0001 0100", 8, COLOUR_TABLE | TRANSPARENT, clear=1),
        [RED, (0, 0, 255, 0), (0, 0, 255, 0), RED],
    ),
    "scan line": (bitmap("0007 c07d5f 4000", 8, COMPRESSED, 0), [RED, BLUE, RED, WHITE]),
    "run length": (bitmap("0006 037d 015f", 8, COMPRESSED, 1), [RED, RED, RED, BLUE]),
    "pack bits": (bitmap("0007 ff7d 015f00", 8, COMPRESSED, 2), [RED, RED, BLUE, WHITE]),
    "direct": (
        bitmap("05060500 000000ff f800001f ffff0000", 16, DIRECT | TRANSPARENT, row_bytes=4),
        [RED, (0, 0, 255, 0), WHITE, BLACK],
    ),
    "version 3": (version_3("0000000a fef800 00001f", COMPRESSED, 2), [RED, RED, RED, BLUE]),
}
FAMILY = (
    bitmap("8000 4000", 1, next_longs=5) + bitmap("", 0xFF, size=(0, 0)) + SAMPLES["version 3"][0]
)


@pytest.mark.parametrize("name", SAMPLES)
def test_pixels(name):
    data, expected = SAMPLES[name]
    assert pixels(read_bitmap(data)) == expected


def test_a_family_has_a_picture_for_each_depth_and_density():
    found = [pixels(image) for image in read_bitmap_family(FAMILY)]
    assert found == [SAMPLES["mono"][1], SAMPLES["version 3"][1]]


def test_we_write_version_0_with_1_for_black():
    image = Image.new("1", (3, 1), 255)
    image.putpixel((0, 0), 0)
    assert write_bitmap(image) == struct.pack(">3H10x", 3, 1, 2) + b"\x80\0"


@pytest.mark.parametrize("flags", [0, COMPRESSED])
@pytest.mark.parametrize("method", range(3))
def test_a_lying_header_allocates_nothing(flags, method):
    data = bitmap("ffff ffff", 16, flags, method, size=(4096, 4096), row_bytes=8192)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="cut short"):
            read_bitmap(data)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_damage_is_read_or_refused_in_one_line():
    rng = random.Random(1)
    wholes = [FAMILY, *(data for data, _ in SAMPLES.values())]
    for _ in range(3000):
        damaged = bytearray(rng.choice(wholes))
        for _ in range(rng.randint(1, 3)):
            damaged[rng.randrange(len(damaged))] = rng.choice([0, 1, 3, 16, rng.randrange(256)])
        try:
            assert all(map(pixels, read_bitmap_family(bytes(damaged))))
        except InputError as error:
            assert str(error).isprintable()
