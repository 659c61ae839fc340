// Makes the calls of os.h that palm_screen_probe.c does not, and logs what comes back, so that the
// stand-in can be held to real ROMs.
// emulator_tests/support/palm_probe.py holds its forms, its input, and the log's reader.
#include "os.h"

enum { MAIN_FORM = 1000, DIALOG = 1100, DIALOG_OK = 1101 };
enum { FIRST_FIELD_INDEX = 1, SECOND_FIELD_INDEX = 2, PUSH_BUTTON_INDEX = 3 };
enum { BY_PROGRAM, BY_SYSTEM, BY_MENU, BY_FORM };
enum { CREATOR = 0x47785072, DATA = 0x64617461, LOG_SIZE = 6000, ROW_BYTES = 20 };

typedef struct {
    u16 logged;
    char log[LOG_SIZE]; // lines of a name and hexadecimal numbers
    FormType *main_form, *dialog;
    s32 timeout;
    BitmapType bitmap;
    u8 rows[160][ROW_BYTES];
} Probe;

register u8 *globals_end __asm__("a5");
#define app (*(Probe *)(globals_end - sizeof(Probe)))
_Static_assert(sizeof(Probe) == 9230, "GLOBALS_SIZE in palm_probe.py");

#include "palm_log.h"

static FormType *front_form(void) {
    return app.dialog ? app.dialog : app.main_form;
}

static void draw(s16 x, s16 y, s16 width, s16 height, u8 seed) {
    for (int row = 0; row < 160; row++)
        for (int column = 0; column < ROW_BYTES; column++)
            app.rows[row][column] = seed + row * 7 + column * 29;
    RectangleType clip = {x, y, width, height};
    WinSetClip(&clip);
    WinDrawBitmap(&app.bitmap, 0, 0);
    WinResetClip();
}

static bool redraw_on_update(EventType *event) {
    if (event->eType != frmUpdateEvent)
        return false;
    FrmDrawForm(front_form());
    note("handler_redrew", event->data[0]);
    return true;
}

static FormType *open_form(u16 id) {
    FormType *form = FrmInitForm(id);
    FrmSetActiveForm(form);
    FrmSetEventHandler(form, redraw_on_update);
    return form;
}

static void note_field(u16 index) {
    const char *text = FldGetTextPtr(FrmGetObjectPtr(app.dialog, index));
    put_text(text ? "field '" : "field null");
    if (text) {
        put_text(text);
        put('\'');
    }
    put('\n');
}

static void open_dialog(bool filled, bool early) {
    app.dialog = open_form(DIALOG);
    if (early) {
        note("insert", FldInsert(FrmGetObjectPtr(app.dialog, SECOND_FIELD_INDEX), "42", 2));
        FrmSetFocus(app.dialog, SECOND_FIELD_INDEX);
    }
    CtlSetValue(FrmGetObjectPtr(app.dialog, PUSH_BUTTON_INDEX), 1);
    FrmDrawForm(app.dialog);
    WinDrawChars("Probe", 5, 60, 15);
    if (filled) {
        void *second = FrmGetObjectPtr(app.dialog, SECOND_FIELD_INDEX);
        note("insert", FldInsert(FrmGetObjectPtr(app.dialog, FIRST_FIELD_INDEX), "Ann", 3));
        note("insert_nothing", FldInsert(second, "", 0));
        note_field(SECOND_FIELD_INDEX);
        note("insert_too_much", FldInsert(second, "1234567", 7));
        FrmSetFocus(app.dialog, FIRST_FIELD_INDEX);
    }
}

static void close_dialog(void) {
    note_field(FIRST_FIELD_INDEX);
    note_field(SECOND_FIELD_INDEX);
    FrmEraseForm(app.dialog);
    FrmDeleteForm(app.dialog);
    app.dialog = 0;
    FrmSetActiveForm(app.main_form);
}

static void note_attributes(LocalID id) {
    u16 attributes = 0;
    note("info", DmDatabaseInfo(id, &attributes));
    note("attributes", attributes);
}

static bool add_record(DmOpenRef database, const void *data, u16 size) {
    u16 index = 0xFFFF;
    MemHandle record = DmNewRecord(database, &index, size);
    if (!record)
        return false;
    Err error = DmWrite(MemHandleLock(record), 0, data, size);
    error |= MemHandleUnlock(record);
    return (error | DmReleaseRecord(database, index, true) | index) == 0;
}

static void read_record(LocalID id) {
    DmOpenRef database = DmOpenDatabase(id, dmModeReadOnly);
    note("records", DmNumRecords(database));
    note("query_beyond", DmQueryRecord(database, 1) != 0);
    MemHandle record = DmQueryRecord(database, 0);
    if (record) {
        note("size", MemHandleSize(record));
        note("first_byte", *(u8 *)MemHandleLock(record));
        note("unlock", MemHandleUnlock(record));
    }
    note("close", DmCloseDatabase(database));
}

