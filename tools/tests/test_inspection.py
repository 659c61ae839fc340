import json
import random
import struct

import pytest
from click.testing import CliRunner
from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.scores import Score, ScoreTable
from gemhex.shell.contents import table_fields
from gemhex.storage.fields import write_fields
from gemhex_tools.cli.files import extract, inspect
from gemhex_tools.formats.palm_bitmap import write_bitmap
from gemhex_tools.formats.palm_database import Database, Record, Resource, write_database
from gemhex_tools.formats.prg import Prg, write_prg
from gemhex_tools.formats.resource_file import write_resource_file
from gemhex_tools.inspection.recognise import recognise
from gemhex_tools.inspection.report import as_text
from gemhex_tools.limits import MAX_FILE_SIZE, read_limited
from support.stored_files import rewritten, sample_files

PICTURE = Image.frombytes("1", (8, 2), b"\x0f\x55")
OLD, NEW = (sample_files(release, "palm", "gemhunt") for release in (1, 2))


def score_file(*scores):
    payload = write_fields(table_fields(ScoreTable(list(scores))))
    return rewritten(NEW["GEMHUNT.SCR"], payload=payload)


SCORES = score_file(Score(900, -897, 4, "Zoë"))


def prc(*resources, name="Game"):
    return write_database(Database(name, "appl", "test", resources=list(resources)))


def pdb(record):
    return write_database(Database("Notes", "DATA", "test", records=[Record(record)]))


FILES = {
    "Palm PRC": prc(Resource("code", 1, b"Nu"), Resource("Tbmp", 9, write_bitmap(PICTURE))),
    "Palm PDB": pdb(SCORES),
    "Atari program": write_prg(Prg(bytes(8), b"data", 6, (2,))),
    "Gemhex resource file": write_resource_file({"Tbmp.9": write_bitmap(PICTURE), "steps": b"1"}),
    "Gemhex scores": SCORES,
    "Gemhex saved game": NEW["GEMHUNT.SAV"],
    "Gemhex preferences": NEW["GEMHUNT.PRF"],
}


@pytest.fixture
def run(tmp_path):
    def run(command, data, *arguments):
        path = tmp_path / "déjà vu.PRG"
        path.write_bytes(data)
        arguments = [str(path), *map(str, arguments)]
        return CliRunner().invoke(command, arguments, catch_exceptions=False, color=True)

    return run


@pytest.mark.parametrize("name", FILES)
def test_content_decides_the_format(run, name):
    assert name in run(inspect, FILES[name]).stdout
    facts = json.loads(run(inspect, FILES[name], "--json").stdout)
    assert (facts["format"], facts["size"], facts["warnings"]) == (name, len(FILES[name]), [])


@pytest.mark.parametrize("name", ["GHEX scores", "GHRS"])
def test_a_database_may_be_named_like_a_magic_number(name):
    assert recognise(prc(Resource("code", 1, b""), name=name)).facts["name"] == name


@pytest.mark.parametrize("name", ["Gemhex scores", "Palm PDB"])
def test_scores_are_listed(run, name):
    facts = json.loads(run(inspect, FILES[name], "--json").stdout)
    assert facts["scores"] == [{"name": "Zoë", "points": 900, "merit": -897, "gems": 4}]
    assert run(inspect, FILES[name]).stdout.split()[-4:] == ["Zoë", "900", "-897", "4"]


