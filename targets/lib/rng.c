#include "rng.h"
#include "arithmetic.h"

#define GOLDEN 0x9E3779B9u

u32 scramble(u32 value) {
    value += GOLDEN;
    value = (value ^ value >> 16) * 0x85EBCA6Bu;
    value = (value ^ value >> 13) * 0xC2B2AE35u;
    return value ^ value >> 16;
}

void rng_seed(Rng *rng, u32 seed) {
    u32 state = scramble(seed);
    rng->state = state ? state : GOLDEN;
}

u16 rng_below(Rng *rng, u16 limit) {
    for (;;) {
        u32 state = rng->state;
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        rng->state = state;
        u32 product = multiply(state >> 16, limit);
        u16 fraction = product;
        /* The first test spares the division nearly every time. */
        if (fraction >= limit || fraction >= modulo(-limit, limit))
            return product >> 16;
    }
}
