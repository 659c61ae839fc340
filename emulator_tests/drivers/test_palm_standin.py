"""Each rule that the Palm stand-in enforces, broken by a tiny program, and what else it tells."""

import sys
from dataclasses import replace

import pytest

from gemhex.core.errors import InputError
from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.palm_standin import PalmStandIn
from gemhex_tools.emulators.palm_standin.models import COLOUR
from gemhex_tools.errors import Crash, MissingTool
from gemhex_tools.formats.palm_database import read_database, write_database
from support.gestures import keys, tap
from support.palm_probe import Recorder, build_probe
from support.palm_programs import build_tiny_program

OPEN = "DmOpenRef db = new_database(); "
RECORD = OPEN + "MemHandle record = new_record(db); "
LOCKED = RECORD + "u8 *data = MemHandleLock(record); "
SAVE = (
    LOCKED + 'DmWrite(data, 0, "abcd", 4); MemHandleUnlock(record); '
    "DmReleaseRecord(db, 0, true); DmCloseDatabase(db);"
)
FIELD = "void *field = FrmGetObjectPtr(show(1100), 1); "

BROKEN_RULES = {
    "odd read": ("app.number = *(u16 *)(globals_end - 10 + app.event.data[0] % 7);", "odd address"),
    "odd write": ("*(u32 *)(globals_end - 10 + app.event.data[0] % 7) = 1;", "odd address"),
    "odd argument": ("WinSetClip((void *)(globals_end - 9));", "WinSetClip: .*odd address"),
    "null read": ("app.number = *(u8 *)app.number;", "NULL read"),
    "null argument": ("DmFindDatabase(0);", "DmFindDatabase: NULL read"),
    "null call": ("((void (*)(void))app.number)(); app.number++;", "NULL jump"),
    "read inside a form": ("app.number = *(u16 *)app.form;", "wild read"),
    "read below the globals": ("app.number = globals_end[-33];", "wild read"),
    "write above the globals": ("*(u32 *)(globals_end - 2) = 1;", "write outside"),
    "write to the code": ("*(volatile u8 *)culprit = 1;", "write outside"),
    "write by a call": ("EvtGetEvent((void *)(globals_end - 22), 1);", "EvtGetEvent: write out"),
    "write to a record": (LOCKED + "*data = 1;", "write outside"),
    "stack overrun": ("volatile u8 big[2100]; big[2099] = 1; (void)big;", "stack overrun"),
    "hang": ("for (;;) {}", "hang"),
    "hang among calls": ("for (;;) TimGetTicks();", "hang"),
    "division by zero": ('__asm__ volatile("divu #0,%%d0" ::: "d0");', "division by zero"),
    "privilege": ('__asm__ volatile("move.w #0x2700,%sr");', "privileged instruction"),
    "unknown call": ('TRAP(0xA014, "");', "unknown call 0xa014"),
    "newer call": ("PrefGetPreference(9);", "PrefGetPreference: needs Palm OS 2.0"),
    "depth too early": ("WinScreenMode(1, &app.number);", "WinScreenMode: needs Palm OS 3.0"),
    "palette too early": ("WinPalette(2, 0, 0, 0);", "WinPalette: needs Palm OS 3.5"),
    "density too early": ("WinScreenGetAttribute(5, &app.number);", "needs Palm OS 5.0"),
    "leaked chunk": ("MemPtrNew(10);", "chunk is not freed"),
    "write past a chunk": ("((volatile u8 *)MemPtrNew(10))[10] = 1;", "write outside"),
    "freed twice": ("void *p = MemPtrNew(10); MemPtrFree(p); MemPtrFree(p);", "not a chunk"),
    "leaked resource": ("DmGet1Resource(0x54626D70, 1200);", "resource is not released"),
    "full heap": ("while (MemPtrNew(100)) {} FrmInitForm(1100);", "heap of 32,768 bytes is full"),
    "polling": ("for (;;) EvtGetEvent(&app.event, 0);", "timeout of 0"),
    "silent tone": ("SndCommandType tone = {1, 0, 0, 9, 64}; SndDoCmd(&tone);", "not a tone"),
    "bad bitmap": ("WinDrawBitmap(&app.event, 0, 0);", "not a plain bitmap"),
    "leaked form": ("FrmInitForm(1100);", "form is not deleted"),
    "no handler": (
        "FrmSetActiveForm(FrmInitForm(1100)); FrmDispatchEvent(&app.event);",
        "has no handler",
    ),
    "missing form": ("FrmInitForm(5);", "no form 5"),
    "form deleted twice": ("FrmDeleteForm(app.form); FrmDeleteForm(app.form);", "not a form"),
    "dialog left on the screen": ("FrmDeleteForm(show(1100));", "still on the screen"),
    "no active form": ("FrmDeleteForm(app.form); WinResetClip();", "no form is active"),
    "id for an index": ("FrmGetObjectPtr(app.form, 1001);", "none at index 1001"),
    "button for a field": ("FldGetTextPtr(FrmGetObjectPtr(app.form, 1));", "not a field"),
    "stale field text": (
        FIELD + 'FldInsert(field, "a", 1); const char *text = FldGetTextPtr(field); '
        'FldInsert(field, "b", 1); app.number = *text;',
        "wild read",
    ),
    "no backup bit": ('DmCreateDatabase("New", CREATOR, DATA);', "lacks the backup bit"),
    "foreign creator": ('DmCreateDatabase("New", 1, DATA);', "program's creator"),
    "no such database": ("DmOpenDatabase(0, dmModeReadOnly);", "not a database"),
    "leaked database": ("new_database();", "still open"),
    "closed twice": (OPEN + "DmCloseDatabase(db); DmCloseDatabase(db);", "not an open database"),
    "busy record": (OPEN + "new_record(db); DmCloseDatabase(db);", "not been released"),
    "locked record": (RECORD + "MemHandleLock(record); DmCloseDatabase(db);", "still locked"),
    "unlocked twice": (RECORD + "MemHandleUnlock(record);", "not locked"),
    "released twice": (
        SAVE.replace("DmCloseDatabase(db)", "DmReleaseRecord(db, 0, 0)"),
        "not busy",
    ),
    "stale record": (LOCKED + "MemHandleUnlock(record); app.number = *data;", "wild read"),
    "read past a record": (LOCKED + "app.number = data[4];", "wild read"),
    "rename to a taken name": (
        'DmCreateDatabase("A", CREATOR, DATA); DmCreateDatabase("B", CREATOR, DATA); '
        'DmSetDatabaseInfo(DmFindDatabase("A"), "B", 0);',
        "name that is taken",
    ),
    "write past a record": (LOCKED + 'DmWrite(data, 1, "abcd", 4);', "overrun a record"),
}


