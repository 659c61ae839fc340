/* The easy steps of reasoning that make up hints. The dealer has its own, in fair.c. */
#ifndef DEDUCTION_H
#define DEDUCTION_H

#include "knowledge.h"

/* Which conclusions to draw. None is ever drawn that a flagged hex is safe. */
enum { ACCEPT_FLAGGED_MINES, ACCEPT_MINES, ACCEPT_ALL };
enum { NEVER_ENOUGH = 0xFFFF };

/* Asked a few times a frame. True stops the solver. */
typedef bool Interrupt(void);

typedef struct {
    Knowledge known;
    u16 enough_at; /* with this many mines left, `solver_run` need not try pairs */
    s16 until_asking;
    Interrupt *interrupt; /* NULL if nothing may stop it */
    bool interrupted;     /* what is known is then incomplete */
    u8 accept;            /* an ACCEPT_ */
} Solver;

typedef struct {
    u16 a, b;           /* the numbers that prove it */
    u8 a_mines, b_safe; /* bits of their neighbours */
} Pair;

/* Knows what the player can see. */
void solver_begin(Solver *solver, const Hexmines *game, Interrupt *interrupt);
/* Draws every conclusion that `accept` lets through. */
void solver_run(Solver *solver);
/* To be asked before a pass over the whole field. False if the solver is interrupted. */
bool solver_may_scan(Solver *solver);
/* The first pair that `a` leads, in reading order, that would settle something. */
bool solver_find_pair(Solver *solver, u16 a, Pair *found);

#endif