static void try_databases(void) {
    u16 backup = dmHdrAttrBackup;
    note("find_missing", DmFindDatabase("Probe A") != 0);
    note("create", DmCreateDatabase("Probe A", CREATOR, DATA));
    note("create_again", DmCreateDatabase("Probe A", CREATOR, DATA));
    note("find_other_case", DmFindDatabase("PROBE A") != 0);
    LocalID id = DmFindDatabase("Probe A");
    note_attributes(id);
    read_record(id);
    DmOpenRef database = DmOpenDatabase(id, dmModeReadWrite);
    note_attributes(id);
    note("open_twice", DmOpenDatabase(id, dmModeReadWrite) != 0);
    note("delete_open", DmDeleteDatabase(id));
    note("add_record", add_record(database, "seven..", 7));
    note("close", DmCloseDatabase(database));
    note_attributes(id);
    note("set_backup", DmSetDatabaseInfo(id, 0, &backup));
    note_attributes(id);
    note("rename", DmSetDatabaseInfo(id, "Probe B", 0));
    note("find_old_name", DmFindDatabase("Probe A") != 0);
    note("same_id", DmFindDatabase("Probe B") == id);
    read_record(id);
    read_record(DmFindDatabase("Probe given"));
    note("delete", DmDeleteDatabase(DmFindDatabase("Probe given")));
}

static void try_full_store(void) {
    note("create", DmCreateDatabase("Probe C", CREATOR, DATA));
    LocalID id = DmFindDatabase("Probe B");
    DmOpenRef database = DmOpenDatabase(id, dmModeReadWrite);
    note("add_record", add_record(database, app.rows, 200));
    note("close", DmCloseDatabase(database));
    note("rename", DmSetDatabaseInfo(id, "Probe D", 0));
    read_record(id);
}

static void try_sound_and_time(void) {
    u32 version = 0, nothing;
    note("feature", FtrGet(sysFtrCreator, sysFtrNumROMVersion, &version));
    note("version", version >> 16 & 0xFFF0);
    note("missing_feature", FtrGet(CREATOR, 1, &nothing));
    note("game_sound", system_game_volume());
    if (version >= 0x03000000) {
        note("sound_switch", PrefGetPreference(prefGameSoundLevelV20));
        note("sound_volume", PrefGetPreference(prefGameSoundVolume));
    }
    u32 seconds = TimGetSeconds(), ticks = TimGetTicks();
    SndCommandType tone = {sndCmdFreqDurationAmp, 0, 880, 200, sndMaxAmp};
    note("tone", SndDoCmd(&tone));
    note("tenths_of_tone", (TimGetTicks() - ticks + 5) / 10);
    ticks = TimGetTicks();
    note("delay", SysTaskDelay(150));
    note("tenths_of_delay", (TimGetTicks() - ticks + 5) / 10);
    note("seconds_passed", TimGetSeconds() - seconds - 1 <= 1);
}

static void obey(u16 key) {
    if (key == 'd' || key == 'e' || key == 'i')
        open_dialog(key == 'd', key == 'i');
    else if (key == 'b')
        try_databases();
    else if (key == 'f')
        try_full_store();
    else if (key == 's')
        try_sound_and_time();
    else if (key == 'w')
        draw(13, 37, 101, 45, 90);
    else if (key == 't')
        app.timeout = 50;
    else if (key == 'u')
        app.timeout = evtWaitForever;
}

static u16 dispatch(EventType *event) {
    Err error;
    if (SysHandleEvent(event))
        return BY_SYSTEM;
    if (MenuHandleEvent(0, event, &error))
        return BY_MENU;
    return FrmDispatchEvent(event) ? BY_FORM : BY_PROGRAM;
}

static void note_event(const EventType *event, u16 taker) {
    put_text("event");
    put_number(event->eType);
    put_number(taker);
    put_number(WinGetActiveWindow() == FrmGetWindowHandle(front_form()));
    put_number(event->screenX);
    put_number(event->screenY);
    put_number(event->penDown);
    put_number(event->data[0]);
    put_number(event->data[2]);
    put_number(event->data[3]);
    put('\n');
}

// The globals go when the program does, so its last lines are stored.
static void store_log(void) {
    u16 backup = dmHdrAttrBackup;
    if (DmCreateDatabase("Probe log", CREATOR, DATA))
        return;
    LocalID id = DmFindDatabase("Probe log");
    DmSetDatabaseInfo(id, 0, &backup);
    DmOpenRef database = DmOpenDatabase(id, dmModeReadWrite);
    add_record(database, app.log, app.logged);
    DmCloseDatabase(database);
}

void palm_main(void) {
    app.timeout = evtWaitForever;
    app.bitmap.width = app.bitmap.height = 160;
    app.bitmap.rowBytes = ROW_BYTES;
    app.main_form = open_form(MAIN_FORM);
    FrmDrawForm(app.main_form);
    draw(0, 16, 160, 120, 0);
    EventType event;
    do {
        EvtGetEvent(&event, app.timeout);
        u16 taker = dispatch(&event);
        note_event(&event, taker);
        if (event.eType == menuEvent)
            MenuEraseStatus(0);
        if (event.eType == keyDownEvent && taker == BY_PROGRAM && !app.dialog)
            obey(event.data[0]);
        if (event.eType == ctlSelectEvent && event.data[0] == DIALOG_OK)
            close_dialog();
    } while (event.eType != appStopEvent);
    if (app.dialog)
        close_dialog();
    FrmEraseForm(app.main_form);
    FrmDeleteForm(app.main_form);
    store_log();
}
