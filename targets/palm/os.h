// The Palm OS calls that the games make. All exist in Palm OS 1.0, unless they say otherwise.
// Arguments that never vary are left out: the memory card is 0, and the sound channel the default.
#ifndef PALM_OS_H
#define PALM_OS_H

#include "trap.h"

typedef u16 Err;     // 0 is success
typedef u32 LocalID; // a database; 0 is none
typedef struct FormType FormType;
typedef struct Window *WinHandle;
typedef struct Chunk *MemHandle;
typedef struct OpenDatabase *DmOpenRef;

enum {
    nilEvent = 0, // the timeout passed
    penDownEvent = 1,
    penUpEvent = 2, // the stroke ended at data[2], data[3]; screenX, screenY are the pen now
    penMoveEvent = 3,
    keyDownEvent = 4, // data[0] is the character, data[1] the key code, data[2] the modifiers
    winEnterEvent = 5,
    winExitEvent = 6,
    ctlSelectEvent = 9, // data[0] is the control's id
    menuEvent = 21,     // data[0] is the item's id
    appStopEvent = 22,
    frmUpdateEvent = 26, // data[0] is the form's id
    keyUpEvent = 0x4000, // as keyDownEvent; only after one with willSendUpKeyMask
};

enum {
    vchrPageUp = 0x0B,
    vchrPageDown = 0x0C,
    vchrResetAutoOff = 0x12D, // Palm OS 5 sends it after each press of the five-way
    vchrRockerUp = 0x132,     // then down, left and right
    vchrRockerCenter = 0x136,
    vchrNavChange = 0x503, // the key code's low byte is what is held, its high byte what changed
    autoRepeatKeyMask = 0x0040,
    willSendUpKeyMask = 0x0800,
    navFtrCreator = 0x66776179, // 'fway'
    navFtrVersion = 0,
    sysFtrNumUIHardwareFlags = 27,
    sysFtrNumUIHardwareHas5Way = 1,
};

enum {
    evtWaitForever = -1,
    evtNoWait = 0,
    sysTicksPerSecond = 100,
    sndCmdFreqDurationAmp = 1,
    sndMaxAmp = 64,
    sysFtrCreator = 0x70737973, // 'psys'
    sysFtrNumROMVersion = 1,
    sysFtrNumWinVersion = 24,
    winScreenModeGet = 1,
    winScreenModeSet = 3,
    winScreenModeGetSupportedDepths = 4, // bit 0 for a depth of 1, and so on
    winPaletteGet = 0,
    winPaletteSet = 1,
    winPaletteSetToDefault = 2,
    winScreenDensity = 5,
    kDensityDouble = 144,
    prefGameSoundLevelV20 = 9, // 0 is on
    prefGameSoundVolume = 31,  // from 3.0; 0 is off
    dmModeReadOnly = 1,
    dmModeReadWrite = 3,
    dmHdrAttrBackup = 0x0008,
};

typedef struct {
    u16 eType;
    u8 penDown;
    u8 tapCount;
    s16 screenX, screenY; // from the active form's corner
    u16 data[8];
} EventType;

typedef struct {
    s16 x, y, width, height;
} RectangleType;

typedef struct {
    u8 cmd;
    u8 reserved;
    s32 param1; // hertz
    u16 param2; // milliseconds
    u16 param3; // amplitude
} SndCommandType;

// The rows follow it: most significant bit first, 1 is black. The rest is 0 in version 0.
typedef struct {
    s16 width, height;
    u16 rowBytes; // even
    u16 flags;
    u16 reserved[4];
} BitmapType;

typedef struct {
    u8 index, r, g, b;
} __attribute__((aligned(2))) RGBColorType;

typedef bool FormEventHandlerType(EventType *event);

// The program. start.S calls it for a normal launch only.
void palm_main(void);

// Events

SYSTEM_CALL void EvtGetEvent(EventType *event, s32 timeout) {
    TRAP(0xA11D, PUSH_LONG(timeout) PUSH_LONG(event), ARG(event), ARG(timeout));
}

SYSTEM_CALL bool SysHandleEvent(EventType *event) {
    return BOOL_TRAP(0xA0A9, PUSH_LONG(event), ARG(event));
}

