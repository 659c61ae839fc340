"""Each rule of the ST stand-in, broken on purpose; and its storage faults."""

import pytest

from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.errors import Crash
from support.atari_programs import build_on_key, press, results
from support.roms import each_tos

DEFINITIONS = """
extern char __bss_end[];
volatile u32 address;
char buffer[8] __attribute__((aligned(2)));
const u16 black[16];
APART void nothing(void) {}
APART int recurse(int n) { volatile int kept = n; return n ? recurse(n - 1) + kept : 0; }
APART void spin(void) { for (;;) address++; }
APART void calls_tos(void) { Getrez(); }
APART void odd_read(void) { address = 0x1001; app.results[0] = AT(u16, address); }
#define SUPER(name, statement) APART void name(void) { statement; }
SUPER(first_slot, AT(void *, 0x4ce) = nothing)
SUPER(second_slot, AT(void *, 0x4d2) = nothing)
SUPER(calling_slot, AT(void *, 0x4d2) = calls_tos)
SUPER(other_click, AT(u8, 0x484) ^= 1)
SUPER(bad_vector, AT(u32, 0x3f0) = 1)
SUPER(loud, AT(u32, 0xffff8800) = 0x0a000100)
SUPER(ports_in, AT(u32, 0xffff8800) = 0x07003f00)
"""
# C, and what the crash must say. These show on any system.
CRASHES = [
    ("odd_read()", "address error exception in odd_read"),
    ("app.results[0] = AT(u32, address)", "bus error exception in on_key"),
    ("app.results[0] = AT(u16, 0xffff8240)", "bus error exception in on_key"),
    ('__asm__ volatile("illegal")', "illegal instruction exception in on_key"),
    ("recurse(2000)", "stack overrun in recurse"),
    ("spin()", "hang in spin"),
    ("for (;;) Vsync()", "hang in on_key"),
    ("Bconin(2)", "hang in .*, reached from (on_key|atari_main)"),
    ("inputs_settled--", "inputs_settled is 0 after 1 inputs"),
]
NOT_RESTORED = [
    ("Setscreen(ADDRESS_KEEP, ADDRESS_KEEP, 1)", "the resolution"),
    ("Setpalette(black); Vsync()", "the palette"),
    ("static u8 big[32256]; Setscreen(ADDRESS_KEEP, (u8 *)(((u32)big + 255) & ~255), -1)", "base"),
    ("static u8 big[32000]; Setscreen(big, ADDRESS_KEEP, -1)", "the logical screen"),
    ("Kbdvbase()->mouse = (MouseHandler)nothing", "the mouse vector"),
    ("Supexec(second_slot)", "the VBL queue"),
    ("Setexc(0x101, nothing)", "vector 0x101"),
    ("Supexec(other_click)", "the key click"),
    ("Supexec(loud)", r"the sound \(still on\)"),
    ("Supexec(ports_in)", "the sound chip's ports"),
]
STRICTER_THAN_TOS = [
    ('TOS_CALL(BIOS, 11, "", 0, )', r"unknown BIOS call \(\$b\) in on_key"),
    ('TOS_CALL(XBIOS, 17, "", 0, )', r"unknown XBIOS call \(\$11\) in on_key"),
    ('TOS_CALL(GEMDOS, 0x19, "", 0, )', r"unknown GEMDOS call \(\$19\) in on_key"),
    ('TOS_CALL("2", 0, "", 0, )', r"unknown trap \(\$2\) in on_key"),
    ('__asm__ volatile(".word 0xa001")', "Line-A or Line-F instruction in on_key"),
    ("Keytbl(buffer, ADDRESS_KEEP, ADDRESS_KEEP)", "Keytbl with a new table in on_key"),
    ("Bconstat(1)", "other than the keyboard"),
    ("Setexc(0x102, nothing)", "unknown vector"),
    ('Pexec(3, "A", "", 0)', "unknown Pexec mode"),
    ("Setscreen(ADDRESS_KEEP, ADDRESS_KEEP, 2)", "this monitor cannot show"),
    ("Setscreen(ADDRESS_KEEP, (u8 *)Physbase() - 2, -1)", "256-byte boundary"),
    ("Setpalette((u16 *)((u32)black + 1))", "palette at an odd address"),
    ("Cconws(0)", "memory outside the program in on_key"),
    ("Supexec(first_slot); Vsync()", "belongs to GEM in nothing"),
    ("Supexec(calling_slot); Vsync()", "from an interrupt.* in calls_tos"),
    ('Fopen("GIVEN", 0)', "a file opened in on_key was left open"),
    ('s16 file = Fopen("GIVEN", 0); Fclose(file); Fclose(file)', "not open .* in on_key"),
    ('Fread(Fopen("GIVEN", 0), 9000, buffer)', "memory outside the program"),
    ('Fwrite(Fopen("GIVEN", 0), 1, buffer)', "handle for reading"),
    ('Fread(Fcreate("NEW", 0), 1, buffer)', "handle for writing"),
    ("AT(u8, __bss_end) = 0", r"\+0 from the end of the program"),
    ("AT(u8, Physbase() + 32000) = 0", r"\+0 from the end of the screen"),
    ("AT(u8, Physbase() - 1) = 0", "-1 from the start of the screen"),
    ("AT(u8, 0x50000) = 0", r"outside the program's memory, at \$50000"),
    ("AT(u8, 0x900) = 1", r"outside the program's memory, at \$900"),
    ("Supexec(bad_vector)", r"outside the program's memory, at \$3f3"),
]
CASES = CRASHES + NOT_RESTORED + STRICTER_THAN_TOS

