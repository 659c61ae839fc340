#include "fair.h"

static void find_mines(Knowledge *known, u16 slot, u8 sides) {
    FOR_EACH_SIDE (near, slot, sides)
        know_mine(known, near);
}

static void find_safe(Knowledge *known, u16 slot, u8 sides) {
    FOR_EACH_SIDE (near, slot, sides)
        know_number(known, near);
}

static void try_one_number_each(Knowledge *known) {
    while (known->alone_end > known->alone) {
        u16 slot = *--known->alone_end;
        u8 *at = &known->slots[slot], dark = at[DARK];
        *at &= ~QUEUED_ALONE;
        if (!dark)
            continue;
        if (!at[NEED])
            find_safe(known, slot, dark);
        else if (at[NEED] == bit_counts[dark])
            find_mines(known, slot, dark);
        else
            know_to_pair(known, slot);
    }
}

static __attribute__((noinline)) void try_two_numbers(Knowledge *known, u16 slot) {
    u8 *at = &known->slots[slot];
    *at &= ~QUEUED_FOR_PAIRS;
    for (const HexPair *pair = hex_pairs; pair < hex_pairs + PAIRS && at[DARK]; pair++) {
        if (!(at[DARK] & pair->ours) || !(at[pair->offset] & KNOWN_NUMBER))
            continue;
        const u8 *other = at + pair->offset;
        s8 lead = at[NEED] - other[NEED];
        u8 ours = at[DARK] & ~pair->ours, theirs = other[DARK] & ~pair->theirs;
        if (lead == (s8)bit_counts[ours]) {
            find_mines(known, slot, ours);
            find_safe(known, slot + pair->offset, theirs);
        } else if ((s8)-lead == (s8)bit_counts[theirs]) {
            find_mines(known, slot + pair->offset, theirs);
            find_safe(known, slot, ours);
        }
    }
}

/* That settles every hex, and the dealer asks for nothing more. */
static void try_the_mine_count(Knowledge *known) {
    if (!known->mines_left || known->mines_left == known->unknown)
        known->unknown = 0;
}

void fair_solve(Knowledge *known) {
    for (try_one_number_each(known); known->pairs_end > known->pairs; try_one_number_each(known))
        try_two_numbers(known, *--known->pairs_end);
    try_the_mine_count(known);
}
