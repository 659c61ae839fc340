/* Files in the folder that the game was started from. */
#include "os.h"
#include "shell/platform.h"

s16 file_read(const char *name, void *data, u16 room) {
    s32 handle = Fopen(name, OPEN_READ);
    if (handle < 0)
        return handle == TOS_FILE_NOT_FOUND ? FILE_MISSING : FILE_FAILED;
    s32 length = Fread(handle, room, data);
    Fclose(handle);
    return length < 0 ? FILE_FAILED : length;
}

/* A full disk is no error to TOS: it only writes less. */
bool file_write(const char *name, const void *data, u16 size) {
    s32 handle = Fcreate(name, 0);
    if (handle < 0)
        return false;
    bool written = Fwrite(handle, size, data) == size;
    return Fclose(handle) == 0 && written;
}

s16 file_delete(const char *name) {
    s32 error = Fdelete(name);
    return !error ? 0 : error == TOS_ACCESS_DENIED ? FILE_READ_ONLY : FILE_FAILED;
}

bool file_rename(const char *from, const char *to) {
    return Frename(0, from, to) == 0;
}
