import random

import pytest

from gemhex.core.errors import InputError
from gemhex_tools.formats.floppy import DOUBLE_SIDED, SINGLE_SIDED, read_floppy, write_floppy
from support.mtools import mtools

IMAGE_SIZE = 720 * 1024
FILES = {
    "AUTO/GEMHEX.PRG": random.Random(1).randbytes(5000),
    "AUTO/DEEP/ER": b"x" * 1024,
    "EMPTY.TXT": b"",
    "HEXMINES.PRG": random.Random(2).randbytes(70_001),
    **{f"MANY/F{n}.DAT": bytes([n]) for n in range(40)},
}


def test_files_come_back():
    image = write_floppy(FILES)
    assert len(image) == IMAGE_SIZE
    assert read_floppy(image) == FILES


def test_the_image_depends_only_on_the_files():
    assert write_floppy(dict(reversed(FILES.items()))) == write_floppy(FILES)


def test_other_files_give_another_serial_number():
    assert write_floppy({"A": b"1"})[8:11] != write_floppy({"A": b"2"})[8:11]


@pytest.mark.parametrize("kind", [SINGLE_SIDED, DOUBLE_SIDED])
def test_mtools_reads_ours(tmp_path, kind):
    image = tmp_path / "disk.st"
    image.write_bytes(write_floppy(FILES, kind))
    for name in ("AUTO/GEMHEX.PRG", "AUTO/DEEP/ER", "EMPTY.TXT", "HEXMINES.PRG", "MANY/F9.DAT"):
        assert mtools("mtype", image, f"::{name}") == FILES[name]
    assert b"1993-01-01" in mtools("mdir", image, "::HEXMINES.PRG")


def test_we_read_a_fragmented_disk_from_mtools(tmp_path):
    image, small, large = tmp_path / "disk.st", tmp_path / "small", tmp_path / "large"
    small.write_bytes(b"small")
    large.write_bytes(FILES["HEXMINES.PRG"])
    mtools("mformat", image, "-C", "-f", "720", "-v", "LABEL", "::")
    for name in "ABC":
        mtools("mcopy", image, small, f"::{name}")
    mtools("mdel", image, "::A", "::B")
    mtools("mcopy", image, large, "::LARGE.BIN")
    assert read_floppy(image.read_bytes()) == {"LARGE.BIN": large.read_bytes(), "C": b"small"}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"lower.prg": b""}, "8.3"),
        ({"NINECHARS.PRG": b""}, "8.3"),
        ({"AUTO/": b""}, "8.3"),
        ({"A": b"", "A/B": b""}, "both a file and a folder"),
        ({"BIG": bytes(720 * 1024)}, "do not fit"),
        ({f"F{n}": b"" for n in range(113)}, "112 names"),
    ],
)
def test_what_a_floppy_cannot_hold_is_refused(files, cause):
    with pytest.raises(InputError, match=cause):
        write_floppy(files)


def test_damaged_images_are_refused():
    looped = bytearray(write_floppy({"A": bytes(3000)}))
    looped[512 + 3] = 2  # the first cluster now leads to itself
    for image, cause in [(b"", "737280"), (bytes(IMAGE_SIZE), "no FAT"), (looped, "chain")]:
        with pytest.raises(InputError, match=cause):
            read_floppy(bytes(image))
