/* The search for a hex that no easy step settles, and for few numbers that prove it. */
#ifndef SEARCH_H
#define SEARCH_H

#include "layouts.h"

typedef enum { FOUND_PROOF, FOUND_SUSPECT, FOUND_GUESS, FOUND_NOTHING } Finding;

/* Its numbers are those of the list that have NUMBER_IN_PROOF. */
typedef struct {
    u16 hex;
    bool is_mine, counted;
} Proof;

/* Learns that a flagged hex or `suspect` is a mine; or else gives the proof of fewest numbers. */
Finding search(Layouts *layouts, u16 suspect, bool safe_only, Proof *proof);

#endif
