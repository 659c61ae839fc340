#include "hints.h"
#include "lib/arithmetic.h"
#include "lib/runtime.h"
#include "search.h"

/* What the notes quote. */
enum { FIRST_NUMBER, SECOND_NUMBER, FIRST_NEED, MINES_LEFT };

static inline Knowledge *knowledge_of(Thinker *thinker) {
    return &thinker->layouts.solver.known;
}

static void mark(Thinker *thinker, u16 slot, u8 aid) {
    if (aid == AID_MINE)
        thinker->mines_marked++;
    if (aid == AID_SAFE) {
        thinker->safe_marked = true;
        if (thinker->game->cell[slot] & CELL_FLAG) {
            thinker->flag_crossed = true;
            aid = AID_WRONG_FLAG;
        }
    }
    thinker->overlay[slot] = aid;
}

/* A step rests on proven mines that the player may not have flagged. */
static void mark_if_unflagged_mine(Thinker *thinker, u16 slot) {
    if (knowledge_of(thinker)->slots[slot] & KNOWN_MINE && hex_is_dark(thinker->game->cell[slot]))
        mark(thinker, slot, AID_MINE);
}

/* A number, the mines that it counts on, and those of its neighbours that `sides` has bits for. */
static void mark_number(Thinker *thinker, u16 number, u8 sides, u8 aid) {
    thinker->overlay[number] = AID_PROOF;
    for (u16 side = 0; side < NEIGHBOURS; side++, sides >>= 1) {
        u16 near = number + hex_neighbours[side];
        if (sides & 1)
            mark(thinker, near, aid);
        mark_if_unflagged_mine(thinker, near);
    }
}

/* The mines that the count includes, and every unknown hex. */
static void mark_the_count(Thinker *thinker, u8 aid) {
    for (u16 slot = 0; slot < SLOTS; slot++) {
        u8 state = knowledge_of(thinker)->slots[slot];
        if (state & KNOWN_NOTHING)
            mark(thinker, slot, aid);
        else if (state & KNOWN_MINE)
            mark_if_unflagged_mine(thinker, slot);
    }
}

/* A new step takes the place of any that is marked. */
static void begin_marks(Thinker *thinker, u16 first, u16 second) {
    const Knowledge *known = knowledge_of(thinker);
    u8 *figures = thinker->figures;
    if (thinker->mines_marked || thinker->safe_marked)
        memset(thinker->overlay, 0, SLOTS);
    thinker->mines_marked = 0;
    thinker->safe_marked = thinker->flag_crossed = false;
    figures[FIRST_NUMBER] = first ? known->cell[first] & CELL_NUMBER : 0;
    figures[SECOND_NUMBER] = second ? known->cell[second] & CELL_NUMBER : 0;
    figures[FIRST_NEED] = first ? known->slots[NEED + first] : 0;
    figures[MINES_LEFT] = known->mines_left < HIGHEST_FIGURE ? known->mines_left : HIGHEST_FIGURE;
}

static u8 show_one_number(Thinker *thinker, u16 number, u8 aid) {
    begin_marks(thinker, number, 0);
    mark_number(thinker, number, knowledge_of(thinker)->slots[DARK + number], aid);
    if (aid == AID_MINE)
        return NOTE_HINT_CROWDED;
    return thinker->mines_marked ? NOTE_HINT_RESTS_ON_MINES : NOTE_HINT_SATISFIED;
}

static u8 show_pair(Thinker *thinker, Pair pair) {
    begin_marks(thinker, pair.a, pair.b);
    mark_number(thinker, pair.a, pair.a_mines, AID_MINE);
    mark_number(thinker, pair.a, knowledge_of(thinker)->slots[DARK + pair.a] ^ pair.a_mines,
                AID_SHARED);
    mark_number(thinker, pair.b, pair.b_safe, AID_SAFE);
    thinker->overlay[pair.b] = AID_OTHER_PROOF;
    if (!pair.b_safe)
        return NOTE_HINT_PAIR_MINES;
    return pair.a_mines ? NOTE_HINT_PAIR : NOTE_HINT_PAIR_EQUAL;
}

static u8 show_proof(Thinker *thinker, const Proof *proof) {
    begin_marks(thinker, 0, 0);
    if (proof->counted)
        mark_the_count(thinker, 0);
    for (const u16 *each = thinker->layouts.numbers; each < thinker->layouts.end; each++)
        if (knowledge_of(thinker)->slots[*each] & NUMBER_IN_PROOF)
            mark_number(thinker, *each, 0, 0);
    mark(thinker, proof->hex, proof->is_mine ? AID_MINE : AID_SAFE);
    if (proof->is_mine)
        return proof->counted ? NOTE_HINT_COUNT_MINE : NOTE_HINT_DEEP_MINE;
    return proof->counted ? NOTE_HINT_COUNT_SAFE : NOTE_HINT_DEEP_SAFE;
}