SAVE = """
    if (key == 'h') {
        Setexc(0x101, on_error);
        return;
    }
    s32 file = app.results[0] = Fcreate("NEW", 0);
    app.results[1] = file < 0 ? 0 : Fwrite(file, 8, "12345678");
    app.results[2] = file < 0 ? 0 : Fclose(file);
    app.results[3] = Frename(0, "NEW", "SAVED");
"""
ON_ERROR = "s32 on_error(s32 error) { app.results[4]++; return error >> 16; }"


@pytest.fixture(scope="module")
def sinner(tmp_path_factory):
    """One program for all cases, to compile only once. The first result chooses."""
    cases = "\n".join(f"case {n}: {{ {code}; break; }}" for n, (code, _) in enumerate(CASES, 1))
    body = f"switch (app.results[0]) {{ {cases} }}"
    return build_on_key(tmp_path_factory.mktemp("sinner"), body, DEFINITIONS)


@pytest.fixture(scope="module")
def saver(tmp_path_factory):
    return build_on_key(tmp_path_factory.mktemp("saver"), SAVE, ON_ERROR)


def provoke(hatari, case):
    hatari.start({"GIVEN": b"data"})
    hatari.hang_seconds = 0.3
    hatari.write_state(0, (CASES.index(case) + 1).to_bytes(4))
    with pytest.raises(Crash, match=case[1]):
        press(hatari, "a")
        press(hatari, "q")
    assert not hatari.running


def test_a_program_that_breaks_no_rule_passes(sinner):
    with Hatari(sinner) as hatari:
        hatari.start()
        press(hatari, "aq")
        assert (hatari.running, hatari.exit_code) == (False, -3)


@pytest.mark.parametrize("case", CASES, ids=[code for code, _ in CASES])
def test_a_broken_rule_is_reported(sinner, case):
    with Hatari(sinner) as hatari:
        provoke(hatari, case)


@each_tos
@pytest.mark.parametrize("case", CRASHES + NOT_RESTORED, ids=lambda case: case[0])
def test_crashes_and_untidy_exits_are_reported_under_tos(sinner, case, rom):
    with Hatari(sinner, rom) as hatari:
        provoke(hatari, case)


def test_a_stray_write_is_found_while_the_program_still_runs(tmp_path):
    with Hatari(build_on_key(tmp_path, "AT(u8, 0x50000) = 0;")) as hatari:
        hatari.start()
        with pytest.raises(Crash, match=r"\$50000"):
            for _ in range(70):
                press(hatari, "a")


def test_scratch_registers_are_spoiled_and_memory_is_dirty(tmp_path):
    body = """
        __asm__ volatile("moveq #0,%%d1; moveq #0,%%d2; sub.l %%a0,%%a0; sub.l %%a1,%%a1\\n"
                         "sub.l %%a2,%%a2; move.w #37,-(%%sp); trap #14; addq.l #2,%%sp\\n"
                         "movem.l %%d0-%%d2/%%a0-%%a2,app"
                         ::: "d0", "d1", "d2", "a0", "a1", "a2", "memory");
        app.results[6] = AT(u8, 0x50000);
        app.results[7] = AT(u8, Physbase());
    """
    with Hatari(build_on_key(tmp_path, body)) as hatari:
        hatari.start()
        press(hatari, "a")
        assert results(hatari, 8) == [0x5BAD5BAD] * 6 + [0xA5] * 2


def test_an_unknown_video_mode(tmp_path):
    with Hatari(build_on_key(tmp_path, "app.results[0] = Getrez();"), resolution=4) as hatari:
        hatari.start()
        press(hatari, "a")
        assert results(hatari, 1) == [4]


@pytest.mark.parametrize(
    ("fault", "expected", "files"),
    [
        (StorageFault(), [6, 8, 0, 0, 0], {"SAVED": b"12345678"}),
        (StorageFault(refuse_writes=True), [-13, 0, 0, -33, 1], {}),
        (StorageFault(fail_call=1), [-10, 0, 0, -33, 0], {}),
        (StorageFault(fail_call=2), [6, 4, 0, 0, 0], {"SAVED": b"1234"}),
        (StorageFault(fail_call=3), [6, 8, -10, 0, 0], {"SAVED": b"12345678"}),
        (StorageFault(fail_call=4), [6, 8, 0, -10, 0], {"NEW": b"12345678"}),
    ],
)
def test_failing_file_calls(saver, fault, expected, files):
    with Hatari(saver) as hatari:
        hatari.start()
        hatari.set_storage_fault(fault)
        press(hatari, "hs")
        assert (results(hatari, 5), hatari.files()) == (expected, files)


@pytest.mark.parametrize(("call", "files"), [(1, {"NEW": b""}), (4, {"SAVED": b"12345678"})])
def test_a_power_cut(saver, call, files):
    with Hatari(saver) as hatari:
        hatari.start()
        hatari.set_storage_fault(StorageFault(cut_after_call=call))
        press(hatari, "s")
        assert (hatari.running, hatari.exit_code, hatari.files()) == (False, None, files)
        hatari.relaunch()
        press(hatari, "s")
        assert hatari.running
        assert hatari.storage_calls() == call + 4


def test_a_protected_disk_needs_a_handler_even_after_a_relaunch(saver):
    with Hatari(saver) as hatari:
        hatari.set_storage_fault(StorageFault(refuse_writes=True))
        hatari.start()
        hatari.relaunch()
        with pytest.raises(Crash, match=r"without a handler on vector 0x101.* in on_key"):
            press(hatari, "s")
