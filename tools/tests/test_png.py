"""Every depth and kind of transparency that PNG has gives the same pixels."""

import struct
import zlib

import pytest

from gemhex.core.errors import InputError
from gemhex_tools.formats.png import read_png

GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
SIDE = 9
# Each pass of an interlaced picture: first column, first row, and the steps across and down.
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
ADAM7 += [(0, 1, 1, 2)]
both_orders = pytest.mark.parametrize("interlaced", [False, True])


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def pattern(pixels):
    return [pixels[(x + 2 * y) % len(pixels)] for y in range(SIDE) for x in range(SIDE)]


def png(colour_type, depth, pixels, before=b"", interlaced=False, after=b""):
    grid, data = pattern(pixels), b""
    for left, top, across, down in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for y in range(top, SIDE, down):
            row = grid[y * SIDE : (y + 1) * SIDE][left::across]
            bits = "".join(f"{sample:0{depth}b}" for pixel in row for sample in pixel)
            bits += "0" * (-len(bits) % 8)
            data += b"\0" + int(bits, 2).to_bytes(len(bits) // 8)
    header = struct.pack(">IIBBBBB", SIDE, SIDE, depth, colour_type, 0, 0, interlaced)
    packed = zlib.compress(data)
    image = chunk(b"IDAT", packed[:7]) + chunk(b"IDAT", packed[7:])
    end = after + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + before + image + end


def assert_reads_as(data, pixels):
    picture = read_png(data)
    assert (picture.mode, picture.size) == ("RGBA", (SIDE, SIDE))
    assert list(struct.iter_unpack("4B", picture.tobytes())) == pattern(pixels)


def clear(*samples):
    return chunk(b"tRNS", struct.pack(f">{len(samples)}H", *samples))


@both_orders
@pytest.mark.parametrize("key", [None, 0, 85, 255])
@pytest.mark.parametrize("depth", [1, 2, 4, 8, 16])
def test_grey(depth, key, interlaced):
    levels = [0, 255] if depth == 1 else [0, 85, 170, 255]
    samples = {level: level * (2**depth - 1) // 255 for level in levels}
    before = clear(samples[key]) if key in samples else b""
    data = png(GREY, depth, [(sample,) for sample in samples.values()], before, interlaced)
    assert_reads_as(data, [(n, n, n, 255 * (n != key)) for n in levels])


@both_orders
@pytest.mark.parametrize("key", [None, (0, 0, 0), (238, 34, 0)])
@pytest.mark.parametrize("depth", [8, 16])
def test_rgb(depth, key, interlaced):
    colours, scale = [(0, 0, 0), (238, 34, 0), (238, 34, 68)], (2**depth - 1) // 255
    before = clear(*(n * scale for n in key)) if key else b""
    data = png(RGB, depth, [[n * scale for n in each] for each in colours], before, interlaced)
    assert_reads_as(data, [(*each, 255 * (each != key)) for each in colours])


@pytest.mark.parametrize(("colour_type", "bands"), [(GREY, 1), (RGB, 3)])
def test_all_16_bits_of_a_transparent_colour_count(colour_type, bands):
    pixels = [(sample,) * bands for sample in (0x0001, 0x0000, 0x0101)]
    data = png(colour_type, 16, pixels, clear(*pixels[0]))
    assert_reads_as(data, [(0, 0, 0, 0), (0, 0, 0, 255), (1, 1, 1, 255)])


@both_orders
@pytest.mark.parametrize("alphas", [b"", b"\0", b"\xff\0", b"\x40\xc0"])
@pytest.mark.parametrize("depth", [1, 2, 4, 8])
def test_indexed(depth, alphas, interlaced):
    before = chunk(b"PLTE", bytes(range(6))) + (chunk(b"tRNS", alphas) if alphas else b"")
    first, second = alphas.ljust(2, b"\xff")
    data = png(INDEXED, depth, [(0,), (1,)], before, interlaced)
    assert_reads_as(data, [(0, 1, 2, first), (3, 4, 5, second)])


@both_orders
@pytest.mark.parametrize("colour_type", [GREY_ALPHA, RGBA])
@pytest.mark.parametrize("depth", [8, 16])
def test_an_alpha_channel(depth, colour_type, interlaced):
    pixels = [(0, 0, 0, 255), (128, 128, 128, 200), (255, 255, 255, 0)]
    stored = [each if colour_type == RGBA else each[2:] for each in pixels]
    samples = [[n * (2**depth - 1) // 255 for n in each] for each in stored]
    assert_reads_as(png(colour_type, depth, samples, interlaced=interlaced), pixels)


@pytest.mark.parametrize("place", ["before", "after"])
@pytest.mark.parametrize(
    ("kind", "head"), [(b"zTXt", b"XMP\0\0"), (b"iTXt", b"XMP\0\1\0\0\0"), (b"iCCP", b"Mine\0\0")]
)
def test_long_metadata(kind, head, place):
    metadata = chunk(kind, head + zlib.compress(b"x" * 3_000_000))
    assert_reads_as(png(GREY, 8, [(7,)], **{place: metadata}), [(7, 7, 7, 255)])


def test_a_file_cut_anywhere_is_read_or_refused():
    data, refused = png(GREY, 16, [(0,), (0xFFFF,)], clear(0)), 0
    for length in range(len(data)):
        try:
            assert_reads_as(data[:length], [(0, 0, 0, 0), (255, 255, 255, 255)])
        except InputError as error:
            refused += str(error) == "is not a whole PNG picture"
    assert refused > len(data) - 30
