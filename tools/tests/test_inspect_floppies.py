import json
import random
import struct
import subprocess
from pathlib import Path

import pytest

from gemhex.core.errors import InputError
from gemhex_tools.formats.floppy import SECTOR, SINGLE_SIDED, write_floppy
from gemhex_tools.formats.msa import read_msa
from gemhex_tools.inspection.recognise import recognise
from gemhex_tools.inspection.report import as_text
from gemhex_tools.limits import MAX_FLOPPY_DEPTH, MAX_FLOPPY_NAMES, MAX_FLOPPY_SIZE
from support.mtools import mtools

from .support.folders import files_in

TRACK = 9 * SECTOR
FATS = (SECTOR, 4 * SECTOR)
FILES = {
    "AFILE.DAT": random.Random(1).randbytes(3000),  # clusters 2 to 4
    "BFOLDER/DEEP/RUNS.BIN": b"\xe5" * 3 + b"\n" * 2570 + b"\xe5\0" * 4000,
    "BFOLDER/EMPTY": b"",
    "LAST.TXT": b"the end",
}
IMAGE = write_floppy(FILES)


def patched(image, offset, data):
    return image[:offset] + data + image[offset + len(data) :]


def renamed(image, old, new):
    return patched(image, image.index(old.ljust(8)), new.ljust(11))


def with_field(image, stem, **field):
    ((name, value),) = field.items()
    offset, size = {"cluster": (26, 2), "size": (28, 4)}[name]
    return patched(image, image.index(stem.ljust(8)) + offset, value.to_bytes(size, "little"))


def linked(cluster, target, fats=FATS):
    image = IMAGE
    for start in fats:
        fat = int.from_bytes(image[start : start + SECTOR], "little")
        fat = fat & ~(0xFFF << 12 * cluster) | target << 12 * cluster
        image = patched(image, start, fat.to_bytes(SECTOR, "little"))
    return image


def msa(*tracks, sectors=9, sides=2, first=0, last=79):
    header = struct.pack(">5H", 0x0E0F, sectors, sides - 1, first, last)
    return header + b"".join(len(track).to_bytes(2) + track for track in tracks)


def tracks_of(image):
    return [image[start : start + TRACK] for start in range(0, len(image), TRACK)]


def by_hmsa(path):
    subprocess.run(["hmsa", path], capture_output=True, check=False)  # its status says nothing
    return path.with_suffix(".msa")


@pytest.fixture
def extract(gemhex):
    def extract(image):
        Path("disk").write_bytes(image)
        result = gemhex("extract", "disk", "out")
        assert result.status == 0, result.err
        return files_in("out"), result.err

    return extract


@pytest.mark.parametrize("name", ["gemhex.st", "gemhex360.st"])
def test_our_floppies_come_out_as_mtools_has_them(extract, build, name):
    Path("theirs").mkdir()
    mtools("mcopy", build.folder / name, "-s", "::*", "theirs")
    assert "AUTO/GEMHEX.PRG" in files_in("theirs")
    assert extract((build.folder / name).read_bytes()) == (files_in("theirs"), "")


@pytest.mark.parametrize(
    "geometry", [(1, 80, 9), (1, 82, 10), (2, 81, 9), (2, 82, 10), (2, 83, 11), (2, 80, 18)]
)
def test_images_from_mtools_and_hmsa(gemhex, geometry):
    image, (sides, tracks, sectors) = Path("disk.st"), map(str, geometry)
    for name, data in FILES.items():
        Path("in", name).parent.mkdir(parents=True, exist_ok=True)
        Path("in", name).write_bytes(data)
    mtools("mformat", image, "-C", "-h", sides, "-t", tracks, "-s", sectors, "-v", "MY DISK", "::")
    mtools("mcopy", image, "-s", *Path("in").iterdir(), "::")
    mtools("mcopy", image, "in/LAST.TXT", "::GONE")
    mtools("mmd", image, "::A long name")
    mtools("mdel", image, "::GONE")
    packed = by_hmsa(image)
    assert packed.stat().st_size < image.stat().st_size
    assert read_msa(packed.read_bytes()).image == image.read_bytes()
    for path in (image, packed):
        facts = json.loads(gemhex("inspect", path, "--json").out)
        assert (facts["sides"], facts["tracks"], facts["sectors_per_track"]) == geometry
        assert (facts["label"], facts["warnings"]) == ("MY DISK", [])
        assert gemhex("extract", path, path.suffix).status == 0
        assert files_in(path.suffix) == FILES
        assert Path(path.suffix, "ALONGN_1").is_dir()


