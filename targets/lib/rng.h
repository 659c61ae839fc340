/* The random generator, bit for bit the oracle's. */
#ifndef RNG_H
#define RNG_H

#include "types.h"

typedef struct {
    u32 state; /* of Marsaglia's xorshift; never 0 */
} Rng;

u32 scramble(u32 value);
void rng_seed(Rng *rng, u32 seed);
/* 0 to limit - 1, each equally likely. */
u16 rng_below(Rng *rng, u16 limit);

#endif