@pytest.fixture
def started(tmp_path):
    palms = []

    def start(body, **options):
        palms.append(PalmStandIn(build_tiny_program(body, tmp_path), **options))
        palms[-1].start()
        return palms[-1]

    yield start
    for palm in palms:
        palm.stop()


@pytest.fixture(scope="module")
def probe_program(tmp_path_factory):
    return build_probe(tmp_path_factory.mktemp("probe"))


@pytest.fixture
def probe(probe_program):
    with PalmStandIn(probe_program) as palm:
        palm.start()
        yield palm


def number_after_key(palm):
    palm.send(keys("x"))
    return int.from_bytes(palm.read_state(0, 4))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("app.number = 4; WinScreenMode(3, &app.number);", "left at a depth of 4"),
        (
            "RGBColorType red = {0, 255, 0, 0}; WinSetDrawWindow(WinGetDisplayWindow()); "
            "WinPalette(1, 240, 1, &red);",
            "palette is not left as it was found",
        ),
    ],
)
def test_the_screen_must_be_left_as_it_was_found(started, change, complaint):
    palm = started(f"FrmDeleteForm(app.form); {change} app.form = show(1000);", model=COLOUR)
    palm.send(keys("x"))
    with pytest.raises(Crash, match=complaint):
        palm.leave()


@pytest.mark.parametrize(("body", "complaint"), BROKEN_RULES.values(), ids=BROKEN_RULES)
def test_a_broken_rule_names_the_function(started, body, complaint):
    palm = started(body)
    with pytest.raises(Crash, match=f"{complaint}.* in culprit"):
        palm.send(keys("x"))
        palm.relaunch()
    assert not palm.running


def test_drawing_over_a_menu(started):
    palm = started('WinDrawChars("a", 1, 0, 50);')
    palm.send(keys("x"))
    with pytest.raises(Crash, match=r"drawing while a menu is open in culprit"):
        palm.open_menu()


def test_drawing_over_a_shortcut(started):
    palm = started("if (app.event.data[0] == 'n') FrmDrawForm(app.form);")
    with pytest.raises(Crash, match=r"before MenuEraseStatus in culprit"):
        palm.shortcut("n")


def test_a_program_that_does_not_stop(started):
    palm = started("for (;;) EvtGetEvent(&app.event, evtWaitForever);")
    palm.send(keys("x"))
    with pytest.raises(Crash, match=r"does not stop on appStopEvent in culprit"):
        palm.relaunch()


def test_other_launch_codes_have_no_globals(tmp_path):
    program = build_tiny_program("", tmp_path)
    database = read_database(program.path.read_bytes())
    test_and_branch, test_only = bytes.fromhex("4a50 6604"), bytes.fromhex("4a50 4e71")
    database.resources = [
        each._replace(data=each.data.replace(test_and_branch, test_only, 1))
        for each in database.resources
    ]
    careless = replace(program, path=tmp_path / "careless.prc")
    careless.path.write_bytes(write_database(database))
    with PalmStandIn(careless) as palm:
        palm.start()
        with pytest.raises(Crash, match=r"in palm_main"):
            palm.launch_with_code(1)