def test_the_list_of_files():
    undated = patched(IMAGE, IMAGE.index(b"LAST    ") + 24, b"\0\0")
    text = as_text(recognise(renamed(undated, b"AFILE", b"GR\x9a\x9eE")))
    assert [line.split() for line in text.split("\n\n")[1].splitlines()[1:]] == [
        ["GRÜßE", "3000", "1993-01-01", "00:00:00"],
        ["BFOLDER/", "0", "1993-01-01", "00:00:00"],
        ["BFOLDER/DEEP/", "0", "1993-01-01", "00:00:00"],
        ["BFOLDER/DEEP/RUNS.BIN", "10573", "1993-01-01", "00:00:00"],
        ["BFOLDER/EMPTY", "0", "1993-01-01", "00:00:00"],
        ["LAST.TXT", "7"],
    ]


@pytest.mark.parametrize("start", [bytes(8), b"\x60\x1aLoader", b"\x60\x38NNNNNN"])
def test_the_boot_sector_may_start_with_anything(extract, start):
    like_a_palm_type = patched(IMAGE, 60, b"text")
    assert extract(patched(like_a_palm_type, 0, start)) == (FILES, "")


def test_a_checksum_makes_it_bootable():
    rest = (0x1234 - sum(struct.unpack(">255H", IMAGE[:510]))) % 0x10000
    assert recognise(patched(IMAGE, 510, rest.to_bytes(2))).facts["bootable"] is True
    assert recognise(IMAGE).facts["bootable"] is False


A = FILES["AFILE.DAT"]
NO_FOLDER = dict.fromkeys(("BFOLDER/DEEP/RUNS.BIN", "BFOLDER/EMPTY"))
BOTH_SIDES = b"".join(t + b"?" * TRACK for t in tracks_of(write_floppy(FILES, SINGLE_SIDED)))
DAMAGE = {
    "a loop": (linked(3, 2), "gives 2048 of 3000", {"AFILE.DAT": A[:2048]}),
    "a free cluster": (linked(2, 0), "gives 1024 of 3000", {"AFILE.DAT": A[:1024]}),
    "past the disk": (linked(2, 0xF00), "gives 1024 of 3000", {"AFILE.DAT": A[:1024]}),
    "one FAT": (linked(2, 0, FATS[:1]), "the second is used", {}),
    "a huge size": (
        with_field(IMAGE, b"AFILE", size=2**32 - 1),
        "gives 3072 of 4294967295",
        {"AFILE.DAT": A + bytes(72)},
    ),
    "shared": (
        with_field(IMAGE, b"LAST", cluster=2),
        "LAST.TXT shares its cluster chain with AFILE.DAT",
        {"LAST.TXT": A[:7]},
    ),
    "a folder in itself": (
        with_field(IMAGE, b"DEEP", cluster=5),
        "BFOLDER/DEEP has a broken",
        {"BFOLDER/DEEP/RUNS.BIN": None},
    ),
    "a folder nowhere": (with_field(IMAGE, b"BFOLDER", cluster=0), "BFOLDER has a", NO_FOLDER),
    "cut": (IMAGE[: IMAGE.index(b"the end") + 3], "claims 737280", {"LAST.TXT": b"the"}),
    "both sides": (BOTH_SIDES, "the first is read", {}),
    "a cut MSA": (msa(*tracks_of(IMAGE)[:21])[:-1], "cut short at track 10, side 0", {}),
    **{
        f"an MSA's {name} run": (msa(*tracks_of(IMAGE)[:-1], run), "track 79, side 1 is dam", {})
        for name, run in {"long": b"\xe5a\xff\xff" * 9999, "cut": b"ab\xe5a"}.items()
    },
}


@pytest.mark.parametrize("name", DAMAGE)
def test_damage_gives_a_warning_and_the_rest(extract, name):
    image, warning, changes = DAMAGE[name]
    files, warnings = extract(image)
    assert warning in warnings
    assert files == {name: data for name, data in (FILES | changes).items() if data is not None}


