/* Files that survive a power cut. A save writes a draft, reads it back, deletes the old file and
   renames the draft. A load that finds only the draft completes that save. */
#ifndef STORE_H
#define STORE_H

#include "lib/types.h"

/* The bits of a load's outcome. */
enum {
    STORE_FOUND = 0x01,
    STORE_SET_ASIDE = 0x02,  /* a damaged, newer or foreign file was renamed */
    STORE_UNREADABLE = 0x04, /* there may be a file that must not be overwritten */
    STORE_DRAFT_ONLY = 0x08, /* the only copy is the draft, which could not be renamed */
};

/* `kind` is STORE_SCORES or STORE_GAME. Without `payload`, only puts the files in order. */
u8 store_load(u8 kind, void *payload, u16 size);
/* Must follow a load at once, and takes its outcome. */
bool store_save(u8 kind, const void *payload, u16 size, u8 outcome);

#endif
