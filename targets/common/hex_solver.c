#include "hex_solver.h"
#include "arithmetic.h"

void solver_begin(Solver *solver, const Hexmines *game, u8 accept) {
    typedef u32 __attribute__((may_alias)) Four;
    _Static_assert(CELL_WALL >> 7 == KNOWN_NOTHING, "walls are picked out by a shift");
    const Four *cells = (const Four *)game->cell;
    for (Four *known = (Four *)solver->slots; known < (Four *)(solver->slots + SLOTS); known++)
        *known = ~*cells++ >> 7 & KNOWN_NOTHING * 0x01010101u;
    solver->alone_end = solver->alone;
    solver->pairs_end = solver->pairs;
    solver->cell = game->cell;
    solver->unknown = hex_sizes[game->size].hexes;
    solver->mines_left = game->mines;
    solver->safe_found = 0;
    solver->accept = accept;
}

#define QUEUE(at, slot)                                                                            \
    if (!(*(at) & QUEUED_ALONE)) {                                                                 \
        *(at) |= QUEUED_ALONE;                                                                     \
        *end++ = (slot);                                                                           \
    }

void solver_queue(Solver *solver, u16 slot) {
    u16 *end = solver->alone_end;
    QUEUE(&solver->slots[slot], slot)
    solver->alone_end = end;
}

/* Tells the numbers around a slot that it is settled. */
INLINE void settle(Solver *solver, u16 slot, u8 known) {
    u8 *at = &solver->slots[slot];
    u16 *end = solver->alone_end;
    *at = known;
    solver->unknown--;
#define TELL(offset, bit, opposite)                                                                \
    if (at[offset] & KNOWN_NUMBER) {                                                               \
        at[DARK + (offset)] -= (opposite);                                                         \
        at[NEED + (offset)] -= known == KNOWN_MINE;                                                \
        QUEUE(at + (offset), slot + (offset))                                                      \
    }
    EACH_NEIGHBOUR(TELL)
    solver->alone_end = end;
}

void solver_see_mine(Solver *solver, u16 slot) {
    settle(solver, slot, KNOWN_MINE);
    solver->mines_left--;
}

/* The hottest code of a deal: `settle`, and the look at its own neighbours, in one round. */
void solver_see_number(Solver *solver, u16 slot) {
    u8 *at = &solver->slots[slot];
    u16 *end = solver->alone_end;
    u8 dark = 0, need = solver->cell[slot] & CELL_NUMBER;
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
    solver->alone_end = end;
    solver->unknown--;
}

static bool accepts(const Solver *solver, u16 slot, bool mine) {
    u8 flagged = mine ? ACCEPT_FLAGGED_MINES : ACCEPT_FLAGGED_SAFE;
    return solver->accept & (solver->cell[slot] & CELL_FLAG ? flagged : ACCEPT_UNFLAGGED);
}

static void conclude_cautiously(Solver *solver, u16 slot, bool mine) {
    if (!accepts(solver, slot, mine))
        return;
    if (mine) {
        solver_see_mine(solver, slot);
    } else {
        settle(solver, slot, 0);
        solver->safe_found++;
    }
}

INLINE void conclude(Solver *solver, u16 slot, bool mine) {
    if (solver->accept != ACCEPT_AND_OPEN)
        conclude_cautiously(solver, slot, mine);
    else if (mine)
        solver_see_mine(solver, slot);
    else
        solver_see_number(solver, slot);
}

static void conclude_around(Solver *solver, u16 slot, u8 sides, bool mines) {
    for (const s8 *offset = hex_neighbours; sides; sides >>= 1, offset++)
        if (sides & 1)
            conclude(solver, slot + *offset, mines);
}

/* Does the number at `a` need all the hexes that the one at `b` does not touch? */
INLINE bool leads(const u8 *a, const u8 *b, u8 a_shared, u8 b_shared) {
    u8 own = a[DARK] & ~a_shared;
    return (u8)(a[NEED] - b[NEED]) == bit_counts[own] && (own || b[DARK] & ~b_shared);
}

bool solver_find_pair(const Solver *solver, u16 a, Deduction *found) {
    const u8 *at = &solver->slots[a];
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

static void conclude_pair(Solver *solver, u16 a, u16 b, u8 a_shared, u8 b_shared) {
    u8 mines = solver->slots[DARK + a] & ~a_shared, safe = solver->slots[DARK + b] & ~b_shared;
    conclude_around(solver, a, mines, true);
    conclude_around(solver, b, safe, false);
}

static void try_pairs(Solver *solver, u16 slot) {
    const u8 *at = &solver->slots[slot];
    u8 dark = at[DARK];
    for (const HexPair *pair = hex_pairs; pair < hex_pairs + PAIRS; pair++) {
        if (!(dark & pair->ours) || !(at[pair->offset] & KNOWN_NUMBER))
            continue;
        const u8 *other = at + pair->offset;
        if (leads(at, other, pair->ours, pair->theirs))
            conclude_pair(solver, slot, slot + pair->offset, pair->ours, pair->theirs);
        else if (leads(other, at, pair->theirs, pair->ours))
            conclude_pair(solver, slot + pair->offset, slot, pair->theirs, pair->ours);
        dark = at[DARK];
    }
}

static bool try_mine_count(Solver *solver) {
    u16 before = solver->unknown;
    bool mines = solver->mines_left;
    if (before && (!mines || solver->mines_left == before))
        for (u16 slot = 0; slot < SLOTS; slot++)
            if (solver->slots[slot] & KNOWN_NOTHING)
                conclude(solver, slot, mines);
    return solver->unknown != before;
}

void solver_run(Solver *solver) {
    for (;;) {
        while (solver->alone_end > solver->alone) {
            u16 slot = *--solver->alone_end;
            u8 *at = &solver->slots[slot], dark = at[DARK];
            *at &= ~QUEUED_ALONE;
            if (!dark)
                continue;
            if (!at[NEED] || at[NEED] == bit_counts[dark])
                conclude_around(solver, slot, dark, at[NEED]);
            if (at[DARK] && !(*at & QUEUED_FOR_PAIRS)) {
                *at |= QUEUED_FOR_PAIRS;
                *solver->pairs_end++ = slot;
            }
        }
        if (solver->pairs_end > solver->pairs) {
            u16 slot = *--solver->pairs_end;
            solver->slots[slot] &= ~QUEUED_FOR_PAIRS;
            if (solver->slots[DARK + slot])
                try_pairs(solver, slot);
        } else if (!try_mine_count(solver)) {
            return;
        }
    }
}
