"""Builds small Palm programs for the tests of the two Palm emulators."""

from PIL import Image

from gemhex.core.geometry import Rect
from gemhex_tools.formats import palm_ui as ui
from gemhex_tools.formats.palm_bitmap import write_bitmap
from gemhex_tools.formats.palm_database import Resource
from gemhex_tools.paths import TARGETS
from gemhex_tools.program import Program
from gemhex_tools.toolchain.compiler import link_program
from gemhex_tools.toolchain.executables import prc_file

MAIN_FORM = ui.Form(
    1000,
    Rect(0, 0, 160, 160),
    False,
    [ui.Title("Probe"), ui.Button(1001, Rect(20, 142, 40, 12), "Guess")],
    menu_id=1000,
)
DIALOG = ui.Form(
    1100,
    Rect(2, 50, 156, 108),
    True,
    [
        ui.Title("Dialog"),
        ui.Field(1102, Rect(40, 30, 60, 12), 12),
        ui.Field(1103, Rect(40, 46, 60, 12), 5),
        ui.PushButton(1104, Rect(40, 66, 20, 12), "3", 1),
        ui.PushButton(1105, Rect(61, 66, 20, 12), "4", 1),
        ui.Button(1101, Rect(6, 90, 36, 12), "OK"),
        ui.Label(1106, 4, 30, "Name:", 1),
        ui.FormBitmap(120, 30, 1200),
        ui.GraffitiShift(142, 94),
    ],
    default_button=1101,
)
PICTURE = write_bitmap(Image.linear_gradient("L").resize((21, 9)).convert("1"))
MENU = ui.MenuBar(
    [
        ui.PullDown(
            "Game",
            Rect(4, 0, 36, 12),
            Rect(6, 14, 90, 27),
            [ui.MenuItem(10, "New", "N"), ui.MenuItem(11, "-"), ui.MenuItem(12, "Give Up", "G")],
        ),
        ui.PullDown("Help", Rect(40, 0, 32, 12), Rect(42, 14, 70, 11), [ui.MenuItem(20, "About")]),
    ]
)


def build_program(source, globals_size, folder, picture=PICTURE):
    palm = TARGETS / "palm"
    linked = link_program("palm", [palm / "start.S", source], [palm], folder)
    resources = [
        Resource("tFRM", MAIN_FORM.id, ui.write_form(MAIN_FORM)),
        Resource("tFRM", DIALOG.id, ui.write_form(DIALOG)),
        Resource("MBAR", 1000, ui.write_menu(MENU)),
        Resource("Tbmp", 1200, picture),
    ]
    path = folder / "probe.prc"
    path.write_bytes(prc_file(linked, "Probe", "GxPr", globals_size, resources))
    return Program(path, linked.elf, linked.symbols)


TINY_PROGRAM = """
#include "os.h"

typedef struct {
    u32 number;
    FormType *form;
    EventType event;
} State;
register u8 *globals_end __asm__("a5");
#define app (*(State *)(globals_end - sizeof(State)))
#define CREATOR 0x47785072
#define DATA 0x64617461

static inline DmOpenRef new_database(void) {
    u16 backup = dmHdrAttrBackup;
    DmCreateDatabase("New", CREATOR, DATA);
    DmSetDatabaseInfo(DmFindDatabase("New"), 0, &backup);
    return DmOpenDatabase(DmFindDatabase("New"), dmModeReadWrite);
}

static inline MemHandle new_record(DmOpenRef database) {
    u16 index = 0;
    return DmNewRecord(database, &index, 4);
}

static bool handle_nothing(EventType *event) {
    (void)event;
    return false;
}

static inline FormType *show(u16 id) {
    FormType *form = FrmInitForm(id);
    FrmSetActiveForm(form);
    FrmSetEventHandler(form, handle_nothing);
    FrmDrawForm(form);
    return form;
}

DEFINITIONS

__attribute__((noipa)) void culprit(void) {
    BODY
}

void palm_main(void) {
    Err error;
    app.form = show(1000);
    do {
        EvtGetEvent(&app.event, evtWaitForever);
        if (!MenuHandleEvent(0, &app.event, &error))
            FrmDispatchEvent(&app.event);
        if (app.event.eType == keyDownEvent)
            culprit();
    } while (app.event.eType != appStopEvent);
    FrmDeleteForm(app.form);
}
"""
TINY_GLOBALS_SIZE = 32


def build_tiny_program(body, folder, definitions=""):
    """Shows the main form, and runs `body` as the function `culprit` after each key."""
    source = folder / "tiny.c"
    source.write_text(TINY_PROGRAM.replace("DEFINITIONS", definitions).replace("BODY", body))
    return build_program(source, TINY_GLOBALS_SIZE, folder)
