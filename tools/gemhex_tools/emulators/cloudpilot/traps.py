"""The numbers of the Palm OS calls that the driver makes or watches."""

from enum import IntEnum


class Trap(IntEnum):
    BmpGetBits = 0xA376
    DmCloseDatabase = 0xA04A
    DmCreateDatabase = 0xA041
    DmDatabaseInfo = 0xA046
    DmDeleteDatabase = 0xA042
    DmFindDatabase = 0xA045
    DmGetNextDatabaseByTypeCreator = 0xA078
    DmNewRecord = 0xA055
    DmNumRecords = 0xA04F
    DmOpenDatabase = 0xA049
    DmQueryRecord = 0xA05B
    DmReleaseRecord = 0xA05E
    DmSetDatabaseInfo = 0xA047
    DmWrite = 0xA076
    EvtEnqueueKey = 0xA12D
    EvtEnqueuePenPoint = 0xA126
    EvtGetPen = 0xA11E
    EvtWakeup = 0xA12F
    FntCharWidth = 0xA16A
    FntSetFont = 0xA164
    FrmGetActiveForm = 0xA173
    FrmGetActiveFormID = 0xA175
    FtrGet = 0xA27B
    HwrIRQ6Handler = 0xA256
    InsPtEnable = 0xA1AB
    InsPtEnabled = 0xA1AC
    MemHandleLock = 0xA021
    MemHandleSize = 0xA02D
    MemHandleUnlock = 0xA022
    PenScreenToRaw = 0xA273
    PrefSetPreference = 0xA2D2
    SndDoCmd = 0xA233
    SysAppExit = 0xA090
    SysAppLaunch = 0xA08E
    SysAppStartup = 0xA08F
    SysEvGroupWait = 0xA2CB
    SysFatalAlert = 0xA0AD
    SysTaskDelay = 0xA0A0
    SysUIAppSwitch = 0xA0A7
    TimGetTicks = 0xA0F7
    WinGetActiveWindow = 0xA1FF
    WinGetBitmap = 0xA3A2
    WinGetDisplayWindow = 0xA200
