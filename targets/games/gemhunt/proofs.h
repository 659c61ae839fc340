/* Finds a square that is certain, and few results that prove it. A claim is proved when no layout
   denies it, and each layout found disposes of many claims. */
#ifndef PROOFS_H
#define PROOFS_H

#include "search.h"

typedef struct {
    Search search;
    /* For a square: its CELL_MARK or CELL_EMPTY, and the claims that some layout denies. */
    u8 known[SLOTS];
    u8 last[MOST_GEMS]; /* the latest layout found, or zeros */
} Prover;

void prover_init(Prover *prover, const GemHunt *game, KeepGoing keep_going);
/* A square with that mark, or with none if it is 0, that must have that content; or 0. The proof
   is left in use. */
u8 prover_certain_square(Prover *prover, u8 mark, u8 content);
/* If so, the proof is left in use. */
bool prover_only_marks_fit(Prover *prover);
/* Signs the other unmarked squares that the results in use prove empty, while time allows. */
void prover_more_empties(Prover *prover, u8 *signs);

/* CELL_MARK, CELL_EMPTY or 0 for a square, and none of these for another slot. */
static inline u8 prover_mark(const Prover *prover, u16 slot) {
    return prover->known[slot] & (CELL_MARK | CELL_EMPTY | CELL_WALL);
}

#endif
