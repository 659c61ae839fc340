"""The stand-in is held to records of the probe under EmuTOS, and the records to the ROMs."""

import re

import pytest

from gemhex.core.inputs import Buttons
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.hatari.rom import read_tos
from gemhex_tools.toolchain.versions import version_of
from support.atari_probe import (
    ESCAPE,
    MEDIA,
    SOURCE,
    build_child,
    build_probe,
    log_of,
    observe,
    observe_rom,
    pointer_of,
    record_path,
)
from support.atari_programs import ATARI
from support.gestures import keys
from support.real_pointer import RealPointer, VirtualDisplay
from support.roms import each_tos

VIDEO_MODES = [
    ({}, 0, 240),
    ({"refresh": 60, "machine": "ste"}, 0, 200),
    ({"resolution": 1}, 1, 240),
    ({"mono": True}, 2, 170),
    ({"mono": True, "machine": "ste"}, 2, 170),
]


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    return build_probe(tmp_path_factory.mktemp("probe"))


@pytest.fixture(scope="module")
def child(tmp_path_factory):
    return build_child(tmp_path_factory.mktemp("child"))


def test_the_probe_makes_every_call():
    calls = re.findall(r"static inline [\w ]+[ *](\w+)\(", (ATARI / "os.h").read_text())
    assert {"Bconstat", "Kbdvbase", "Frename"} < set(calls)
    assert [call for call in calls if not re.search(rf"\b{call}\(", SOURCE.read_text())] == []


def test_the_stand_in_answers_as_emutos_does_from_floppy(probe, child):
    seen = observe(probe, child)
    assert seen == record_path(192, "floppy").read_text()
    assert seen == record_path(256, "floppy").read_text()


@each_tos
@pytest.mark.parametrize("medium", MEDIA)
def test_the_records_are_what_the_roms_do(probe, child, medium, rom):
    seen, record = observe_rom(probe, child, rom, medium)
    expected = record.read_text()
    # The records are from Hatari 2.4, whose hard disk alone lets a rename replace a file.
    if not version_of("hatari").startswith("2.4."):
        expected = expected.replace("onto existing: 0", "onto existing: -36")
    assert seen == expected


def check_video_mode(probe, options, resolution, ticks):
    with Hatari(probe, **options) as hatari:
        hatari.start()
        hatari.send([*keys("SC"), ESCAPE])
        assert f"Getrez: {resolution}\n" in log_of(hatari)
        assert f"to the nearest 10: {ticks}\n" in log_of(hatari)
        assert hatari.exit_code == 0


@pytest.mark.parametrize(("options", "resolution", "ticks"), VIDEO_MODES)
def test_video_modes_of_the_stand_in(probe, options, resolution, ticks):
    check_video_mode(probe, options, resolution, ticks)


@each_tos
@pytest.mark.parametrize("from_floppy", [False, True])
@pytest.mark.parametrize(("options", "resolution", "ticks"), VIDEO_MODES)
def test_video_modes_of_the_roms(probe, from_floppy, options, resolution, ticks, rom):
    chosen = {**options, "rom": rom, "from_floppy": from_floppy}
    if "ste" not in read_tos(rom).machines:
        chosen["machine"] = "st"
    check_video_mode(probe, chosen, resolution, ticks)


def check_real_pointer(probe, rom, mono):
    scale = 2 if mono else 1
    with VirtualDisplay() as display, Hatari(probe, rom, mono, display=display.name) as hatari:
        hatari.start()
        pointer = RealPointer(display, hatari)
        pointer.click(200, 150)
        assert pointer_of(hatari) == (200 * scale, 150 * scale)
        assert log_of(hatari).endswith("mouse: 250 0 0\nmouse: 248 0 0\n")
        pointer.click(31, 7, Buttons.RIGHT)
        assert pointer_of(hatari) == (31 * scale, 7 * scale)
        assert log_of(hatari).endswith("mouse: 249 0 0\nmouse: 248 0 0\n")
        pointer.key("Escape")
        assert hatari.exit_code == 0


@pytest.mark.slow
@pytest.mark.parametrize("mono", [False, True])
def test_a_real_pointer_on_the_stand_in(probe, mono):
    check_real_pointer(probe, None, mono)


@each_tos
@pytest.mark.parametrize("mono", [False, True])
def test_a_real_pointer_on_the_roms(probe, mono, rom):
    check_real_pointer(probe, rom, mono)