/* Queues every number that has an unknown neighbour, in reading order. */
static void queue_the_frontier(Solver *solver) {
    Knowledge *known = &solver->known;
    if (!solver_may_scan(solver))
        return;
    for (const u8 *four = known->slots; four < known->slots + SLOTS; four += 4)
        if (*(const Four *)four & KNOWN_NUMBER * 0x01010101u)
            for (const u8 *at = four; at < four + 4; at++)
                if (*at & KNOWN_NUMBER && at[DARK])
                    know_to_retry(known, at - known->slots);
}

/* Marks the simplest step, and returns its note. With no step, it returns `otherwise`. */
static u8 show_first_step(Thinker *thinker, u8 otherwise) {
    Knowledge *known = knowledge_of(thinker);
    queue_the_frontier(&thinker->layouts.solver);
    if (thinker->layouts.solver.interrupted)
        return otherwise;
    const u16 *each, *end = known->alone_end;
    for (each = known->alone; each < end; each++)
        if (!known->slots[NEED + *each])
            return show_one_number(thinker, *each, AID_SAFE);
    for (each = known->alone; each < end; each++)
        if (known->slots[NEED + *each] == bit_counts[known->slots[DARK + *each]])
            return show_one_number(thinker, *each, AID_MINE);
    Pair pair;
    for (each = known->alone; each < end; each++)
        if (solver_find_pair(&thinker->layouts.solver, *each, &pair))
            return show_pair(thinker, pair);
    if (!known->unknown || (known->mines_left && known->mines_left != known->unknown))
        return otherwise;
    begin_marks(thinker, 0, 0);
    mark_the_count(thinker, known->mines_left ? AID_MINE : AID_SAFE);
    return known->mines_left ? NOTE_HINT_ALL_MINES : NOTE_HINT_NO_MINES_LEFT;
}

/* A flag counts only once the numbers prove it. All do when `enough_at` mines are left. */
static u8 easy_hint(Thinker *thinker, bool further, u16 suspect) {
    Solver *solver = &thinker->layouts.solver;
    bool no_flags = solver->known.mines_left == solver->enough_at;
    solver->accept = ACCEPT_FLAGGED_MINES;
    if (!(further && no_flags)) /* it would only empty the queue that is needed next */
        solver_run(solver);
    bool flags_are_proven = solver->known.mines_left == solver->enough_at;
    solver->enough_at = NEVER_ENOUGH;
    if (further) {
        solver->accept = ACCEPT_MINES;
        if (!no_flags)
            queue_the_frontier(solver);
        solver_run(solver);
    }
    u8 note = show_first_step(thinker, NOTE_HINT_NONE);
    if (flags_are_proven && !suspect)
        return note;

    /* Once all else is settled, any step that remains clears a flagged hex. */
    solver->accept = ACCEPT_ALL;
    solver_run(solver);
    return show_first_step(thinker, note);
}

/* A suspect that the search proves a mine is no news, but easy steps may follow from it. */
static u8 find_step(Thinker *thinker, bool further, u16 suspect) {
    const Hexmines *game = thinker->game;
    thinker->layouts.solver.enough_at = game->mines - game->exploded - game->flags;
    thinker->layouts.work_left = suspect ? MOST_WORK_A_VERDICT : MOST_WORK;
    for (;;) {
        u8 note = easy_hint(thinker, further, suspect);
        if (note != NOTE_HINT_NONE || suspect == ANY_HEX)
            return note;
        Proof proof;
        Finding finding = search(&thinker->layouts, suspect, further, &proof);
        if (finding == FOUND_PROOF)
            return show_proof(thinker, &proof);
        if (finding != FOUND_SUSPECT)
            return finding == FOUND_GUESS ? NOTE_HINT_GUESS : NOTE_HINT_NONE;
    }
}

u8 hex_think(const Hexmines *game, bool further, u16 suspect, u8 *overlay, u8 *figures,
             Thinker *thinker, Interrupt *interrupt) {
    thinker->game = game;
    thinker->overlay = overlay;
    thinker->figures = figures;
    thinker->mines_marked = 0;
    thinker->safe_marked = thinker->flag_crossed = false;
    solver_begin(&thinker->layouts.solver, game, interrupt);
    if (game->start && !(game->cell[game->start] & CELL_OPEN)) {
        mark(thinker, game->start, AID_SAFE);
        return NOTE_HINT_START;
    }
    u8 note = find_step(thinker, further, suspect);
    if (thinker->flag_crossed)
        return note == NOTE_HINT_NO_MINES_LEFT || note == NOTE_HINT_COUNT_SAFE
                   ? NOTE_HINT_FLAG_TOO_MANY
                   : NOTE_HINT_WRONG_FLAG;
    bool flags_run_out = thinker->mines_marked > game->mines - game->flags;
    return flags_run_out && !thinker->safe_marked ? NOTE_HINT_OUT_OF_FLAGS : note;
}

u8 hex_hint(const Hexmines *game, bool further, u8 overlay[SLOTS], u8 figures[MOST_FIGURES],
            void *scratch) {
    further &= game->opened + game->mines < hex_sizes[game->size].hexes;
    return hex_think(game, further, 0, overlay, figures, scratch, NULL);
}
