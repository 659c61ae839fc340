#include "solver.h"
#include "lib/arithmetic.h"

/* A call costs a third as much as these functions do. The Palm has more time than room. */
#ifdef __OPTIMIZE_SIZE__
#define HOT static
#else
#define HOT INLINE
#endif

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
    solver->enough_at = NEVER_ENOUGH;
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
HOT void settle(Solver *solver, u16 slot, u8 known) {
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

HOT void see_mine(Solver *solver, u16 slot) {
    settle(solver, slot, KNOWN_MINE);
    solver->mines_left--;
}

/* The hottest code of a deal: `settle`, and the look at its own neighbours, in one round. */
HOT void see_number(Solver *solver, u16 slot) {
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

void solver_see_field(Solver *solver) {
    const u8 *cells = solver->cell;
    for (const u8 *cell = cells; cell < cells + SLOTS; cell++) {
        if (!(*cell & CELL_OPEN))
            continue;
        if (*cell & CELL_MINE)
            see_mine(solver, cell - cells);
        else
            see_number(solver, cell - cells);
    }
}

INLINE bool accepts(const Solver *solver, u16 slot, u8 if_flagged) {
    return solver->accept & (solver->cell[slot] & CELL_FLAG ? if_flagged : ACCEPT_UNFLAGGED);
}

#define FOR_EACH_SIDE(near, slot, sides)                                                           \
    for (u16 near; sides && (near = slot + first_neighbours[sides], sides &= sides - 1, true);)

/* `sides` has a bit for each neighbour of the slot that is meant. */
static void conclude_mines(Solver *solver, u16 slot, u8 sides) {
    FOR_EACH_SIDE (near, slot, sides)
        if (solver->accept == ACCEPT_AND_OPEN || accepts(solver, near, ACCEPT_FLAGGED_MINES))
            see_mine(solver, near);
}

static void conclude_safe(Solver *solver, u16 slot, u8 sides) {
    FOR_EACH_SIDE (near, slot, sides) {
        if (solver->accept == ACCEPT_AND_OPEN) {
            see_number(solver, near);
        } else if (accepts(solver, near, ACCEPT_FLAGGED_SAFE)) {
            settle(solver, near, 0);
            solver->safe_found++;
        }
    }
}

void solver_conclude(Solver *solver, u16 slot, bool mine) {
    (mine ? conclude_mines : conclude_safe)(solver, slot - hex_neighbours[0], 1);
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

/* A pair that may not clear a flag is not used at all, or the proof of that could go in a circle.
 */
static __attribute__((noinline)) void conclude_pair(Solver *solver, u16 a, u8 mines, u16 b,
                                                    u8 safe) {
    u8 sides = solver->accept & ACCEPT_FLAGGED_SAFE ? 0 : safe;
    FOR_EACH_SIDE (near, b, sides)
        if (solver->cell[near] & CELL_FLAG)
            return;
    conclude_mines(solver, a, mines);
    conclude_safe(solver, b, safe);
}

static __attribute__((noinline)) void try_pairs(Solver *solver, u16 slot) {
    const u8 *at = &solver->slots[slot];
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

static bool try_mine_count(Solver *solver) {
    u16 before = solver->unknown;
    bool mines = solver->mines_left;
    if (before && (!mines || solver->mines_left == before))
        for (u16 slot = 0; slot < SLOTS; slot++)
            if (solver->slots[slot] & KNOWN_NOTHING)
                solver_conclude(solver, slot, mines);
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
            if (!at[NEED])
                conclude_safe(solver, slot, dark);
            else if (at[NEED] == bit_counts[dark])
                conclude_mines(solver, slot, dark);
            if (at[DARK] && !(*at & QUEUED_FOR_PAIRS)) {
                *at |= QUEUED_FOR_PAIRS;
                *solver->pairs_end++ = slot;
            }
        }
        if (solver->mines_left == solver->enough_at)
            return;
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
