/* The steps of reasoning that make up hints. The dealer has its own, in fair.c. */
#ifndef DEDUCTION_H
#define DEDUCTION_H

#include "knowledge.h"

/* Which conclusions to draw. */
enum {
    ACCEPT_FLAGGED_MINES = 0x01,
    ACCEPT_FLAGGED_SAFE = 0x02,
    ACCEPT_UNFLAGGED = 0x04,
    ACCEPT_ALL = 0x07,
};
enum { NEVER_ENOUGH = 0xFFFF };

typedef struct {
    Knowledge known;
    u16 safe_found; /* how many dark hexes are proven safe */
    u16 enough_at;  /* with this many mines left, `solver_run` need not try pairs */
    u8 accept;      /* ACCEPT_ bits */
} Solver;

typedef struct {
    u16 a, b;           /* the numbers that prove it; 0 if the mine count does */
    u8 a_mines, b_safe; /* bits of their neighbours */
} Deduction;

/* Knows what the player can see. */
void solver_begin(Solver *solver, const Hexmines *game, u8 accept);
/* Draws every conclusion that `accept` lets through. */
void solver_run(Solver *solver);
/* The first pair that `a` leads, in reading order, that would settle something. */
bool solver_find_pair(const Knowledge *known, u16 a, Deduction *found);

#endif
