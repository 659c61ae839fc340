"""The stand-in does what the records say, and the records say what the ROMs do."""

import re

import pytest

from gemhex_tools.emulators.cloudpilot import Cloudpilot
from gemhex_tools.emulators.palm_standin import PalmStandIn
from gemhex_tools.paths import TARGETS
from support.palm_probe import build_probe, record_path, run_probe
from support.roms import each_68k_rom

RECORDED_VERSIONS = (0x0330, 0x0350, 0x0400, 0x0410)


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


def test_probe_makes_every_call_in_os_h(probe):
    header = (TARGETS / "palm" / "os.h").read_text()
    declared = set(re.findall(r"^SYSTEM_CALL .*?(\w+)\(", header, re.MULTILINE))
    palm = PalmStandIn(probe, RECORDED_VERSIONS[0])
    run_probe(palm)
    assert set(palm.calls) == declared | {"SysAppStartup", "SysAppExit"}
