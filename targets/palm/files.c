/* A file is a database with one record. It has the game's creator, so that it is deleted with the
   game, and the backup bit, so that HotSync copies it. */
#include "lib/runtime.h"
#include "os.h"
#include "shell/platform.h"

#define DATA_TYPE 0x64617461 /* data */
enum { HOLDS_RESOURCES = 0x0001 };

s16 file_read(const char *name, void *data, u16 room) {
    LocalID id = DmFindDatabase(name);
    u16 attributes;
    if (!id)
        return FILE_MISSING;
    if (DmDatabaseInfo(id, &attributes))
        return FILE_FAILED;
    if (attributes & HOLDS_RESOURCES)
        return 0; /* someone else's; asking it for a record would be fatal */
    DmOpenRef database = DmOpenDatabase(id, dmModeReadOnly);
    if (!database)
        return FILE_FAILED;
    s16 length = 0;
    if (DmNumRecords(database)) {
        MemHandle record = DmQueryRecord(database, 0);
        length = FILE_FAILED;
        if (record) {
            u32 size = MemHandleSize(record);
            length = size < room ? size : room;
            memcpy(data, MemHandleLock(record), length);
            MemHandleUnlock(record);
        }
    }
    DmCloseDatabase(database);
    return length;
}

s16 file_delete(const char *name) {
    LocalID id = DmFindDatabase(name);
    return id && !DmDeleteDatabase(id) ? 0 : FILE_FAILED;
}

bool file_write(const char *name, const void *data, u16 size) {
    u16 attributes = dmHdrAttrBackup, index = 0;
    file_delete(name);
    if (DmCreateDatabase(name, CREATOR, DATA_TYPE))
        return false;
    LocalID id = DmFindDatabase(name);
    if (!id || DmSetDatabaseInfo(id, NULL, &attributes))
        return false;
    DmOpenRef database = DmOpenDatabase(id, dmModeReadWrite);
    if (!database)
        return false;
    MemHandle record = DmNewRecord(database, &index, size);
    bool written = false;
    if (record) {
        written = !DmWrite(MemHandleLock(record), 0, data, size);
        MemHandleUnlock(record);
        DmReleaseRecord(database, index, true);
    }
    return !DmCloseDatabase(database) && written;
}

bool file_rename(const char *from, const char *to) {
    LocalID id = DmFindDatabase(from);
    return id && !DmSetDatabaseInfo(id, to, NULL);
}
