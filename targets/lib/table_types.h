/* The elements of the generated tables that the rules use. */
#ifndef TABLE_TYPES_H
#define TABLE_TYPES_H

#include "types.h"

typedef struct {
    u8 columns, rows, hexes;
    u8 mines[3]; /* by density */
} HexSize;

/* Another hex that shares neighbours with this one, and which they are, as bits of each ring. */
typedef struct {
    s8 offset, ours, theirs, padding;
} HexPair;

#endif
