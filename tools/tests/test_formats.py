"""Every format reads what it wrote, and meets damage with a one-line InputError at worst."""

import struct
from binascii import crc_hqx
from itertools import accumulate

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.scores import Score, ScoreTable
from gemhex.shell.contents import read_scores, table_fields
from gemhex.storage.envelope import FileKind, Stored, read_stored, write_stored
from gemhex.storage.fields import write_fields
from gemhex_tools.formats import palm_ui as ui
from gemhex_tools.formats.palm_bitmap import read_bitmap, write_bitmap
from gemhex_tools.formats.palm_database import (
    Database,
    Record,
    Resource,
    read_database,
    write_database,
)
from gemhex_tools.formats.prg import Prg, read_prg, write_prg
from gemhex_tools.formats.resource_file import entry_spans, read_resource_file, write_resource_file

seeded = settings(max_examples=25)
u8, u16, u32 = (st.integers(0, 2**bits - 1) for bits in (8, 16, 32))
s16 = st.integers(-(2**15), 2**15 - 1)
blobs = st.binary(max_size=20)
rects = st.tuples(s16, s16, s16, s16)


def texts(longest=12, shortest=0):
    return st.text("aZ9 ./\x1b\x8dé€", min_size=shortest, max_size=longest)


def few(elements, **options):
    return st.lists(elements, max_size=4, **options)


def databases(**contents):
    codes = texts(4, 4)
    return st.builds(
        Database, texts(31), codes, codes, created=u32, app_info=blobs, sort_info=blobs, **contents
    )


@st.composite
def programs(draw):
    steps = draw(few(st.sampled_from([2, 4, 252, 254, 256, 508, 510, 1000])))
    text = draw(blobs) + bytes(sum(steps) + 4)
    relocations = tuple(accumulate(steps))
    return Prg(text, draw(blobs), draw(u32), relocations, draw(blobs), trailing=draw(blobs))


@st.composite
def pictures(draw):
    width, height = draw(st.integers(1, 40)), draw(st.integers(1, 4))
    pixels = draw(st.binary(min_size=20, max_size=20))
    return Image.frombytes("1", (width, height), pixels)


resources = few(st.builds(Resource, texts(4, 4), u16, blobs), unique_by=lambda each: each[:2])
form_objects = st.one_of(
    st.builds(ui.Title, texts()),
    st.builds(ui.Label, u16, s16, s16, texts(), u8),
    st.builds(ui.Button, u16, rects, texts()),
    st.builds(ui.PushButton, u16, rects, texts(), u8),
    st.builds(ui.Field, u16, rects, u16),
    st.builds(ui.FormBitmap, s16, s16, u16),
    st.builds(ui.GraffitiShift, s16, s16),
)
items = few(st.builds(ui.MenuItem, u16, texts(), texts(1)))
menu_bars = st.builds(ui.MenuBar, few(st.builds(ui.PullDown, texts(), rects, rects, items)))
forms = st.builds(ui.Form, u16, rects, st.booleans(), few(form_objects), u16, u16)
envelopes = st.builds(Stored, u8, st.sampled_from(FileKind), u16, blobs)
names = st.text("aZ9 ./\t\x8dé€", max_size=12)
scores = st.lists(st.builds(Score, u32, s16, u16, names), max_size=10)
records = few(st.builds(Record, blobs, u8, u16))


def write_scores(entries):
    return write_fields(table_fields(ScoreTable(entries)))


def read_table(payload):
    return read_scores(Stored(1, FileKind.SCORES, 2, payload))


FORMATS = {
    "prc": (databases(attributes=st.just(9), resources=resources), write_database, read_database),
    "pdb": (databases(records=records), write_database, read_database),
    "prg": (programs(), write_prg, read_prg),
    "bitmap": (pictures(), write_bitmap, read_bitmap),
    "form": (forms, ui.write_form, ui.read_form),
    "menu": (menu_bars, ui.write_menu, ui.read_menu),
    "resources": (st.dictionaries(texts(23), blobs), write_resource_file, read_resource_file),
    "stored": (envelopes, write_stored, read_stored),
    "scores": (scores, write_scores, read_table),
}


@pytest.mark.parametrize("name", FORMATS)
@seeded
@given(data=st.data())
def test_round_trip(name, data):
    values, write, read = FORMATS[name]
    value = data.draw(values)
    assert read(write(value)) == value


@pytest.mark.parametrize("name", FORMATS)
@seeded
@given(data=st.data(), rng=st.randoms(use_true_random=True))
def test_damage_is_read_or_refused_in_one_line(name, data, rng):
    values, write, read = FORMATS[name]
    value = data.draw(values)
    whole = write(value)
    assume(whole)  # an empty table has no byte to damage
    for _ in range(12):
        damaged = bytearray(whole[: rng.choice([len(whole), rng.randint(1, len(whole))])])
        for _ in range(rng.randrange(4)):
            damaged[rng.randrange(len(damaged))] = rng.choice([0, 1, 0xFF, rng.randrange(256)])
        try:
            assert isinstance(read(bytes(damaged)), type(value))
        except InputError as error:
            assert str(error).isprintable()