REFUSED = {
    "size of a floppy image, but no FAT": b"\xe5" * len(IMAGE),
    "ends before its top folder": IMAGE[:2000],
    "larger than the limit of 4 MB": IMAGE + bytes(MAX_FLOPPY_SIZE),
    "FAT16": patched(patched(IMAGE, 13, b"\1"), 19, b"\0\x18") + bytes(3_000_000),
    "MSA header is cut short": msa()[:7],
    "MSA header is damaged": msa(sides=3),
    "cut short at track 0": msa(),
    "starts at track 40": msa(first=40),
    "over the limit of 4 MB": msa(sectors=65535, last=65535),
    "has no FAT": msa(bytes(TRACK), sides=1, last=0),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_refusals(gemhex, reason):
    Path("disk").write_bytes(REFUSED[reason])
    assert reason in gemhex("extract", "disk", "out").complaint
    assert not Path("out").exists()


def test_folders_that_are_too_deep_are_left_out(extract):
    kept = {"D/" * MAX_FLOPPY_DEPTH + "KEPT": b"1", "Z": b"2"}
    files, warnings = extract(write_floppy({**kept, "D/" * 50 + "LOST": b"3"}))
    assert files == kept
    assert f"over {MAX_FLOPPY_DEPTH} folders deep" in warnings


def test_the_limit_on_names():
    image = write_floppy({f"D{n % 70}/F{n}": b"" for n in range(MAX_FLOPPY_NAMES)})
    contents = recognise(image)
    assert len(contents.facts["files"]) == MAX_FLOPPY_NAMES
    assert contents.warnings == ["all but the first 5,000 names are left out"]


def test_shared_clusters_do_not_fill_the_disk(extract):
    image = write_floppy({"BIG": bytes(500_000), **{f"COPY{n}": b"" for n in range(20)}, "Z": b"1"})
    for stem in (b"COPY%d" % n for n in range(20)):
        image = with_field(with_field(image, stem, cluster=2), stem, size=500_000)
    files, warnings = extract(image)
    assert sum(map(len, files.values())) <= MAX_FLOPPY_SIZE
    assert files["Z"] == b"1"
    assert "add up to over 4 MB" in warnings


def test_names_neither_leave_the_folder_nor_collide(gemhex, extract):
    names = [b"..", b"../../UP", b"/ROOT", b"A\\B", b"a_b", b"A\0B", b"\x1b[2J", b"", b"SAME"]
    stems = [b"NAME%d" % number for number in range(len(names))]
    image = write_floppy(
        {stem.decode(): stem for stem in stems} | {"SAME/X": b"1", "TWIN/X": b"2", "UP/X": b"3"}
    )
    for old, new in [*zip(stems, names, strict=True), (b"TWIN", b"SAME"), (b"UP", b"../..")]:
        image = renamed(image, old, new)
    files, _ = extract(image)
    assert sorted(files.values()) == [b"1", b"2", b"3", *stems]
    assert len({name.lower() for name in files if name.isprintable()}) == len(files)
    assert sorted(path.name for path in Path().iterdir()) == ["disk", "out"]
    shown = gemhex("inspect", "disk").out
    assert "\\x1b[2J" in shown
    assert shown.replace("\n", "").isprintable()


def test_links_in_the_folder_are_replaced_not_followed(extract):
    Path("elsewhere/EMPTY").mkdir(parents=True)
    Path("out").mkdir()
    for name in ("BFOLDER", "LAST.TXT"):
        Path("out", name).symlink_to("../elsewhere")
    assert extract(IMAGE) == extract(IMAGE) == (FILES, "")
    assert list(Path("elsewhere").rglob("*")) == [Path("elsewhere/EMPTY")]


def test_nothing_is_written_over_the_image_or_a_folder(gemhex):
    Path("out/LAST.TXT").mkdir(parents=True)
    for path in ("disk", "BFOLDER"):
        Path(path).write_bytes(IMAGE)
    assert "is a folder, not a file" in gemhex("extract", "disk", "out").complaint
    assert "which is an input" in gemhex("extract", "BFOLDER", ".").complaint
    assert files_in(".") == {"disk": IMAGE, "BFOLDER": IMAGE}


@pytest.mark.parametrize("image", [IMAGE, msa(*tracks_of(IMAGE))], ids=["st", "msa"])
def test_random_damage_is_described_or_refused(image):
    rng = random.Random(1)
    starts = [0, *FATS, image.index(b"AFILE"), image.index(b"DEEP")]
    for _ in range(200):
        damaged = bytearray(image)
        for _ in range(3):
            damaged[rng.choice(starts) + rng.randrange(48)] = rng.choice([0, rng.randrange(256)])
        try:
            assert as_text(recognise(bytes(damaged))).replace("\n", "").isprintable()
        except InputError as error:
            assert str(error).isprintable()
