"""Takes the probe through all its paces.

To write the records anew, with TOS_ROM set:
PYTHONPATH=emulator_tests .venv/bin/python -m support.atari_probe
"""

import tempfile
from pathlib import Path

from gemhex.core.inputs import NAMED_KEYS, Buttons, Key, Pointer
from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.hatari.rom import read_tos
from gemhex_tools.paths import TARGETS
from support.atari_programs import build
from support.gestures import keys
from support.roms import tos_roms

SOURCE = TARGETS / "probes" / "atari_probe.c"
RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
MEDIA = ("floppy", "hard-disk")
ESCAPE = Key(NAMED_KEYS["escape"])
_COMMANDS = "SCFPXW"


def build_probe(folder):
    return build(folder, "PROBE.PRG", SOURCE.read_text())


def build_child(folder):
    return build(folder, "CHILD.PRG", "int atari_main(void) { return 7; }")


def record_path(kilobytes, medium, country=0):
    """Each country has its own scancodes."""
    variant = {0: "", 3: "-uk", 127: "-all"}.get(country, f"-{country}")
    return RECORDS / f"atari-emutos-{kilobytes}k{variant}-{medium}.txt"


def log_of(hatari):
    return hatari.read_state(6, int.from_bytes(hatari.read_state(4, 2))).decode()


def pointer_of(hatari):
    return int.from_bytes(hatari.read_state(0, 2)), int.from_bytes(hatari.read_state(2, 2))


def observe(probe, child, **options):
    with Hatari(probe, **options) as hatari:
        hatari.start({"CHILD.PRG": child.path.read_bytes(), "GIVEN.DAT": b"data"})
        hatari.send(keys("SCFXW"))
        hatari.send([Pointer(0, 199, Buttons.LEFT), Pointer(1, 198, Buttons.BOTH)])
        hatari.send([Pointer(1, 198, Buttons.RIGHT), Pointer(319, 0), Pointer(319, 0)])
        hatari.send([Key(code) for code in NAMED_KEYS.values() if code != ESCAPE.code])
        printable = [chr(code) for code in range(33, 127) if chr(code) not in _COMMANDS]
        for start in range(0, len(printable), 30):
            hatari.send(keys(printable[start : start + 30]))
        hatari.set_storage_fault(StorageFault(refuse_writes=True))
        hatari.send(keys("P"))
        hatari.send([ESCAPE])
        ending = f"console: {hatari.console!r}\nfiles: {' '.join(hatari.files())}\n"
        return log_of(hatari) + ending + f"exit code: {hatari.exit_code}\n"


def observe_rom(probe, child, rom, medium):
    """What the probe saw, and where the record of that is."""
    seen = observe(probe, child, rom=rom, from_floppy=medium == "floppy")
    tos = read_tos(rom)
    return seen, record_path(tos.kilobytes, medium, tos.country)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        programs = build_probe(Path(work)), build_child(Path(work))
        for rom in tos_roms():
            for medium in MEDIA:
                seen, path = observe_rom(*programs, rom, medium)
                path.write_text(seen)
