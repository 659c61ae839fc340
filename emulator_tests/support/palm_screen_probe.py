"""Drives targets/probes/palm_screen_probe.c and turns its log into a record.

To write the records anew, with PALM_ROM set:
PYTHONPATH=emulator_tests .venv/bin/python -m support.palm_screen_probe
"""

import tempfile
import zlib
from pathlib import Path

from PIL import Image

from gemhex_tools.emulators.cloudpilot import palm_with
from gemhex_tools.formats.palm_bitmap import Member, write_family
from gemhex_tools.paths import TARGETS
from support.gestures import keys
from support.palm_probe import RECORDS, Recorder
from support.palm_programs import build_program
from support.roms import palm_roms

SOURCE = TARGETS / "probes" / "palm_screen_probe.c"
GLOBALS_SIZE = 2062
CANVASES, PICTURE = (5, 18, 90, 56), (122, 80, 143, 89)
COLOURS = bytes.fromhex("ffffff 000000 102039 f7e3d6 ff0000")  # two are among the probe's own


def _stripes(values, scale=1):
    size = (21 * scale, 9 * scale)
    return Image.frombytes("L", size, bytes(at % values for at in range(size[0] * size[1])))


def build_screen_probe(folder):
    """Each member of the dialog's picture is different, so the record says which was drawn."""
    family = [
        Member(_stripes(2), 1),
        Member(_stripes(16), 4),
        Member(_stripes(5), 8, colours=COLOURS),
        Member(_stripes(4, scale=2), 8, scale=2, colours=COLOURS),
    ]
    return build_program(SOURCE, GLOBALS_SIZE, folder, write_family(family))


def screen_record_path(version):
    return RECORDS / f"palm-{version >> 8}.{version >> 4 & 15}-screen.txt"


def _note_colours(r, title, box):
    """To the five bits of each channel that every screen has."""
    screen = r.palm.screen().convert("RGB").point(lambda level: level >> 3)
    part = screen.crop([each * screen.width // 160 for each in box])
    r.note(title, f"{len(part.getcolors())} colours, {zlib.crc32(part.tobytes()):08x}")


def _note_picture(r):
    r.palm.send(keys("d"))
    _note_colours(r, "a dialog's picture", PICTURE)
    r.palm.send(keys("c"))


def run_screen_probe(palm):
    with palm:
        palm.start()
        r = Recorder(palm)
        r.lines = ["# What palm_screen_probe.c saw."]
        r.burst("as found", keys("a"))
        r.burst("memory and resources", keys("m"))
        r.burst("a depth of 3", keys("3"))
        r.burst("a depth of 4", keys("4"))
        _note_colours(r, "canvas", CANVASES)
        _note_picture(r)
        r.burst("a depth of 8", keys("8"))
        _note_colours(r, "canvas", CANVASES)
        r.burst("own colours", keys("p"))
        _note_colours(r, "canvas", CANVASES)
        _note_picture(r)
        _note_colours(r, "canvas after the dialog", CANVASES)
        r.burst("default colours", keys("q"))
        r.burst("restored", keys("ra"))
        palm.leave()
        return r.lines


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        probe = build_screen_probe(Path(folder))
        for rom in palm_roms():
            lines = run_screen_probe(real := palm_with(probe, rom))
            screen_record_path(real.os_version).write_text("\n".join(lines) + "\n")
