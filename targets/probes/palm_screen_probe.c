// Makes the calls of os.h for depth, palette, density, memory and resources, and logs what comes
// back. emulator_tests/support/palm_screen_probe.py drives it.
#include "os.h"

enum { MAIN_FORM = 1000, DIALOG = 1100, BITMAP_TYPE = 0x54626D70, PICTURE = 1200 };
enum { LOG_SIZE = 1000, EDGE = 32, FIRST_SPARE_COLOUR = 231 };

typedef struct {
    u16 logged;
    char log[LOG_SIZE];
    FormType *form, *dialog;
    u32 found_depth;
    u16 bitmap[12 + EDGE * EDGE / 2];
} Probe;

register u8 *globals_end __asm__("a5");
#define app (*(Probe *)(globals_end - sizeof(Probe)))
_Static_assert(sizeof(Probe) == 2062, "GLOBALS_SIZE in palm_screen_probe.py");

#include "palm_log.h"

static bool handle_nothing(EventType *event) {
    (void)event;
    return false;
}

static FormType *show(u16 id) {
    FormType *form = FrmInitForm(id);
    FrmSetActiveForm(form);
    FrmSetEventHandler(form, handle_nothing);
    FrmDrawForm(form);
    return form;
}

static void hide(FormType *form) {
    FrmEraseForm(form);
    FrmDeleteForm(form);
}

static u32 feature(u16 number) {
    u32 value = 0;
    return FtrGet(sysFtrCreator, number, &value) ? 0 : value;
}

static u32 depth_now(void) {
    u32 depth = 0;
    WinScreenMode(winScreenModeGet, &depth);
    return depth;
}

static u32 density(void) {
    u32 value = kDensityDouble / 2;
    if (feature(sysFtrNumWinVersion) >= 4)
        WinScreenGetAttribute(winScreenDensity, &value);
    return value;
}

static void ask(void) {
    u32 depths = 0;
    note("windows_version", feature(sysFtrNumWinVersion));
    note("get_depths", WinScreenMode(winScreenModeGetSupportedDepths, &depths));
    note("depths", depths);
    note("depth", depth_now());
    note("density", density());
}

static void note_chunk(const char *name, u8 *chunk, u32 size) {
    note(name, chunk != NULL);
    if (chunk) {
        chunk[0] = chunk[size - 1] = 1;
        note("free", MemPtrFree(chunk));
    }
}

static void try_memory(void) {
    note_chunk("largest_pointer", MemPtrNew(65000), 65000);
    note_chunk("pointer_too_large", MemPtrNew(70000), 70000);
    if (feature(sysFtrNumROMVersion) >= 0x03500000) {
        note_chunk("large_chunk", MemChunkNewLarge(70000), 70000);
        note_chunk("chunk_too_large", MemChunkNewLarge(8000000), 8000000);
    }
    note("missing_resource", DmGet1Resource(BITMAP_TYPE, PICTURE + 1) != NULL);
    MemHandle resource = DmGet1Resource(BITMAP_TYPE, PICTURE);
    note("first_word", *(u16 *)MemHandleLock(resource));
    note("unlock", MemHandleUnlock(resource));
    note("release", DmReleaseResource(resource));
}

// A canvas as the games make it, with every value that a pixel can have, and clipped at odd places.
static void draw(void) {
    u16 depth = depth_now(), *at = app.bitmap;
    bool doubled = depth == 8 && density() == kDensityDouble;
    if (depth != 4 && depth != 8)
        return;
    *at++ = EDGE, *at++ = EDGE, *at++ = EDGE * depth / 8, *at++ = 0;
    *at++ = depth << 8 | (doubled ? 3 : 2);
    *at++ = doubled ? 0x1800 : 0;
    *at++ = doubled ? 0x00FF : 0;
    *at++ = doubled ? kDensityDouble : 0;
    for (u16 word = 0; doubled && word < 4; word++)
        *at++ = 0;
    for (u16 byte = 0; byte < EDGE * EDGE; byte++)
        ((u8 *)at)[byte] = byte + (byte >> 8);
    WinDrawBitmap(app.bitmap, 10, 20);
    RectangleType clip = {53, 23, 9, 11};
    WinSetClip(&clip);
    WinDrawBitmap(app.bitmap, 50, 20);
    WinResetClip();
}

static void set_depth(u32 depth) {
    note("set", WinScreenMode(winScreenModeSet, &depth));
    note("depth", depth_now());
}

static void note_colour(u16 index) {
    RGBColorType colour;
    note("get_colour", WinPalette(winPaletteGet, index, 1, &colour));
    note("red_green", colour.r << 8 | colour.g);
    note("blue", colour.b);
}

static void set_palette(u8 operation) {
    static const RGBColorType colours[] = {{0, 0x10, 0x20, 0x39}, {0, 0xF7, 0xE3, 0xD6}};
    if (depth_now() != 8)
        return;
    WinSetDrawWindow(WinGetDisplayWindow());
    if (operation == winPaletteSet)
        note("set_colours", WinPalette(operation, FIRST_SPARE_COLOUR, 2, colours));
    else
        note("default_colours", WinPalette(operation, 0, 0, NULL));
    note_colour(FIRST_SPARE_COLOUR + 1);
}

static void change_screen(u16 key) {
    hide(app.form);
    if (key == 'p')
        set_palette(winPaletteSet);
    else if (key == 'q')
        set_palette(winPaletteSetToDefault);
    else
        set_depth(key == 'r' ? app.found_depth : key & 15u);
    app.form = show(MAIN_FORM);
    draw();
}

static void obey(u16 key) {
    if (key == 'a') {
        ask();
    } else if (key == 'm') {
        try_memory();
    } else if (key == 'd') {
        app.dialog = show(DIALOG);
    } else if (key == 'c') {
        hide(app.dialog);
        FrmSetActiveForm(app.form);
    } else {
        change_screen(key);
    }
}

void palm_main(void) {
    EventType event;
    app.found_depth = depth_now();
    app.form = show(MAIN_FORM);
    do {
        EvtGetEvent(&event, evtWaitForever);
        if (!SysHandleEvent(&event) && event.eType == keyDownEvent)
            obey(event.data[0]);
    } while (event.eType != appStopEvent);
    hide(app.form);
}
