/* The elements of Hexmines' generated tables. */
#ifndef TABLE_TYPES_H
#define TABLE_TYPES_H

#include "lib/types.h"

typedef struct {
    u8 columns, rows, hexes;
    u8 mines[3]; /* by density */
} HexSize;

/* Another hex that shares neighbours with this one. */
typedef struct {
    s8 offset;       /* of its slot */
    s8 ours, theirs; /* those neighbours, as bits of each one's ring */
    s8 padding;      /* a size of four is quicker to step through */
} HexPair;

#endif
