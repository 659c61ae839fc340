"""The numbers of the Palm OS calls that are imitated, made or watched, and of their arguments."""

from enum import IntEnum

TICKS_PER_SECOND = 100
READ_ONLY, READ_WRITE = 1, 3
DATA_TYPE = b"data"
GAME_SOUND_SWITCH, GAME_SOUND_VOLUME = 9, 31  # preferences, from Palm OS 2.0 and 3.0
FULL_VOLUME = 64
ROM_VERSION_CREATOR, ROM_VERSION_FEATURE = b"psys", 1
MENU_KEY, COMMAND_KEY, COMMAND_MODIFIER = 0x105, 0x106, 0x0008
WINDOWS_VERSION_FEATURE = 24  # of the same creator; from 4 on, there is HighDensityDispatch
GET_ATTRIBUTE, DENSITY_ATTRIBUTE = 14, 5  # that call's selector, and its argument
LARGE_FIXED_CHUNK = 0x1200


class ScreenMode(IntEnum):
    GET = 1
    SET = 3
    GET_DEPTHS = 4


class PaletteCall(IntEnum):
    GET = 0
    SET = 1
    SET_TO_DEFAULT = 2


class Trap(IntEnum):
    BmpGetBits = 0xA376
    CtlSetValue = 0xA112
    DmCloseDatabase = 0xA04A
    DmCreateDatabase = 0xA041
    DmDatabaseInfo = 0xA046
    DmDeleteDatabase = 0xA042
    DmFindDatabase = 0xA045
    DmGet1Resource = 0xA060
    DmGetNextDatabaseByTypeCreator = 0xA078
    DmNewRecord = 0xA055
    DmNumRecords = 0xA04F
    DmOpenDatabase = 0xA049
    DmQueryRecord = 0xA05B
    DmReleaseRecord = 0xA05E
    DmReleaseResource = 0xA061
    DmSetDatabaseInfo = 0xA047
    DmWrite = 0xA076
    EvtEnqueueKey = 0xA12D
    EvtEnqueuePenPoint = 0xA126
    EvtGetEvent = 0xA11D
    EvtGetPen = 0xA11E
    EvtWakeup = 0xA12F
    FldGetTextPtr = 0xA139
    FldInsert = 0xA15D
    FntCharWidth = 0xA16A
    FntSetFont = 0xA164
    FrmDeleteForm = 0xA170
    FrmDispatchEvent = 0xA1A0
    FrmDrawForm = 0xA171
    FrmEraseForm = 0xA172
    FrmGetActiveForm = 0xA173
    FrmGetActiveFormID = 0xA175
    FrmGetObjectPtr = 0xA183
    FrmGetWindowHandle = 0xA17C
    FrmInitForm = 0xA16F
    FrmSetActiveForm = 0xA174
    FrmSetEventHandler = 0xA19F
    FrmSetFocus = 0xA179
    FtrGet = 0xA27B
    FtrSet = 0xA27C
    FtrUnregister = 0xA27A
    HighDensityDispatch = 0xA3EC
    HwrIRQ6Handler = 0xA256
    InsPtEnable = 0xA1AB
    InsPtEnabled = 0xA1AC
    MemChunkFree = 0xA012
    MemChunkNew = 0xA011
    MemHandleLock = 0xA021
    MemHandleSize = 0xA02D
    MemHandleUnlock = 0xA022
    MemPtrNew = 0xA013
    MenuEraseStatus = 0xA1C1
    MenuHandleEvent = 0xA1BF
    PenScreenToRaw = 0xA273
    PrefGetPreference = 0xA2D1
    PrefSetPreference = 0xA2D2
    SndDoCmd = 0xA233
    SysAppExit = 0xA090
    SysAppLaunch = 0xA08E
    SysAppStartup = 0xA08F
    SysEvGroupWait = 0xA2CB
    SysFatalAlert = 0xA0AD
    SysHandleEvent = 0xA0A9
    SysTaskDelay = 0xA0A0
    SysUIAppSwitch = 0xA0A7
    TimGetSeconds = 0xA0F5
    TimGetTicks = 0xA0F7
    WinDrawBitmap = 0xA226
    WinDrawChars = 0xA220
    WinGetActiveWindow = 0xA1FF
    WinGetBitmap = 0xA3A2
    WinGetDisplayWindow = 0xA200
    WinPalette = 0xA39D
    WinResetClip = 0xA211
    WinScreenMode = 0xA33E
    WinSetClip = 0xA210
    WinSetDrawWindow = 0xA1FD