SYSTEM_CALL bool MenuHandleEvent(void *menu, EventType *event, Err *error) {
    return BOOL_TRAP(0xA1BF, PUSH_LONG(error) PUSH_LONG(event) PUSH_LONG(menu), ARG(menu),
                     ARG(event), ARG(error));
}

SYSTEM_CALL void MenuEraseStatus(void *menu) {
    TRAP(0xA1C1, PUSH_LONG(menu), ARG(menu));
}

// Fatal before 3.5 if the form has no handler.
SYSTEM_CALL bool FrmDispatchEvent(EventType *event) {
    return BOOL_TRAP(0xA1A0, PUSH_LONG(event), ARG(event));
}

// Forms. An index is the object's place in the form's resource, from 0; it is not its id.

SYSTEM_CALL FormType *FrmInitForm(u16 id) {
    return POINTER_TRAP(0xA16F, PUSH_WORD(id), ARG(id));
}

SYSTEM_CALL void FrmSetEventHandler(FormType *form, FormEventHandlerType *handler) {
    TRAP(0xA19F, PUSH_LONG(handler) PUSH_LONG(form), ARG(form), ARG(handler));
}

SYSTEM_CALL void FrmSetActiveForm(FormType *form) {
    TRAP(0xA174, PUSH_LONG(form), ARG(form));
}

SYSTEM_CALL void FrmDrawForm(FormType *form) {
    TRAP(0xA171, PUSH_LONG(form), ARG(form));
}

SYSTEM_CALL void FrmEraseForm(FormType *form) {
    TRAP(0xA172, PUSH_LONG(form), ARG(form));
}

SYSTEM_CALL void FrmDeleteForm(FormType *form) {
    TRAP(0xA170, PUSH_LONG(form), ARG(form));
}

SYSTEM_CALL void *FrmGetObjectPtr(FormType *form, u16 index) {
    return POINTER_TRAP(0xA183, PUSH_WORD(index) PUSH_LONG(form), ARG(form), ARG(index));
}

SYSTEM_CALL void FrmSetFocus(FormType *form, u16 index) {
    TRAP(0xA179, PUSH_WORD(index) PUSH_LONG(form), ARG(form), ARG(index));
}

SYSTEM_CALL WinHandle FrmGetWindowHandle(FormType *form) {
    return POINTER_TRAP(0xA17C, PUSH_LONG(form), ARG(form));
}

SYSTEM_CALL void CtlSetValue(void *control, s16 value) {
    TRAP(0xA112, PUSH_WORD(value) PUSH_LONG(control), ARG(control), ARG(value));
}

SYSTEM_CALL bool FldInsert(void *field, const char *text, u16 length) {
    return BOOL_TRAP(0xA15D, PUSH_WORD(length) PUSH_LONG(text) PUSH_LONG(field), ARG(field),
                     ARG(text), ARG(length));
}

// NULL until the field has held some text.
SYSTEM_CALL const char *FldGetTextPtr(void *field) {
    return POINTER_TRAP(0xA139, PUSH_LONG(field), ARG(field));
}

// Drawing, from the active form's corner

// Changes only with a winEnterEvent: late when a menu opens, and early when a tap closes it.
SYSTEM_CALL WinHandle WinGetActiveWindow(void) {
    return POINTER_TRAP(0xA1FF, "");
}

SYSTEM_CALL void WinDrawBitmap(const void *bitmap, s16 x, s16 y) {
    TRAP(0xA226, PUSH_WORD(y) PUSH_WORD(x) PUSH_LONG(bitmap), ARG(bitmap), ARG(x), ARG(y));
}

SYSTEM_CALL void WinSetClip(const RectangleType *clip) {
    TRAP(0xA210, PUSH_LONG(clip), ARG(clip));
}

SYSTEM_CALL void WinResetClip(void) {
    TRAP(0xA211, "");
}

SYSTEM_CALL void WinDrawChars(const char *text, s16 length, s16 x, s16 y) {
    TRAP(0xA220, PUSH_WORD(y) PUSH_WORD(x) PUSH_WORD(length) PUSH_LONG(text), ARG(text),
         ARG(length), ARG(x), ARG(y));
}

// The screen