@pytest.mark.parametrize("register", ["d0", "d1", "d2", "a0", "a1"])
def test_a_call_spoils_scratch_registers(started, register):
    code = f"move.l #7,%%{register}; trap #15; .word 0xA211; move.l %%{register},%0"
    palm = started(f'__asm__ volatile("{code}" : "=m"(app.number) :: "d0","d1","d2","a0","a1");')
    assert number_after_key(palm) == 0xDEADBEEF


def test_the_stack_starts_dirty_and_the_globals_zeroed(started):
    palm = started('__asm__ volatile("move.l -900(%%sp),%0" : "=m"(app.number));')
    assert palm.read_state(0, 4) == bytes(4)
    assert number_after_key(palm) == 0xA5A5A5A5
    palm.relaunch()
    assert palm.read_state(0, 4) == bytes(4)


@pytest.mark.parametrize(("version", "when_off"), [(0x0100, 64), (0x0200, 0), (0x0300, 0)])
def test_game_sound_in_each_version(started, version, when_off):
    palm = started("app.number = system_game_volume();", version=version)
    assert number_after_key(palm) == 64
    palm.set_game_sound(False)
    assert number_after_key(palm) == when_off


def test_the_clock(started):
    palm = started("app.number = TimGetSeconds();")
    palm.seconds_at_start = 1000
    palm.wait(2.5)
    assert number_after_key(palm) == 1002


def test_a_power_cut_keeps_what_was_done(started):
    palm = started(SAVE)
    outcomes = []
    for calls in range(1, 11):
        palm.start()
        palm.set_storage_fault(StorageFault(cut_after_call=calls))
        palm.send(keys("x"))
        outcomes.append((palm.running, palm.storage_calls(), palm.files()["New"]))
        palm.relaunch()
    assert outcomes == [
        *((False, calls, b"") for calls in range(1, 6)),
        (False, 6, b"\xa5" * 4),
        *((False, calls, b"abcd") for calls in range(7, 10)),
        (True, 9, b"abcd"),
    ]


def test_one_call_fails(started):
    palm = started(SAVE)
    palm.set_storage_fault(StorageFault(fail_call=7))
    palm.send(keys("x"))
    assert palm.files() == {"New": b"\xa5" * 4}


def test_cycles_profile_and_stack(started):
    palm = started('__asm__ volatile("lea -600(%sp),%sp; nop; lea 600(%sp),%sp");')
    before = palm.cycles
    palm.record_profile()
    palm.watch("culprit")
    with pytest.raises(Crash, match="has not run"):
        _ = palm.reached_at
    palm.send(keys("x"))
    assert before < palm.reached_at < (between := palm.cycles)
    palm.send(keys("x"))
    assert palm.reached_at < between
    culprit = palm.program.symbols["culprit"].address
    assert [palm.profile[culprit + at] for at in (0, 4, 6, 10)] == [16, 8, 16, 32]
    assert palm.profile.total() == palm.cycles - before
    assert 600 < palm.stack_used < 700


def test_what_a_dialog_holds(probe):
    heap = probe.heap_used
    probe.send(keys("de") + tap(70, 120))
    assert probe.texts() == [(60, 15, "Probe")]
    assert probe.field_texts() == {1102: "Anne", 1103: ""}
    assert probe.control_values() == {1104: False, 1105: True}
    assert probe.heap_used - heap > 20 * 112


def test_a_dialog_that_saves_nothing_behind_it(probe):
    probe.saves_behind = False
    probe.send(keys("e") + tap(20, 145))
    assert "handler_redrew=03e8 frmUpdate(1000)/form" in Recorder(probe).take_log()


def test_idle_timeout(probe):
    assert probe.idle_timeout is None
    probe.send(keys("t"))
    assert probe.idle_timeout == 50


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        (lambda palm: palm.send(tap(50, 160)), "begin on the screen"),
        (lambda palm: palm.send(tap(50, 50) * 21), "at most 40 pen positions"),
        (lambda palm: palm.send(keys("x" * 51)), "50 keys"),
        (lambda palm: palm.choose_menu(99), "no item 99"),
        (lambda palm: palm.read_state(9229, 2), "state has 9230 bytes"),
        (lambda palm: palm.put_file("x" * 32, b""), "1 to 31 characters"),
    ],
)
def test_bad_input(probe, mistake, complaint):
    with pytest.raises(InputError, match=complaint):
        mistake(probe)


def test_a_second_stand_in_switches_off_the_first(probe, started):
    second = started("app.number = 5;")
    with pytest.raises(InputError, match="one at a time"):
        probe.send(keys("x"))
    probe.stop()
    assert number_after_key(second) == 5


def test_without_machine68k(probe_program, monkeypatch):
    monkeypatch.setitem(sys.modules, "machine68k", None)
    with pytest.raises(MissingTool, match="machine68k"):
        PalmStandIn(probe_program).start()
