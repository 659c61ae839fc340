#include "store.h"
#include "app.h"
#include "lib/checksum.h"
#include "lib/text.h"
#include "platform.h"

typedef enum {
    GOOD,
    MISSING,
    DAMAGED, /* its envelope is not whole */
    REFUSED, /* it is newer, too long, someone else's or impossible */
    FAILED,  /* to be read */
} Condition;

/* A stored file is this, the payload, and a checksum of both. */
typedef struct __attribute__((may_alias)) {
    u32 magic;
    u8 game, kind;
    u16 version;
    u16 size; /* of the payload */
} Header;

enum { CHECKSUM_SIZE = 2, NAME_ROOM = 14, MOST_SET_ASIDE = 999 };

_Static_assert(SCRATCH_SIZE > LARGEST_FILE, "a byte more shows that a file is too long");

typedef struct __attribute__((aligned(2))) {
    char final[NAME_ROOM], draft[NAME_ROOM];
} Names;

static char *name_with(char *name, const char *ending) {
    return text_copy(text_copy(name, FILE_STEM "."), ending);
}

static void name_files(Names *names, u8 kind) {
    name_with(names->final, file_formats[kind].ending);
    name_with(names->draft, file_formats[kind].ending)[-1] = 'N';
}

static Header *header(void) {
    return (Header *)app.scratch;
}

static u8 *payload_start(void) {
    return (u8 *)(header() + 1);
}

/* Tells a file from others of its kind, and is never 0. */
static u32 fingerprint(const Header *whole) {
    const u8 *sum = payload_start() + whole->size;
    return (u32)whole->size << 16 | sum[0] << 8 | sum[1] | 0x80000000u;
}

/* A save cannot judge content, so a file that was refused is remembered until it is set aside. */
static bool is_possible(const Header *whole, Accept *accept) {
    u32 *refused = &app.refused[whole->kind], mark = fingerprint(whole);
    bool possible = mark != *refused;
    app.fingerprint = mark;
    if (possible && accept)
        accept((Reader){payload_start(), payload_start() + whole->size, &possible}, whole->version);
    if (!possible)
        *refused = mark;
    return possible;
}

/* Leaves the file in the scratch space. */
static Condition examine(const char *name, u8 kind, Accept *accept) {
    const Header *found = header();
    s16 length = file_read(name, header(), LARGEST_FILE + 1);
    if (length < 0)
        return length == FILE_MISSING ? MISSING : FAILED;
    if (length > LARGEST_FILE)
        return REFUSED;
    bool whole = length >= (s16)(sizeof *found + CHECKSUM_SIZE) && found->magic == STORE_MAGIC &&
                 length - sizeof *found - CHECKSUM_SIZE == found->size &&
                 checksum(CHECKSUM_START, found, length) == 0; /* with its own sum, it is 0 */
    if (!whole)
        return DAMAGED;
    bool ours = found->game == GAME_NUMBER && found->kind == kind && found->version >= 1 &&
                found->version <= file_formats[kind].version;
    return ours && is_possible(found, accept) ? GOOD : REFUSED;
}

static bool set_aside(const char *name, u8 kind) {
    char spare[NAME_ROOM] __attribute__((aligned(2)));
    for (u16 number = 1; number <= MOST_SET_ASIDE; number++) {
        text_number(name_with(spare, ""), number, 3);
        s16 length = file_read(spare, header(), 1);
        if (length >= 0)
            continue;
        if (length != FILE_MISSING || !file_rename(name, spare))
            return false;
        app.refused[kind] = 0;
        return true;
    }
    return false;
}

u8 store_load(u8 kind, Accept *accept) {
    Names names;
    name_files(&names, kind);
    Condition final = examine(names.final, kind, accept);
    if (final == GOOD) {
        /* Left there, it would come back when the player deletes the file to start afresh. */
        file_delete(names.draft);
        return STORE_FOUND;
    }
    if (final == FAILED)
        return STORE_UNREADABLE | STORE_READ_FAILED;
    if (final != MISSING && !set_aside(names.final, kind))
        return STORE_UNREADABLE;

    u8 outcome = final == MISSING ? 0 : STORE_SET_ASIDE;
    Condition draft = examine(names.draft, kind, accept);
    if (draft == FAILED)
        return outcome | STORE_UNREADABLE | STORE_READ_FAILED;
    /* A damaged draft is a save that was cut off. A refused one may be a later release's only copy.
     */
    if (draft == REFUSED)
        return outcome | (set_aside(names.draft, kind) ? STORE_SET_ASIDE : STORE_UNREADABLE);
    if (draft != GOOD)
        return outcome;
    return outcome | STORE_FOUND | (file_rename(names.draft, names.final) ? 0 : STORE_DRAFT_ONLY);
}

Writer store_writer(void) {
    return (Writer){payload_start(), (u8 *)header() + LARGEST_FILE - CHECKSUM_SIZE, false};
}

Saved store_save(u8 kind, const Writer *payload, u8 loaded) {
    if (loaded & (STORE_UNREADABLE | STORE_DRAFT_ONLY) || payload->overflowed)
        return SAVE_FAILED;
    Names names;
    name_files(&names, kind);
    u16 size = payload->at - payload_start();
    *header() = (Header){STORE_MAGIC, GAME_NUMBER, kind, file_formats[kind].version, size};
    u16 sum = checksum(CHECKSUM_START, header(), sizeof(Header) + size);
    payload->at[0] = sum >> 8;
    payload->at[1] = sum;
    bool written = file_write(names.draft, header(), sizeof(Header) + size + CHECKSUM_SIZE) &&
                   examine(names.draft, kind, NULL) == GOOD;
    s16 error = !written ? FILE_FAILED : loaded & STORE_FOUND ? file_delete(names.final) : 0;
    if (error) {
        file_delete(names.draft);
        return error == FILE_READ_ONLY ? SAVE_READ_ONLY : SAVE_FAILED;
    }
    /* Even if this fails, the next load finds the draft. */
    file_rename(names.draft, names.final);
    return SAVE_DONE;
}
