/* Files that survive a power cut. A save writes a draft, reads it back, deletes the old file and
   renames the draft. A load that finds only the draft completes that save. */
#ifndef STORE_H
#define STORE_H

#include "lib/fields.h"

/* The bits of a load's outcome. */
enum {
    STORE_FOUND = 0x01,
    STORE_SET_ASIDE = 0x02,   /* a damaged, newer or foreign file was renamed */
    STORE_UNREADABLE = 0x04,  /* there may be a file that must not be overwritten */
    STORE_READ_FAILED = 0x08, /* and the system would not say */
    STORE_DRAFT_ONLY = 0x10,  /* the only copy is the draft, which could not be renamed */
};

typedef enum {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_READ_ONLY, /* the file has that attribute */
    SAVE_FOREIGN,   /* the file is not the one that was read: it is another disk's */
} Saved;

/* Takes a payload in. If it finds that impossible, the file counts as damaged. */
typedef void Accept(Reader payload, u16 version);

/* `kind` is a FILE_. Without `accept`, this only puts the files in order. Both this and
   a save leave the file's fingerprint in `app.fingerprint`. */
u8 store_load(u8 kind, Accept *accept);
/* Where the payload of the next save goes. */
Writer store_writer(void);
/* Must follow a load at once, and takes its outcome. */
Saved store_save(u8 kind, const Writer *payload, u8 loaded);

#endif
