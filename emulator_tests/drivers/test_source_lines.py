"""A fault two inlined calls deep names its own line and theirs, on every emulator."""

import pytest

from gemhex_tools.emulators.cloudpilot import Cloudpilot, palm_os
from gemhex_tools.emulators.cloudpilot.arm import palm_os as arm_palm_os
from gemhex_tools.emulators.cloudpilot.arm.emulator import CloudpilotArm
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.palm_standin import PalmStandIn
from gemhex_tools.emulators.palm_standin import emulator as standin
from gemhex_tools.errors import Crash
from support.atari_programs import build_on_key
from support.gestures import keys
from support.palm_programs import build_tiny_program
from support.roms import each_68k_rom, each_arm_rom, each_tos

# The linker drops `unused`, whose lines must not be taken for those at the same addresses.
SOURCE = """
#define INLINE static inline __attribute__((always_inline))
#define NOP __asm__ volatile("nop" ::: "memory")
#define POKE(type, address) (*(volatile type *)(address) = 1)
void *memset(void *, int, unsigned long), culprit(void);
void unused(void) {{ __asm__ volatile(".rept 2000; nop; .endr"); }}
INLINE void inner(char key, u8 *volatile target) {{
    (void)target;
#line 100 "planted.c"
{cases}
}}
#line 200
INLINE void middle(char key, u8 *target) {{ NOP; inner(key, target); NOP; }}
#line 300
__attribute__((noipa)) void outer(char key, u8 *target) {{ NOP; middle(key, target); NOP; }}
"""
# By name: the C, and what the message says. `target` is the first byte that the program lacks.
ANYWHERE = {
    "odd": ("POKE(u16, (u32)target | 1)", "address error|odd address"),
    "illegal": ('__asm__ volatile("illegal")', "illegal instruction"),
    "division": ('__asm__ volatile("moveq #0,%%d0; divu %%d0,%%d1" ::: "d0", "d1")', "by zero"),
    "hang": ('__asm__ volatile("1: bra.s 1b")', "hang"),
    "long hang": ('__asm__ volatile("1: nop; nop; bra.s 1b")', "hang"),
    "stray": ("POKE(u8, target)", "write outside"),
    "null": ("POKE(u16, (u32)target & 0)", "bus error|write outside"),
    "memset": ("memset(target, 1, 1)", "write outside"),
}
ON_ST = ANYWHERE | {
    "screen": ("POKE(u8, (u8 *)Physbase() + 32000)", r"\+0 from the end of the screen"),
    "call": ("Bconin(2)", "hang"),
}
ON_PALM = ANYWHERE | {
    "code": ("POKE(u32, culprit)", "bus error|write outside"),
    "call": ("MemHandleUnlock(0)", "MemHandleUnlock|fatal alert"),
}


def planted(faults):
    """Each fault has a line to itself, between two that are not to blame."""
    cases = (
        f"if (key == '{key_of(faults, name)}') {{ NOP;\n{code};\nNOP; }}"
        for name, (code, _) in faults.items()
    )
    return SOURCE.format(cases="\n".join(cases))


def key_of(faults, name):
    return chr(ord("a") + list(faults).index(name))


@pytest.fixture(scope="module")
def st_program(tmp_path_factory):
    body = "extern u8 __bss_end[]; outer(key, __bss_end);"
    return build_on_key(tmp_path_factory.mktemp("st"), body, planted(ON_ST))


@pytest.fixture(scope="module")
def palm_program(tmp_path_factory):
    body = "outer(app.event.data[0], globals_end);"
    return build_tiny_program(body, tmp_path_factory.mktemp("palm"), planted(ON_PALM))


def check(emulator, faults, name, complaint=None):
    with emulator, pytest.raises(Crash, match=complaint or faults[name][1]) as crash:
        emulator.hang_seconds = 1
        emulator.start()
        for key in key_of(faults, name) + "zzq":
            emulator.send(keys(key))
    *above, inner, middle, outer = str(crash.value).splitlines()[1:]
    line = 101 + 3 * list(faults).index(name)
    assert inner.endswith(f" planted.c:{line}, in inner")
    assert middle == "  inlined at planted.c:200, in middle"
    assert outer == "  inlined at planted.c:300, in outer"
    if name == "memset":
        assert inner.startswith("  called from ")
        assert [each.split(":")[0] for each in above] == ["  at targets/lib/runtime.S"]
    elif name == "call":
        assert ["os.h:" in each for each in above] == [True]
    else:
        assert (above, inner[:5]) == ([], "  at ")


@pytest.mark.parametrize("name", ON_ST)
def test_on_the_tos_stand_in(st_program, name):
    check(Hatari(st_program), ON_ST, name)


@each_tos
@pytest.mark.parametrize("name", ON_ST)
def test_under_tos(st_program, name, rom):
    check(Hatari(st_program, rom), ON_ST, name)


@pytest.mark.parametrize("name", ON_PALM)
def test_on_the_palm_stand_in(palm_program, monkeypatch, name):
    monkeypatch.setattr(standin, "HANG_CYCLES", 1_000_000)
    check(PalmStandIn(palm_program), ON_PALM, name)


@each_68k_rom
@pytest.mark.parametrize("name", ON_PALM)
def test_under_palm_os(palm_program, monkeypatch, name, rom):
    palm = Cloudpilot(palm_program, rom)
    shorten_once_started(palm, palm_os, monkeypatch, "hang" in name)
    check(palm, ON_PALM, name)


@each_arm_rom
@pytest.mark.parametrize("name", [each for each in ON_PALM if each not in ("stray", "memset")])
def test_under_palm_os_5(palm_program, monkeypatch, name, rom):
    """A write into the dynamic heap goes unnoticed there."""
    palm = CloudpilotArm(palm_program, rom)
    shorten_once_started(palm, arm_palm_os, monkeypatch, True)
    check(palm, ON_PALM, name, "hang or fatal alert")


def shorten_once_started(palm, system, monkeypatch, wanted):
    def start(start=palm.start):
        start()
        monkeypatch.setattr(system, "HANG_SECONDS", 1.0)

    if wanted:
        palm.start = start


def test_a_stray_write_is_traced_back_over_many_moves_and_a_relaunch(tmp_path):
    body = """
        if (app.results[0] == 7 && key == 'b')
#line 500 "late.c"
            AT(u8, 0x50000) = 0;
    """
    with Hatari(build_on_key(tmp_path, body)) as hatari, pytest.raises(Crash) as crash:
        hatari.start()
        hatari.send(keys("b"))
        hatari.relaunch()
        hatari.write_state(0, (7).to_bytes(4))
        for key in "b" + "a" * 70:
            hatari.send(keys(key))
    heading, source = str(crash.value).splitlines()
    assert heading.startswith("a write outside the program's memory, at $50000 (")
    assert source == "  at late.c:500, in on_key"


def test_without_addr2line_the_crash_is_still_told(palm_program, monkeypatch):
    monkeypatch.setenv("CROSS", "no-such-")
    with PalmStandIn(palm_program) as palm, pytest.raises(Crash) as crash:
        palm.start()
        palm.send(keys(key_of(ON_PALM, "illegal")))
    heading, source = str(crash.value).splitlines()
    assert heading.startswith("illegal instruction in outer")
    assert source.startswith("  no source line: no-such-addr2line is not installed")