SYSTEM_CALL WinHandle WinGetDisplayWindow(void) {
    return POINTER_TRAP(0xA200, "");
}

SYSTEM_CALL void WinSetDrawWindow(WinHandle window) {
    TRAP(0xA1FD, PUSH_LONG(window), ARG(window));
}

// From Palm OS 3.0. A change of depth blanks the screen. The last argument, for colour, stays
// null: a colour device refuses to have it switched off, even for greys.
SYSTEM_CALL Err WinScreenMode(u8 operation, u32 *depth) {
    return TRAP(0xA33E, PUSH_NULLS(1) PUSH_LONG(depth) PUSH_NULLS(2) PUSH_BYTE(operation),
                BYTE_ARG(operation), ARG(depth));
}

// From Palm OS 3.5. Of the draw window; winPaletteGet writes to `colours`.
SYSTEM_CALL Err WinPalette(u8 operation, s16 first, u16 count, const RGBColorType *colours) {
    return TRAP(0xA39D, PUSH_LONG(colours) PUSH_WORD(count) PUSH_WORD(first) PUSH_BYTE(operation),
                BYTE_ARG(operation), ARG(first), ARG(count), ARG(colours));
}

// Only if sysFtrNumWinVersion is 4 or more. It shares its trap with others, which d2 tells apart.
SYSTEM_CALL Err WinScreenGetAttribute(u8 attribute, u32 *value) {
    return TRAP(0xA3EC, PUSH_LONG(value) PUSH_BYTE(attribute) "moveq #14,%%d2\n",
                BYTE_ARG(attribute), ARG(value));
}

// Memory and resources. NULL means that there is none.

// Less than 64 KB.
SYSTEM_CALL void *MemPtrNew(u32 size) {
    return POINTER_TRAP(0xA013, PUSH_LONG(size), ARG(size));
}

// MemChunkNew in the dynamic heap, for a fixed chunk of any size. From Palm OS 3.5.
SYSTEM_CALL void *MemChunkNewLarge(u32 size) {
    return POINTER_TRAP(0xA011, PUSH_WORD(flags) PUSH_LONG(size) PUSH_ZERO_WORD,
                        ARG(size), [flags] "n"(0x1200));
}

SYSTEM_CALL Err MemPtrFree(void *chunk) {
    return TRAP(0xA012, PUSH_LONG(chunk), ARG(chunk));
}

// From the database that was opened last, which is the program's own while no file is open.
SYSTEM_CALL MemHandle DmGet1Resource(u32 type, u16 id) {
    return POINTER_TRAP(0xA060, PUSH_WORD(id) PUSH_LONG(type), ARG(type), ARG(id));
}

SYSTEM_CALL Err DmReleaseResource(MemHandle resource) {
    return TRAP(0xA061, PUSH_LONG(resource), ARG(resource));
}

// Sound, time and settings

// Returns when the tone has ended.
SYSTEM_CALL Err SndDoCmd(const SndCommandType *command) {
    return TRAP(0xA233, PUSH_ZERO_WORD PUSH_LONG(command) PUSH_NULLS(1), ARG(command));
}

SYSTEM_CALL Err SysTaskDelay(s32 ticks) {
    return TRAP(0xA0A0, PUSH_LONG(ticks), ARG(ticks));
}

SYSTEM_CALL u32 TimGetTicks(void) {
    return TRAP(0xA0F7, "");
}

// Since 1904.
SYSTEM_CALL u32 TimGetSeconds(void) {
    return TRAP(0xA0F5, "");
}

SYSTEM_CALL Err FtrGet(u32 creator, u16 number, u32 *value) {
    return TRAP(0xA27B, PUSH_LONG(value) PUSH_WORD(number) PUSH_LONG(creator), ARG(creator),
                ARG(number), ARG(value));
}

// From Palm OS 2.0.
SYSTEM_CALL u32 PrefGetPreference(u8 choice) {
    return TRAP(0xA2D1, PUSH_BYTE(choice), BYTE_ARG(choice));
}

// Databases

SYSTEM_CALL LocalID DmFindDatabase(const char *name) {
    return TRAP(0xA045, PUSH_LONG(name) PUSH_ZERO_WORD, ARG(name));
}

