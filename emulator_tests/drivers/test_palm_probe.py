"""The stand-in does what the records say, and the records say what the ROMs do."""

import re
from dataclasses import replace

import pytest

from gemhex_tools.emulators.cloudpilot import Cloudpilot, palm_with
from gemhex_tools.emulators.palm_standin import PalmStandIn
from gemhex_tools.emulators.palm_standin.models import COLOUR, GREY, HIRES
from gemhex_tools.paths import TARGETS
from support.palm_probe import build_probe, record_path, run_probe
from support.palm_screen_probe import build_screen_probe, run_screen_probe, screen_record_path
from support.roms import each_68k_rom, each_palm_rom

# Where os.h has another name than the trap.
WRAPPERS = {
    "HighDensityDispatch": "WinScreenGetAttribute",
    "MemChunkFree": "MemPtrFree",
    "MemChunkNew": "MemChunkNewLarge",
}
RECORDED_VERSIONS = (0x0330, 0x0350, 0x0400, 0x0410)
RECORDED_MODELS = (
    GREY,
    replace(GREY, version=0x0350),
    replace(COLOUR, version=0x0400, depths=(1, 2, 4, 8)),
    COLOUR,
    HIRES,
)


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    return build_probe(tmp_path_factory.mktemp("probe"))


@pytest.mark.parametrize("version", RECORDED_VERSIONS, ids=hex)
def test_stand_in_matches_the_record(probe, version):
    assert run_probe(PalmStandIn(probe, version)) == record_path(version).read_text().splitlines()


@each_68k_rom
def test_rom_matches_the_record(probe, rom):
    palm = Cloudpilot(probe, rom)
    lines = run_probe(palm)
    assert lines == record_path(palm.os_version).read_text().splitlines()


@pytest.fixture(scope="module")
def screen_probe(tmp_path_factory):
    return build_screen_probe(tmp_path_factory.mktemp("screen-probe"))


@pytest.mark.parametrize("model", RECORDED_MODELS, ids=lambda model: hex(model.version))
def test_stand_in_matches_the_record_of_the_screen(screen_probe, model):
    lines = run_screen_probe(PalmStandIn(screen_probe, model=model))
    assert lines == screen_record_path(model.version).read_text().splitlines()


@each_palm_rom
def test_rom_matches_the_record_of_the_screen(screen_probe, rom):
    palm = palm_with(screen_probe, rom)
    lines = run_screen_probe(palm)
    assert lines == screen_record_path(palm.os_version).read_text().splitlines()


def test_the_probes_make_every_call_in_os_h(probe, screen_probe):
    header = (TARGETS / "palm" / "os.h").read_text()
    declared = set(re.findall(r"^SYSTEM_CALL .*?(\w+)\(", header, re.MULTILINE))
    palm = PalmStandIn(probe, RECORDED_VERSIONS[0])
    run_probe(palm)
    run_screen_probe(newest := PalmStandIn(screen_probe, model=HIRES))
    made = {WRAPPERS.get(trap, trap) for trap in palm.calls + newest.calls}
    assert made == declared | {"SysAppStartup", "SysAppExit"}
