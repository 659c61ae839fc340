#include "hints.h"
#include "lib/runtime.h"

static bool start_is_unused(const Hexmines *game) {
    return game->start && !(game->cell[game->start] & CELL_OPEN);
}

/* Queues every number that has an unknown neighbour, in reading order. */
static void queue_the_frontier(Knowledge *known) {
    for (const u8 *at = known->slots; at < known->slots + SLOTS; at++)
        if (*at & KNOWN_NUMBER && at[DARK])
            know_to_retry(known, at - known->slots);
}

/* The simplest step among the queued numbers and the mine count, as its note. */
static u8 first_step(const Knowledge *known, Deduction *step) {
    const u16 *each, *end = known->alone_end;
    step->a = step->b = step->a_mines = step->b_safe = 0;
    for (each = known->alone; each < end; each++) {
        if (!known->slots[NEED + *each]) {
            step->b = *each;
            step->b_safe = known->slots[DARK + *each];
            return NOTE_HINT_SATISFIED;
        }
    }
    for (each = known->alone; each < end; each++) {
        if (known->slots[NEED + *each] == bit_counts[known->slots[DARK + *each]]) {
            step->a = *each;
            step->a_mines = known->slots[DARK + *each];
            return NOTE_HINT_CROWDED;
        }
    }
    for (each = known->alone; each < end; each++)
        if (solver_find_pair(known, *each, step))
            return step->a_mines ? NOTE_HINT_PAIR : NOTE_HINT_PAIR_EQUAL;
    if (known->unknown && !known->mines_left)
        return NOTE_HINT_NO_MINES_LEFT;
    if (known->unknown && known->mines_left == known->unknown)
        return NOTE_HINT_ALL_MINES;
    return NOTE_HINT_NONE;
}

static void mark(const Knowledge *known, u8 *overlay, u16 slot, bool mine) {
    u8 safe = known->cell[slot] & CELL_FLAG ? AID_WRONG_FLAG : AID_SAFE;
    overlay[slot] = mine ? AID_MINE : safe;
}

static void mark_around(const Knowledge *known, u8 *overlay, u16 number, u8 sides, bool mines) {
    if (!number)
        return;
    overlay[number] = AID_PROOF;
    for (int side = 0; side < NEIGHBOURS; side++)
        if (sides >> side & 1)
            mark(known, overlay, number + hex_neighbours[side], mines);
}

static void mark_step(const Knowledge *known, u8 *overlay, u8 note, const Deduction *step) {
    mark_around(known, overlay, step->a, step->a_mines, true);
    mark_around(known, overlay, step->b, step->b_safe, false);
    if (note == NOTE_HINT_NO_MINES_LEFT || note == NOTE_HINT_ALL_MINES)
        for (u16 slot = 0; slot < SLOTS; slot++)
            if (known->slots[slot] & KNOWN_NOTHING)
                mark(known, overlay, slot, note == NOTE_HINT_ALL_MINES);
}

/* The proven mines beside a number that the player has not flagged. */
static void mark_relied_on(const Knowledge *known, u8 *overlay, u16 number) {
    for (int side = 0; number && side < NEIGHBOURS; side++) {
        u16 near = number + hex_neighbours[side];
        if (known->slots[near] & KNOWN_MINE && hex_is_dark(known->cell[near]))
            overlay[near] = AID_MINE;
    }
}

static u8 easy_hint(const Hexmines *game, u8 overlay[SLOTS], Solver *solver) {
    if (start_is_unused(game)) {
        bool flagged = game->cell[game->start] & CELL_FLAG;
        overlay[game->start] = flagged ? AID_WRONG_FLAG : AID_SAFE;
        return NOTE_HINT_START;
    }
    /* A flag counts only once the numbers prove it. */
    Deduction step;
    Knowledge *known = &solver->known;
    solver_begin(solver, game, ACCEPT_FLAGGED_MINES);
    solver->enough_at = game->mines - game->exploded - game->flags;
    solver_run(solver);
    queue_the_frontier(known);
    u8 note = first_step(known, &step);
    mark_step(known, overlay, note, &step);

    if (known->mines_left == solver->enough_at)
        return note; /* every flag is proven right */

    /* Once all else is settled, any step that remains clears a flagged hex. */
    solver->accept = ACCEPT_FLAGGED_MINES | ACCEPT_UNFLAGGED;
    solver->enough_at = NEVER_ENOUGH;
    solver_run(solver);
    queue_the_frontier(known);
    u8 clearing = first_step(known, &step);
    if (clearing == NOTE_HINT_NONE)
        return note;
    memset(overlay, 0, SLOTS);
    mark_step(known, overlay, clearing, &step);
    mark_relied_on(known, overlay, step.a);
    mark_relied_on(known, overlay, step.b);
    return step.b ? NOTE_HINT_WRONG_FLAG : NOTE_HINT_FLAG_TOO_MANY;
}

/* Whether a hint asks for nothing but flags, and for more than are left. */
static bool flags_run_out(const Hexmines *game, const u8 *overlay) {
    u16 wanted = 0;
    for (const u8 *aid = overlay; aid < overlay + SLOTS; aid++) {
        if (*aid == AID_SAFE || *aid == AID_WRONG_FLAG)
            return false;
        wanted += *aid == AID_MINE;
    }
    return wanted > game->mines - game->flags;
}

u8 hex_hint(const Hexmines *game, bool further, u8 overlay[SLOTS], u8 figures[MOST_FIGURES],
            void *scratch) {
    (void)further, (void)figures;
    u8 note = easy_hint(game, overlay, scratch);
    return flags_run_out(game, overlay) ? NOTE_HINT_OUT_OF_FLAGS : note;
}

u8 hex_verdict(const Hexmines *game, u16 mine, u8 overlay[SLOTS], u8 figures[MOST_FIGURES],
               void *scratch) {
    (void)overlay, (void)figures;
    Solver *solver = scratch;
    solver_begin(solver, game, ACCEPT_ALL);
    solver_run(solver);
    if (solver->known.slots[mine] & KNOWN_MINE)
        return NOTE_PROVABLY_A_MINE;
    return solver->safe_found || start_is_unused(game) ? NOTE_ANOTHER_WAS_SAFE
                                                       : NOTE_NOTHING_TO_OFFER;
}
