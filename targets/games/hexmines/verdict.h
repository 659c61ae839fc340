/* The verdict on a mine: what could have been opened instead. */
#ifndef VERDICT_H
#define VERDICT_H

#include "deduction.h"

/* Where easy steps give the verdict, it is the same for every mine but for whether that one was
   provable. They can take ten frames, so this is worked out while the player thinks. It says which
   position it is for, and so never has to be withdrawn. */
typedef struct {
    u8 slots[SLOTS]; /* the position's bits, a PROVEN_MINE bit and an AID_ */
    u16 start;
    u8 figures[MOST_FIGURES];
    u8 note; /* of the hint; NOTE_HINT_NONE if it takes a search */
} __attribute__((may_alias)) Prepared;

/* False if it was ready. If it is interrupted, it is for no position. */
bool hex_prepare_verdict(const Hexmines *game, Prepared *prepared, void *scratch,
                         Interrupt *interrupt);
/* As `hex_hint`. `game` is as it was before the mine went off. */
u8 hex_verdict(const Hexmines *game, u16 mine, const Prepared *prepared, u8 overlay[SLOTS],
               u8 figures[MOST_FIGURES], void *scratch);

#endif
