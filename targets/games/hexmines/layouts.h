/* Whether a hex could be otherwise, found by mending one layout of mines that fits. The hex is
   flipped, then a hex beside each number that this upsets, and so on. Work is counted as in
   layouts.py, so both give up together. */
#ifndef LAYOUTS_H
#define LAYOUTS_H

#include "deduction.h"

/* More bits for the slot of an unknown hex, and for that of a number. */
enum { HEX_LAID = 0x40, HEX_UNPROVABLE = 0x80 };
enum { NUMBER_IN_PROOF = KNOWN_FRONTIER, NUMBER_HEEDED = 0x40, NUMBER_USED = 0x80 };

typedef enum { FITS, IMPOSSIBLE, GAVE_UP } Outcome;

/* The solver's queues are idle meanwhile. `pairs` lists the unknown hexes and then their numbers.
   `alone` has the numbers that may be unmet, and from its far end the hexes that are fixed. */
typedef struct {
    s32 work_left;
    u16 *numbers, *end; /* in that list */
    s16 surplus;        /* of mines in the layout */
    bool counting;      /* the mine count has to be met */
    bool counted;       /* the last try ran into it, and into the NUMBER_USED */
    bool hasty;         /* flips that make the surplus worse are not followed up */
    bool overshot;      /* others have turned its sign */
    Solver solver;
    u8 laid[SLOTS]; /* for a number, a bit for each neighbour that is HEX_LAID */
} Layouts;

/* Lists the hexes, with the flagged ones and `suspect` last, and finds a first layout. */
bool layouts_begin(Layouts *layouts, u16 suspect);
/* If that fits the NUMBER_HEEDED, each hex that had to change gets the bit `mark`. */
Outcome layouts_try_otherwise(Layouts *layouts, u16 hex, s32 most_work, u8 mark);
/* Gives the bit `to` to just those numbers that have the bit `from`, and counts them. */
u16 layouts_copy_bit(Layouts *layouts, u8 from, u8 to);

static inline bool is_suspect(const Knowledge *known, u16 hex, u16 suspect) {
    return hex == suspect || known->cell[hex] & CELL_FLAG;
}

#endif