SYSTEM_CALL Err DmCreateDatabase(const char *name, u32 creator, u32 type) {
    return TRAP(0xA041,
                PUSH_ZERO_WORD PUSH_LONG(type) PUSH_LONG(creator) PUSH_LONG(name) PUSH_ZERO_WORD,
                ARG(name), ARG(creator), ARG(type));
}

SYSTEM_CALL Err DmDeleteDatabase(LocalID id) {
    return TRAP(0xA042, PUSH_LONG(id) PUSH_ZERO_WORD, ARG(id));
}

SYSTEM_CALL Err DmDatabaseInfo(LocalID id, u16 *attributes) {
    return TRAP(0xA046,
                PUSH_NULLS(9) PUSH_LONG(attributes) PUSH_NULLS(1) PUSH_LONG(id) PUSH_ZERO_WORD,
                ARG(id), ARG(attributes));
}

// A null pointer leaves the name or the attributes as they are.
SYSTEM_CALL Err DmSetDatabaseInfo(LocalID id, const char *name, const u16 *attributes) {
    return TRAP(0xA047,
                PUSH_NULLS(9) PUSH_LONG(attributes) PUSH_LONG(name) PUSH_LONG(id) PUSH_ZERO_WORD,
                ARG(id), ARG(name), ARG(attributes));
}

SYSTEM_CALL DmOpenRef DmOpenDatabase(LocalID id, u16 mode) {
    return POINTER_TRAP(0xA049, PUSH_WORD(mode) PUSH_LONG(id) PUSH_ZERO_WORD, ARG(id), ARG(mode));
}

SYSTEM_CALL Err DmCloseDatabase(DmOpenRef database) {
    return TRAP(0xA04A, PUSH_LONG(database), ARG(database));
}

SYSTEM_CALL u16 DmNumRecords(DmOpenRef database) {
    return TRAP(0xA04F, PUSH_LONG(database), ARG(database));
}

// The new record is busy until DmReleaseRecord.
SYSTEM_CALL MemHandle DmNewRecord(DmOpenRef database, u16 *index, u32 size) {
    return POINTER_TRAP(0xA055, PUSH_LONG(size) PUSH_LONG(index) PUSH_LONG(database), ARG(database),
                        ARG(index), ARG(size));
}

SYSTEM_CALL MemHandle DmQueryRecord(DmOpenRef database, u16 index) {
    return POINTER_TRAP(0xA05B, PUSH_WORD(index) PUSH_LONG(database), ARG(database), ARG(index));
}

SYSTEM_CALL Err DmReleaseRecord(DmOpenRef database, u16 index, bool dirty) {
    return TRAP(0xA05E, PUSH_BYTE(dirty) PUSH_WORD(index) PUSH_LONG(database), ARG(database),
                ARG(index), BYTE_ARG(dirty));
}

SYSTEM_CALL Err DmWrite(void *record, u32 offset, const void *source, u32 size) {
    return TRAP(0xA076, PUSH_LONG(size) PUSH_LONG(source) PUSH_LONG(offset) PUSH_LONG(record),
                ARG(record), ARG(offset), ARG(source), ARG(size));
}

SYSTEM_CALL void *MemHandleLock(MemHandle handle) {
    return POINTER_TRAP(0xA021, PUSH_LONG(handle), ARG(handle));
}

SYSTEM_CALL Err MemHandleUnlock(MemHandle handle) {
    return TRAP(0xA022, PUSH_LONG(handle), ARG(handle));
}

SYSTEM_CALL u32 MemHandleSize(MemHandle handle) {
    return TRAP(0xA02D, PUSH_LONG(handle), ARG(handle));
}

// The amplitude, or 0 for silence.
// Palm OS 1.0 has no such preference, 2.0 has a switch, and later versions a volume.
static inline u16 system_game_volume(void) {
    u32 version = 0;
    FtrGet(sysFtrCreator, sysFtrNumROMVersion, &version);
    if (version < 0x02000000)
        return sndMaxAmp;
    if (version < 0x03000000)
        return (u8)PrefGetPreference(prefGameSoundLevelV20) ? 0 : sndMaxAmp;
    return PrefGetPreference(prefGameSoundVolume);
}

#endif
