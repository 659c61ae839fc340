import json
import random
import struct
from pathlib import Path

import pytest

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex_tools.formats import palm_ui as ui
from gemhex_tools.formats.palm_database import Database, Resource, read_database, write_database
from gemhex_tools.inspection.palm_text import resource_text
from gemhex_tools.inspection.recognise import recognise
from gemhex_tools.limits import MAX_TEXT_RESOURCES

BOX = (1, 2, 30, 40)
AT = "at 1,2 size 30x40"


def prc(*resources, type_="appl"):
    return write_database(Database("Game-test", type_, "test", resources=list(resources)))


def form(*objects):
    """Packed as in the SDK's headers, since our writer lacks most kinds of object."""
    head = struct.pack(">8xH4h22xH14x4H4x", 0x2000, *BOX, 7, 11, 0, 9, len(objects))
    bodies, start = b"", len(head) + 6 * len(objects)
    for kind, body in objects:
        head += struct.pack(">BxI", kind, start + len(bodies))
        bodies += body
    return head + bodies


def control(style, text=b"", bitmap=0, group=0):
    return 1, struct.pack(">H4hH2xHBxBx", 11, *BOX, bitmap, bitmap and 0x40, style, group) + text


OBJECTS = {
    'title "Café"': (9, bytes(12) + b"Caf\xe9\0"),
    'label 10 "a\\nb" at 3,4': (8, struct.pack(">Hhh8x", 10, 3, 4) + b"a\rb\0"),
    f'check box 11 "Sound" {AT}, group 2': control(2, b"Sound\0", group=2),
    f"button 11 {AT}, bitmap 500": control(0, bitmap=500),
    f"slider 11 {AT}": control(6),
    f'list 12 {AT}\n    "One"\n    "Two"': (
        2,
        struct.pack(">H4h6xH14x8x", 12, *BOX, 2) + b"One\0Two\0",
    ),
    "popup, trigger 11, list 12": (10, struct.pack(">HH", 11, 12)),
    f"table 13 {AT}, columns 2, rows 5": (3, struct.pack(">H4h2xHH", 13, *BOX, 2, 5)),
    f"gadget 14 {AT}": (12, struct.pack(">H2x4h8x", 14, *BOX)),
    f"scroll bar 15 {AT}": (13, struct.pack(">4hH14x", *BOX, 15)),
    f"field 16 {AT}, max characters 8": (0, struct.pack(">H4h18xH10x", 16, *BOX, 8)),
    "bitmap 500 at 3,4": (4, struct.pack(">2xhhH", 3, 4, 500)),
    "object of kind 99": (99, b""),
}
ITEMS = [ui.MenuItem(1, "New…", "N"), ui.MenuItem(2, "-"), ui.MenuItem(3, "Quit")]
SAMPLES = {
    "tSTR": (b"One\rtwo\n\t\x80 \x1b[2J\x9d\0junk", "One\ntwo\n\t€ \\x1b[2J\\x9d\n"),
    "tSTL": (b"Day \0\0\2one\0two\0", 'prefix "Day "\n"one"\n"two"\n'),
    "tAIS": (b"Unfiled\0Work\0\0\0", "Unfiled\nWork\n"),
    "Talt": (
        struct.pack(">4H", 1, 30, 2, 1) + b"Quit\0Really,\n^1?\0Yes\0No\0",
        'confirmation alert "Quit", help 30\n\nReally,\n^1?\n\n'
        'button "Yes"\nbutton "No", default\n',
    ),
    "MBAR": (
        ui.write_menu(ui.MenuBar([ui.PullDown("Game", Rect(*BOX), Rect(*BOX), ITEMS)])),
        'menu "Game"\n  item 1 "New…", shortcut N\n  separator\n  item 3 "Quit"\n',
    ),
    "tFRM": (
        form(*OBJECTS.values()),
        f"modal form 7 {AT}, menu 9, default button 11\n" + "".join(f"  {o}\n" for o in OBJECTS),
    ),
}


@pytest.mark.parametrize("type_", SAMPLES)
def test_the_text_lies_beside_the_bytes(gemhex, type_):
    data, text = SAMPLES[type_]
    Path("file").write_bytes(prc(Resource(type_, 7, data)))
    assert gemhex("extract", "file", "out").err == ""
    assert Path(f"out/{type_}.7.bin").read_bytes() == data
    assert Path(f"out/{type_}.7.txt").read_text("utf-8") == text


def test_our_own_forms_are_all_there(gemhex, build):
    path = build.folder / "hexmines.prc"
    assert gemhex("extract", path, "out").err == ""
    forms = [each for each in read_database(path.read_bytes()).resources if each.type == "tFRM"]
    assert forms
    for each in forms:
        objects = ui.read_form(each.data).objects
        lines = Path(f"out/tFRM.{each.id}.txt").read_text("utf-8").splitlines()[1:]
        for line, thing in zip(lines, objects, strict=True):
            assert getattr(thing, "text", "").replace("\r", "\\n") in line


def test_the_applications_name_and_version(gemhex):
    names = Resource("tAIN", 1000, b"My\x1b game\0"), Resource("tver", 1000, b"1.2b\0")
    Path("file").write_bytes(prc(*names))
    facts = json.loads(gemhex("inspect", "file", "--json").out)
    assert (facts["name"], facts["version"]) == ("Game-test", 1)
    assert (facts["application_name"], facts["application_version"]) == ("My\x1b game", "1.2b")
    assert gemhex("extract", "file", "out").out.startswith("My\\x1b game 1.2b\n")


def test_only_an_application_goes_by_its_databases_name():
    code = Resource("code", 1, b"")
    assert recognise(prc(code)).facts["application_name"] == "Game-test"
    assert "application_name" not in recognise(prc(code, type_="libr")).facts


def overlapping():
    data = form(*[(9, b"")] * 500)
    return data + bytes(12) + b"x" * 5000 + b"\0"


RAW = {
    "runs past the end": ("Talt", SAMPLES["Talt"][0][:-1]),
    "cut short": ("tFRM", SAMPLES["tFRM"][0][:80]),
    "overlap": ("tFRM", overlapping()),
    "add up to over 4 MB": ("tSTR", bytes(MAX_TEXT_RESOURCES + 1)),
}


@pytest.mark.parametrize("reason", RAW)
def test_what_cannot_be_read_is_left_raw(gemhex, reason):
    type_, data = RAW[reason]
    Path("file").write_bytes(prc(Resource(type_, 1, data), Resource("tSTR", 2, b"fine\0")))
    result = gemhex("extract", "file", "out")
    assert f"left {type_}.1.bin raw" in result.err
    assert reason in result.err
    assert {p.name for p in Path("out").iterdir()} == {f"{type_}.1.bin", "tSTR.2.bin", "tSTR.2.txt"}


@pytest.mark.parametrize("type_", SAMPLES)
def test_random_damage_is_shown_or_refused(type_):
    rng = random.Random(type_)
    for _ in range(200):
        damaged = bytearray(SAMPLES[type_][0])
        damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        try:
            text = resource_text(type_, bytes(damaged))
        except InputError as error:
            text = str(error)
        assert text.replace("\n", "").replace("\t", "").isprintable()
