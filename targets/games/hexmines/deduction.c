#include "deduction.h"
#include "lib/arithmetic.h"

/* Roughly in hundreds of cycles. */
enum { COST_OF_A_HEX = 10, COST_OF_PAIRS = 45, COST_OF_A_SCAN = 500, COST_BETWEEN_ASKING = 600 };

static __attribute__((noinline)) bool ask_to_stop(Solver *solver) {
    solver->interrupted = solver->interrupted || (solver->interrupt && solver->interrupt());
    solver->until_asking = solver->interrupted ? 0 : COST_BETWEEN_ASKING;
    return solver->interrupted;
}

INLINE bool stops(Solver *solver, s16 cost) {
    return (solver->until_asking -= cost) < 0 && ask_to_stop(solver);
}

bool solver_may_scan(Solver *solver) {
    if (ask_to_stop(solver))
        return false;
    solver->until_asking -= COST_OF_A_SCAN;
    return true;
}

void solver_begin(Solver *solver, const Hexmines *game, Interrupt *interrupt) {
    know_nothing(&solver->known, game);
    solver->interrupt = interrupt;
    solver->interrupted = false;
    solver->until_asking = COST_BETWEEN_ASKING / 2;
    for (const u8 *cell = game->cell; cell < game->cell + SLOTS; cell++) {
        if (!(*cell & CELL_OPEN))
            continue;
        if (stops(solver, COST_OF_A_HEX))
            return;
        if (*cell & CELL_MINE)
            know_mine(&solver->known, cell - game->cell);
        else
            know_number(&solver->known, cell - game->cell);
    }
}

INLINE void conclude_mine(Solver *solver, u16 slot) {
    if (solver->accept != ACCEPT_FLAGGED_MINES || solver->known.cell[slot] & CELL_FLAG)
        know_mine(&solver->known, slot);
}

INLINE void conclude_safe(Solver *solver, u16 slot) {
    if (solver->accept == ACCEPT_ALL && !(solver->known.cell[slot] & CELL_FLAG))
        know_settled(&solver->known, slot, 0);
}

static void mines_around(Solver *solver, u16 slot, u8 sides) {
    FOR_EACH_SIDE (near, slot, sides)
        conclude_mine(solver, near);
}

static void safe_around(Solver *solver, u16 slot, u8 sides) {
    FOR_EACH_SIDE (near, slot, sides)
        conclude_safe(solver, near);
}

/* Does the number at `a` need all the hexes that the one at `b` does not touch? */
INLINE bool leads(const u8 *a, const u8 *b, u8 a_shared, u8 b_shared) {
    u8 own = a[DARK] & ~a_shared;
    return (u8)(a[NEED] - b[NEED]) == bit_counts[own] && (own || b[DARK] & ~b_shared);
}

bool solver_find_pair(Solver *solver, u16 a, Pair *found) {
    const u8 *at = &solver->known.slots[a];
    if (stops(solver, COST_OF_PAIRS))
        return false;
    for (const HexPair *pair = hex_pairs; pair < hex_pairs + PAIRS; pair++) {
        if (!(at[DARK] & pair->ours) || !(at[pair->offset] & KNOWN_NUMBER))
            continue;
        const u8 *other = at + pair->offset;
        if (leads(at, other, pair->ours, pair->theirs)) {
            found->a = a;
            found->b = a + pair->offset;
            found->a_mines = at[DARK] & ~pair->ours;
            found->b_safe = other[DARK] & ~pair->theirs;
            return true;
        }
    }
    return false;
}

/* A pair that would clear a flag is left unused, or the proof of that could go in a circle. When
   only mines are wanted, one that opens a hex is left to be shown. */
static __attribute__((noinline)) void conclude_pair(Solver *solver, u16 a, u8 mines, u16 b,
                                                    u8 safe) {
    u8 sides = safe;
    FOR_EACH_SIDE (near, b, sides)
        if (solver->accept == ACCEPT_MINES || solver->known.cell[near] & CELL_FLAG)
            return;
    mines_around(solver, a, mines);
    safe_around(solver, b, safe);
}

static __attribute__((noinline)) void try_pairs(Solver *solver, u16 slot) {
    const u8 *at = &solver->known.slots[slot];
    u8 dark = at[DARK];
    for (const HexPair *pair = hex_pairs; pair < hex_pairs + PAIRS; pair++) {
        u8 shared = dark & pair->ours;
        if (!shared || !(at[pair->offset] & KNOWN_NUMBER))
            continue;
        const u8 *other = at + pair->offset;
        s8 lead = at[NEED] - other[NEED];
        u8 ours = dark - shared, theirs = other[DARK] & ~pair->theirs;
        if (!(ours | theirs))
            continue;
        if (lead == (s8)bit_counts[ours])
            conclude_pair(solver, slot, ours, slot + pair->offset, theirs);
        else if ((s8)-lead == (s8)bit_counts[theirs])
            conclude_pair(solver, slot + pair->offset, theirs, slot, ours);
        dark = at[DARK];
    }
}

static __attribute__((noinline)) bool try_mine_count(Solver *solver) {
    Knowledge *known = &solver->known;
    u16 before = known->unknown;
    bool mines = known->mines_left;
    if (!before || (mines && known->mines_left != before) || !solver_may_scan(solver))
        return false;
    for (u16 slot = 0; slot < SLOTS; slot++) {
        if (!(known->slots[slot] & KNOWN_NOTHING))
            continue;
        if (stops(solver, COST_OF_A_HEX))
            return false;
        if (mines)
            conclude_mine(solver, slot);
        else
            conclude_safe(solver, slot);
    }
    return known->unknown != before;
}

void solver_run(Solver *solver) {
    Knowledge *known = &solver->known;
    for (;;) {
        while (known->alone_end > known->alone) {
            u16 slot = *--known->alone_end;
            u8 *at = &known->slots[slot], dark = at[DARK];
            *at &= ~QUEUED_ALONE;
            if (!dark)
                continue;
            if (stops(solver, COST_OF_A_HEX))
                return;
            if (!at[NEED])
                safe_around(solver, slot, dark);
            else if (at[NEED] == bit_counts[dark])
                mines_around(solver, slot, dark);
            know_to_pair(known, slot);
        }
        if (known->mines_left == solver->enough_at || stops(solver, COST_OF_PAIRS))
            return;
        if (known->pairs_end > known->pairs) {
            u16 slot = *--known->pairs_end;
            known->slots[slot] &= ~QUEUED_FOR_PAIRS;
            if (known->slots[DARK + slot])
                try_pairs(solver, slot);
        } else if (!try_mine_count(solver)) {
            return;
        }
    }
}
