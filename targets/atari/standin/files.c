/* File calls: Hatari does the work on a host folder. This makes them answer as a floppy does,
   keeps track of handles, and injects the faults that the driver asks for. */
#include "standin.h"

enum { FCREATE = 0x3c, FOPEN, FCLOSE, FREAD, FWRITE, FDELETE, FRENAME = 0x56 };
enum { FIRST_HANDLE = 6, ATTRIBUTE_READ_ONLY = 0x01 };

typedef struct {
    s16 host_handle;
    s16 mode;
} OpenFile;

static OpenFile open_files[MAX_OPEN_FILES];

s32 unguarded_disk(s32 error_and_drive) {
    (void)error_and_drive;
    refuse("a disk error without a handler on vector 0x101 opens an alert", 0);
}

static s32 write_protected(void) {
    CRITICAL_ERROR_VECTOR(TOS_WRITE_PROTECTED * 0x10000);
    return TOS_WRITE_PROTECTED;
}

static const char *name_at(Arguments arguments) {
    return owned(long_at(arguments), 1);
}

static bool exists(const char *name) {
    s32 handle = Fopen(name, OPEN_READ);
    if (handle >= 0)
        Fclose(handle);
    return handle >= 0;
}

static s32 keep_open(s32 host_handle, s16 mode) {
    if (host_handle < 0)
        return host_handle;
    for (int slot = 0; slot < MAX_OPEN_FILES; slot++) {
        if (!control.opened_by[slot]) {
            control.opened_by[slot] = control.caller;
            open_files[slot] = (OpenFile){host_handle, mode};
            return FIRST_HANDLE + slot;
        }
    }
    refuse("too many open files", MAX_OPEN_FILES);
}

static const OpenFile *file_of(u16 handle) {
    u16 slot = handle - FIRST_HANDLE;
    if (slot >= MAX_OPEN_FILES || !control.opened_by[slot])
        refuse("a file handle that is not open", handle);
    return &open_files[slot];
}

static s32 create_file(const char *name, s16 attributes, bool fail) {
    if (control.refuse_writes)
        return write_protected();
    return fail ? TOS_WRITE_FAULT : keep_open(Fcreate(name, attributes), OPEN_WRITE);
}

static s32 open_file(const char *name, u16 mode, bool fail) {
    if (mode > OPEN_READ_WRITE)
        refuse("unknown Fopen mode", mode);
    return fail ? TOS_READ_FAULT : keep_open(Fopen(name, mode), mode);
}

static s32 close_file(u16 handle, bool fail) {
    s32 result = Fclose(file_of(handle)->host_handle);
    control.opened_by[handle - FIRST_HANDLE] = 0;
    return fail ? TOS_WRITE_FAULT : result;
}

static s32 read_file(u16 handle, u32 count, u32 address, bool fail) {
    const OpenFile *file = file_of(handle);
    void *buffer = owned(address, count);
    if (file->mode == OPEN_WRITE)
        refuse("Fread on a handle for writing", handle);
    return fail ? TOS_READ_FAULT : Fread(file->host_handle, count, buffer);
}

static s32 write_file(u16 handle, u32 count, u32 address, bool fail) {
    const OpenFile *file = file_of(handle);
    const void *buffer = owned(address, count);
    if (file->mode == OPEN_READ)
        refuse("Fwrite on a handle for reading", handle);
    if (control.refuse_writes)
        return write_protected();
    /* A full disk gives no error, only a short count. */
    return Fwrite(file->host_handle, fail ? count / 2 : count, buffer);
}

static inline s32 Fattrib(const char *name, s16 set, s16 attributes) {
    return TOS_CALL(GEMDOS, 0x43, PUSH_WORD(3) PUSH_WORD(2) PUSH_LONG(1), 8, "ri"(name), "ri"(set),
                    "ri"(attributes));
}

static s32 delete_file(const char *name, bool fail) {
    if (fail)
        return TOS_WRITE_FAULT;
    if (!exists(name))
        return TOS_FILE_NOT_FOUND;
    if (Fattrib(name, 0, 0) & ATTRIBUTE_READ_ONLY)
        return TOS_ACCESS_DENIED;
    return control.refuse_writes ? write_protected() : Fdelete(name);
}

static s32 rename_file(const char *old_name, const char *new_name, bool fail) {
    if (fail)
        return TOS_WRITE_FAULT;
    if (exists(new_name))
        return TOS_ACCESS_DENIED;
    if (!exists(old_name))
        return TOS_FILE_NOT_FOUND;
    return control.refuse_writes ? write_protected() : Frename(0, old_name, new_name);
}

static s32 perform(u16 number, Arguments arguments, bool fail) {
    switch (number) {
    case FCREATE:
        return create_file(name_at(arguments), arguments[2], fail);
    case FOPEN:
        return open_file(name_at(arguments), arguments[2], fail);
    case FCLOSE:
        return close_file(arguments[0], fail);
    case FREAD:
        return read_file(arguments[0], long_at(arguments + 1), long_at(arguments + 3), fail);
    case FWRITE:
        return write_file(arguments[0], long_at(arguments + 1), long_at(arguments + 3), fail);
    case FDELETE:
        return delete_file(name_at(arguments), fail);
    default:
        return rename_file(name_at(arguments + 1), name_at(arguments + 3), fail);
    }
}

s32 file_call(u16 number, Arguments arguments) {
    u32 count = ++control.storage_calls;
    s32 result = perform(number, arguments, count == control.fail_call);
    if (count == control.cut_after_call)
        cut_power();
    return result;
}
