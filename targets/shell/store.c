#include "store.h"
#include "app.h"
#include "lib/checksum.h"
#include "lib/runtime.h"
#include "lib/text.h"
#include "platform.h"

enum { GOOD, MISSING, DAMAGED, FAILED };
enum { READ_FAILED = 0x80 }; /* one more bit of an outcome */

typedef struct __attribute__((aligned(2))) {
    char final[14], draft[14];
} Names;

static char *name_with(char *name, const char *extension) {
    return text_copy(text_copy(name, FILE_STEM "."), extension);
}

static void name_files(Names *names, u8 kind) {
    const char *extension = kind == STORE_SCORES ? SCORES_ENDING : GAME_ENDING;
    name_with(names->final, extension);
    name_with(names->draft, extension)[-1] = 'N';
}

static FileHeader *header(void) {
    return (FileHeader *)app.scratch.file;
}

static u16 *stored_checksum(u16 size) {
    return &app.scratch.file[(sizeof(FileHeader) + size) / 2];
}

static u16 computed_checksum(u16 size) {
    return checksum(CHECKSUM_START, header(), sizeof(FileHeader) + size);
}

/* Leaves the file in the scratch space. */
static u8 examine(const char *name, u8 kind, u16 size) {
    const FileHeader *found = header();
    s16 length = file_read(name, header(), sizeof app.scratch.file);
    if (length < 0)
        return length == FILE_MISSING ? MISSING : FAILED;
    bool ours = (u16)length == sizeof *found + size + 2 && found->magic == STORE_MAGIC &&
                found->game == GAME_NUMBER && found->kind == kind &&
                found->version == FORMAT_VERSION && found->size == size;
    if (!ours || *stored_checksum(size) != computed_checksum(size))
        return DAMAGED;
    return kind != STORE_SCORES || ((const ScoreTable *)(found + 1))->count <= PLACES ? GOOD
                                                                                      : DAMAGED;
}

static bool set_aside(const char *name) {
    char spare[14] __attribute__((aligned(2)));
    for (u16 number = 1; number < 1000; number++) {
        text_number(name_with(spare, ""), number, 3);
        s16 length = file_read(spare, header(), 1);
        if (length < 0)
            return length == FILE_MISSING && file_rename(name, spare);
    }
    return false;
}

static u8 load(u8 kind, void *payload, u16 size) {
    Names names;
    name_files(&names, kind);
    u8 outcome = 0, state = examine(names.final, kind, size);
    if (state == FAILED)
        return STORE_UNREADABLE | READ_FAILED;
    if (state == DAMAGED && !set_aside(names.final))
        return STORE_UNREADABLE;
    if (state == GOOD) {
        /* Left there, it would come back when the player deletes the file to start afresh. */
        file_delete(names.draft);
    } else {
        outcome = state == DAMAGED ? STORE_SET_ASIDE : 0;
        state = examine(names.draft, kind, size);
        if (state != GOOD)
            return state == FAILED ? outcome | STORE_UNREADABLE | READ_FAILED : outcome;
        if (!file_rename(names.draft, names.final))
            outcome |= STORE_DRAFT_ONLY;
    }
    if (payload)
        memcpy(payload, header() + 1, size);
    return outcome | STORE_FOUND;
}

/* A saved game is read only at the launch. One that was missed then must not be replaced. */
u8 store_load(u8 kind, void *payload, u16 size) {
    u8 outcome = load(kind, payload, size);
    if (kind != STORE_GAME)
        return outcome;
    if (payload)
        app.game_unread = outcome & READ_FAILED;
    else if (app.game_unread && outcome & STORE_FOUND)
        outcome |= STORE_UNREADABLE;
    else if (!(outcome & READ_FAILED))
        app.game_unread = false;
    return outcome;
}

bool store_save(u8 kind, const void *payload, u16 size, u8 outcome) {
    if (outcome & (STORE_UNREADABLE | STORE_DRAFT_ONLY))
        return false;
    Names names;
    name_files(&names, kind);
    *header() = (FileHeader){STORE_MAGIC, GAME_NUMBER, kind, FORMAT_VERSION, size};
    memcpy(header() + 1, payload, size);
    *stored_checksum(size) = computed_checksum(size);
    bool written = file_write(names.draft, header(), sizeof(FileHeader) + size + 2) &&
                   examine(names.draft, kind, size) == GOOD;
    if (!written || (outcome & STORE_FOUND && !file_delete(names.final))) {
        file_delete(names.draft);
        return false;
    }
    /* Even if this fails, the next load finds the draft. */
    file_rename(names.draft, names.final);
    return true;
}