@seeded
@given(envelopes, st.data())
def test_the_envelope_notices_any_changed_byte(envelope, data):
    damaged = bytearray(write_stored(envelope))
    damaged[data.draw(st.integers(0, len(damaged) - 1))] ^= data.draw(st.integers(1, 255))
    with pytest.raises(InputError):
        read_stored(bytes(damaged))


def sealed(body):
    return body + crc_hqx(body, 0xFFFF).to_bytes(2)


def test_the_bytes_of_a_score_file():
    whole = sealed(
        b"GHEX\1\1\0\2\0\x37"
        b"\5score\0\x2f"
        b"\4name\0\3Zo\xeb"
        b"\6points\0\4\0\0\3\x84"
        b"\5merit\0\4\xff\xff\xff\xfe"
        b"\5level\0\4\0\0\0\4"
    )
    payload = write_scores([Score(900, -2, 4, "Zoë")])
    assert write_stored(Stored(1, FileKind.SCORES, 2, payload)) == whole
    with pytest.raises(InputError, match="68 bytes, not 67"):
        read_stored(whole + b"\0")


def test_the_bytes_of_a_score_file_of_version_1():
    table = struct.pack(">H14sIiH", 1, b"Zo\xeb", 900, -2, 4).ljust(242, b"\0")
    stored = read_stored(sealed(b"GHEX\1\1\0\1\0\xf2" + table))
    assert read_scores(stored) == [Score(900, -2, 4, "Zoë")]


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ([Score(0, 0)] * 11, "has 11 entries"),
        ([Score(0, 0, name="n" * 13)], "more than 12 characters"),
        ([Score(0, 0, name="a\0b")], "holds a NUL"),
    ],
)
def test_a_score_table_that_no_game_writes_is_refused(entries, message):
    with pytest.raises(InputError, match=message):
        read_table(write_scores(entries))


def test_the_bytes_of_a_resource_file():
    data = write_resource_file({"odd": b"abc", "next": b"de"})
    directory = struct.pack(">24sII24sII", b"odd", 72, 3, b"next", 76, 2)
    assert data == b"GHRS\0\1\0\2" + directory + b"abc\0de"
    assert entry_spans(data) == {"odd": (72, 3), "next": (76, 2)}


def test_the_bytes_of_a_dialog():
    form = ui.Form(7, (2, 3, 4, 5), True, [ui.Button(9, (1, 2, 3, 4), "OK")], 6, 9)
    window = struct.pack(">8xH4h12xH8x", 0x3200, 2, 3, 4, 5, 0x0302)
    head = struct.pack(">HH12x4H4xBxI", 7, 0x8800, 9, 0, 6, 1, 1, 74)
    button = struct.pack(">H4h4xH4x4s", 9, 1, 2, 3, 4, 0xC900, b"OK")
    assert ui.write_form(form) == window + head + button


def test_a_database_without_the_gap_and_with_an_empty_record():
    header = struct.pack(">32sHH6I4s4sIIH", b"Old\0junk", *[0] * 8, b"DATA", b"test", 0, 0, 2)
    database = read_database(header + struct.pack(">4I", 94, 1, 94, 2) + b"text")
    assert database.name == "Old"
    assert database.records == [Record(b"", 0, 1), Record(b"text", 0, 2)]


@pytest.mark.parametrize(
    ("table", "relocations", "warning"),
    [
        ("", (), "table is missing"),
        ("0000", (), "table is cut short"),
        ("00000002 04", (2, 6), "table is cut short"),
        ("00000002 01 02 00 ffff", (2, 258), "2 bytes follow"),
        ("00000002 01 01 02 00", (2,), "1 relocations are odd or outside"),
    ],
)
def test_a_flawed_relocation_table_is_read_with_a_warning(table, relocations, warning):
    header = struct.pack(">H6IH", 0x601A, 300, 0, 0, 14, 0, 0, 0)
    program = read_prg(header + bytes(314) + bytes.fromhex(table))
    assert program.relocations == relocations
    assert [warning in each for each in program.warnings] == [True]


@pytest.mark.parametrize(
    ("write", "value", "message"),
    [
        (write_database, Database("n" * 32, "appl", "test"), "at most 31"),
        (write_database, Database("n", "appl", "toolong"), "creator"),
        (write_database, Database("n", "appl", "test", 1, [Resource("code", 1, b"")] * 2), "same"),
        (write_prg, Prg(bytes(8), relocations=(3,)), "odd"),
        (write_bitmap, Image.new("L", (1, 1)), "black and white"),
        (write_resource_file, {"n" * 24: b""}, "at most 23"),
        (write_scores, [Score(0, 0, name="Ω")], "Windows-1252"),
        (ui.write_form, ui.Form(70000, (0, 0, 1, 1), False, []), "'id'"),
    ],
)
def test_what_does_not_fit_is_not_written(write, value, message):
    with pytest.raises(InputError, match=message):
        write(value)