def test_the_json_of_release_1s_files_is_as_release_1_printed_it(run):
    head = '{"format": "Gemhex %s", "size": %d, "game": "gemhunt", "kind": "%s", '
    expected = {
        "GEMHUNT.SAV": head % ("saved game", 516, "game")
        + '"payload_version": 1, "payload_size": 504, "warnings": []}',
        "GEMHUNT.SCR": head
        % ("scores", 254, "scores")
        + '"payload_version": 1, "payload_size": 242, "scores": ['
        '{"name": "Ada", "points": 3, "merit": 0, "gems": 4}, '
        '{"name": "Wim", "points": 8, "merit": -2, "gems": 5}], "warnings": []}',
    }
    for name, text in expected.items():
        assert json.dumps(json.loads(run(inspect, OLD[name], "--json").stdout)) == text


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (FILES["Atari program"] + b"more", "4 bytes follow"),
        (pdb(SCORES[:-2] + b"??"), "checksum"),
        (rewritten(SCORES, version=3), "version 3"),
        (score_file(Score(900, -2, 4)), "will set it aside: no game scores 900"),
        (score_file(*[Score(1, -1, 3)] * 11), "will set it aside: the score table has 11"),
        (score_file(Score(2, -2, 3), Score(1, -1, 3)), "will set it aside: the scores are out of"),
        (rewritten(OLD["GEMHUNT.SCR"], payload=b"\xff" * 242), "will set it aside: the score"),
        (rewritten(OLD["GEMHUNT.SAV"], payload=b"state"), "will set it aside: the payload has 5"),
        (pdb(rewritten(NEW["GEMHUNT.PRF"], payload=b"\4cut")), "will set it aside: a field is cut"),
    ],
)
def test_warnings(run, data, warning):
    assert warning in run(inspect, data).stderr
    assert warning in json.loads(run(inspect, data, "--json").stdout)["warnings"][0]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"10 PRINT\r\n" * 20, "text file"),
        (("10 PRINT\r\n" * 20).encode("utf-16"), "text file"),
        (bytes(200), "starts with the bytes 00 00"),
        (struct.pack(">H6IH", 0x601A, 2**32 - 1, *[0] * 6), "claims 4294967323"),
        (FILES["Palm PRC"][:90], "too short for its 2 entries"),
        (FILES["Palm PRC"][:101], "cut short"),
    ],
)
def test_refusals_name_the_file_and_the_reason(run, data, reason):
    with pytest.raises(InputError, match=f"déjà vu.PRG: .*{reason}"):
        run(inspect, data)


def test_the_size_limit(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"12345")
    assert read_limited(path, 5) == b"12345"
    with pytest.raises(InputError, match="limit of 4 bytes"):
        read_limited(path, 4)
    with path.open("wb") as file:
        file.truncate(MAX_FILE_SIZE + 1)
    with pytest.raises(InputError, match="limit of 64 MB"):
        CliRunner().invoke(inspect, [str(path)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("name", "other", "data"),
    [("Palm PRC", "code.1.bin", b"Nu"), ("Gemhex resource file", "steps.bin", b"1")],
)
def test_bitmaps_are_extracted_as_png(run, tmp_path, name, other, data):
    assert "Wrote 2 files" in run(extract, FILES[name], tmp_path / "out").stdout
    assert (tmp_path / "out" / other).read_bytes() == data
    with Image.open(tmp_path / "out" / "Tbmp.9.png") as image:
        assert (image.size, image.tobytes()) == (PICTURE.size, PICTURE.tobytes())


def test_a_bitmap_over_the_limit_is_left_raw(run, tmp_path):
    wide = write_bitmap(Image.new("1", (4097, 1)))
    result = run(extract, prc(Resource("Tbmp", 1, wide)), tmp_path / "out")
    assert "left Tbmp.1.bin raw: the bitmap is 4097x1" in result.stderr
    assert (tmp_path / "out" / "Tbmp.1.bin").read_bytes() == wide


def test_names_neither_leave_the_folder_nor_collide(run, tmp_path):
    names = ["../up", "a/b", "a\\b", "A_B", "..", "", "\x1b[2J"]
    folder = tmp_path / "deep" / "out"
    run(extract, write_resource_file({name: name.encode() for name in names}), folder)
    files = list(folder.iterdir())
    assert list(folder.parent.iterdir()) == [folder]
    assert sorted(path.read_text() for path in files) == sorted(names)
    assert len({path.name.lower() for path in files if path.name.isprintable()}) == len(names)


def test_a_link_in_the_folder_is_not_followed(run, tmp_path):
    (tmp_path / "kept").write_text("kept")
    (tmp_path / "text.bin").symlink_to(tmp_path / "kept")
    run(extract, FILES["Atari program"], tmp_path)
    assert (tmp_path / "kept").read_text() == "kept"
    assert (tmp_path / "text.bin").read_bytes() == bytes(8)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_control_codes_do_not_reach_the_terminal(run, options):
    data = prc(Resource("\x1b[2J", 1, b""), name="\x1b]0;hi\x07\x7f\x9d")
    output = run(inspect, data, *options).output
    assert "1b[2J" in output
    assert output.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", FILES)
def test_damage_is_described_or_refused_in_one_line(name):
    rng = random.Random(name)
    for _ in range(200):
        damaged = bytearray(FILES[name])
        damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        try:
            assert as_text(recognise(bytes(damaged))).replace("\n", "").isprintable()
        except InputError as error:
            assert str(error).isprintable()
