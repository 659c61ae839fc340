/* What is known of a field: the bookkeeping beneath both the dealer's reasoning and the hints'. */
#ifndef KNOWLEDGE_H
#define KNOWLEDGE_H

#include "rules.h"

/* What is known of a slot. A wall, or a safe hex that is still dark, has none of these. */
enum {
    KNOWN_NOTHING = 0x01,
    KNOWN_NUMBER = 0x02,
    KNOWN_MINE = 0x04,
    KNOWN_FRONTIER = 0x08, /* it was unknown when a neighbour opened */
    QUEUED_ALONE = 0x10,
    QUEUED_FOR_PAIRS = 0x20,
};

/* Added to a number's slot: a bit for each unknown neighbour, and the mines among those. */
enum { DARK = SLOTS, NEED = 2 * SLOTS };

typedef struct {
    u8 slots[3 * SLOTS]; /* one array, so that a single pointer reaches DARK and NEED too */
    u16 alone[MOST_HEXES], *alone_end; /* numbers that have changed since they were tried alone */
    u16 pairs[MOST_HEXES], *pairs_end; /* those that then settled nothing */
    const u8 *cell;                    /* the field */
    u16 unknown, mines_left;           /* how many hexes, and how many mines among them */
} Knowledge;

/* Knows nothing but the mine count. */
void know_nothing(Knowledge *known, const Hexmines *game);
/* This number is to be tried again. */
void know_to_retry(Knowledge *known, u16 slot);

/* `sides` has a bit for each neighbour of the slot that is meant. */
#define FOR_EACH_SIDE(near, slot, sides)                                                           \
    for (u16 near; sides && (near = slot + first_neighbours[sides], sides &= sides - 1, true);)

/* A call would cost a third as much as the functions below do. knowledge.c has a copy of each, for
   code that is compiled for size. */
#ifdef __OPTIMIZE_SIZE__
#define HOT inline
#else
#define HOT inline __attribute__((always_inline))
#endif

#define QUEUE(at, slot)                                                                            \
    if (!(*(at) & QUEUED_ALONE)) {                                                                 \
        *(at) |= QUEUED_ALONE;                                                                     \
        *end++ = (slot);                                                                           \
    }

/* Tells the numbers around a hex that it is settled: as KNOWN_MINE, or 0 if it is safe. */
HOT void know_settled(Knowledge *known, u16 slot, u8 state) {
    u8 *at = &known->slots[slot];
    u16 *end = known->alone_end;
    *at = state;
    known->unknown--;
#define TELL(offset, bit, opposite)                                                                \
    if (at[offset] & KNOWN_NUMBER) {                                                               \
        at[DARK + (offset)] -= (opposite);                                                         \
        at[NEED + (offset)] -= state == KNOWN_MINE;                                                \
        QUEUE(at + (offset), slot + (offset))                                                      \
    }
    EACH_NEIGHBOUR(TELL)
    known->alone_end = end;
}

HOT void know_mine(Knowledge *known, u16 slot) {
    know_settled(known, slot, KNOWN_MINE);
    known->mines_left--;
}

/* The hottest code of a deal: `know_settled`, and a look at its own neighbours, in one round. */
HOT void know_number(Knowledge *known, u16 slot) {
    u8 *at = &known->slots[slot];
    u16 *end = known->alone_end;
    u8 dark = 0, need = known->cell[slot] & CELL_NUMBER;
#define MEET(offset, bit, opposite)                                                                \
    if (at[offset] & KNOWN_NOTHING) {                                                              \
        at[offset] = KNOWN_NOTHING | KNOWN_FRONTIER;                                               \
        dark += (bit);                                                                             \
    } else if (at[offset] & KNOWN_NUMBER) {                                                        \
        if (at[DARK + (offset)] -= (opposite))                                                     \
            QUEUE(at + (offset), slot + (offset))                                                  \
    } else if (at[offset]) {                                                                       \
        need--;                                                                                    \
    }
    EACH_NEIGHBOUR(MEET)
    *at = KNOWN_NUMBER;
    at[DARK] = dark;
    at[NEED] = need;
    if (dark)
        QUEUE(at, slot)
    known->alone_end = end;
    known->unknown--;
}

/* A number that still has unknown neighbours waits for its turn in pairs. */
HOT void know_to_pair(Knowledge *known, u16 slot) {
    u8 *at = &known->slots[slot];
    if (at[DARK] && !(*at & QUEUED_FOR_PAIRS)) {
        *at |= QUEUED_FOR_PAIRS;
        *known->pairs_end++ = slot;
    }
}

#endif
