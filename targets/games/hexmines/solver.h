/* The three steps of reasoning, driven by work lists. The dealer and the hints share them. */
#ifndef HEX_SOLVER_H
#define HEX_SOLVER_H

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

/* Which conclusions to draw. */
enum {
    ACCEPT_FLAGGED_MINES = 0x01,
    ACCEPT_FLAGGED_SAFE = 0x02,
    ACCEPT_UNFLAGGED = 0x04,
    ACCEPT_ALL = 0x07,
    ACCEPT_AND_OPEN = 0x0F, /* the dealer may look at a safe hex's number */
};

typedef struct {
    /* One array, so that a single pointer reaches all three at constant offsets. For a number,
       DARK has a bit for each unknown neighbour, and NEED counts the mines among those. */
    u8 slots[3 * SLOTS];
    u16 alone[MOST_HEXES], pairs[MOST_HEXES];
    u16 *alone_end, *pairs_end;
    const u8 *cell;
    u16 unknown, mines_left, safe_found;
    u16 enough_at; /* with this many mines left, `solver_run` need not try pairs */
    u8 accept;
} Solver;

enum { DARK = SLOTS, NEED = 2 * SLOTS, NEVER_ENOUGH = 0xFFFF };

typedef struct {
    u16 a, b;           /* the numbers that prove it; 0 if the mine count does */
    u8 a_mines, b_safe; /* bits of their neighbours */
} Deduction;

/* Knows nothing but the mine count. */
void solver_begin(Solver *solver, const Hexmines *game, u8 accept);
/* Learns what the player can see. */
void solver_see_field(Solver *solver);
void solver_conclude(Solver *solver, u16 slot, bool mine);
/* Look at this number again. */
void solver_queue(Solver *solver, u16 slot);
/* Draws every conclusion that `accept` lets through. */
void solver_run(Solver *solver);
/* The first pair that `a` leads, in reading order, that would settle something. */
bool solver_find_pair(const Solver *solver, u16 a, Deduction *found);

#endif
