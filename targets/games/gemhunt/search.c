#include "search.h"
#include "lib/runtime.h"

enum { WIDTH = SIDE + 2 };
/* Visits every slot, in an order that scatters the gems that no beam meets. */
enum { STRIDE = 37 };

/* A result that does not fit, seen from its end with the fewer choices. */
typedef struct {
    u16 index, choices;
    Result beam;
} Misfit;

static u8 shown_exit(const GemHunt *game, u8 laser) {
    u8 shown = game->cell[laser];
    if (shown == (CELL_LASER | CELL_STOP))
        return BEAM_STOPPED;
    if (shown != (CELL_LASER | CELL_REFLECTION))
        for (const u8 *other = laser_slots; other < laser_slots + LASERS; other++)
            if (*other != laser && game->cell[*other] == shown)
                return *other;
    return laser;
}

void search_init(Search *search, const GemHunt *game, KeepGoing keep_going) {
    memset(search, 0, sizeof *search);
    memset(search->board, SLOT_BORDER, SLOTS);
    search->gems = game->gems;
    search->keep_going = keep_going;
    search->next_call = STEPS_BETWEEN_CALLS;
    search->limit = STEPS_MOST;

    /* Those that say most come first: numbers, then reflections, then stops. */
    Results *results = &search->results;
    u16 numbers = 0, reflections = 0;
    for (u16 index = 0; index < LASERS; index++) {
        u8 laser = laser_slots[index];
        if (game->cell[laser] == CELL_LASER)
            continue;
        u8 exit = shown_exit(game, laser);
        if (exit != BEAM_STOPPED && exit < laser)
            continue;
        results->list[results->count] = (Result){laser, exit};
        if (exit != BEAM_STOPPED)
            search_move_result(search, results->count,
                               exit == laser ? numbers + reflections++ : numbers++);
        results->count++;
    }
    results->used = results->count;
}

void search_move_result(Search *search, u16 from, u16 to) {
    Result *at = &search->results.list[from], *end = &search->results.list[to], moved = *at;
    for (; at > end; at--)
        at[0] = at[-1];
    for (; at < end; at++)
        at[0] = at[1];
    *at = moved;
}

static inline __attribute__((always_inline)) s16 right_of(s16 forward) {
    return forward == 1 ? WIDTH : forward == -1 ? -WIDTH : forward > 0 ? -1 : 1;
}

static void clear_entry(Search *search, u8 laser, bool beside_too) {
    s16 forward = beam_steps[laser_headings[laser]], right = right_of(forward);
    u8 *entry = &search->board[laser + forward];
    *entry &= ~SLOT_OPEN;
    if (beside_too) {
        entry[right] &= ~SLOT_OPEN;
        entry[-right] &= ~SLOT_OPEN;
    }
}

static void clear_entries(Search *search, const Result *result) {
    if (result->exit == BEAM_STOPPED)
        return;
    search->steps += STEPS_BEAM;
    bool numbered = result->exit != result->laser;
    clear_entry(search, result->laser, numbered);
    if (numbered)
        clear_entry(search, result->exit, true);
}

void search_clear(Search *search) {
    search->steps += STEPS_SWEEP;
    for (u8 *row = &search->board[FIRST_SQUARE]; row < &search->board[LAST_SQUARE]; row += WIDTH)
        for (u8 *square = row; square < row + SIDE; square++)
            *square = SLOT_OPEN;
    for (u16 index = 0; index < search->results.used; index++)
        clear_entries(search, &search->results.list[index]);
}

/* Returns where the beam ends, and counts the squares where a gem might make it end as wanted. */
static u8 follow(Search *search, u8 laser, u8 wanted) {
    const u8 *start = &search->board[laser], *ahead = start;
    const u8 may_stop = wanted == BEAM_STOPPED ? SLOT_OPEN : 0;
    s16 forward = beam_steps[laser_headings[laser]], right = right_of(forward), left = -right;
    u16 choices = 0, steps = STEPS_BEAM;
    u8 end = laser;
    for (;;) {
        steps++;
        ahead += forward;
        u8 content = *ahead;
        if (content >= SLOT_GEM) {
            end = content == SLOT_GEM ? BEAM_STOPPED : ahead - search->board;
            break;
        }
        u8 sides = ahead[right] + ahead[left];
        choices += (u8)(sides + (content & may_stop)) % SLOT_GEM;
        if (__builtin_expect(!(sides & 3 * SLOT_GEM), true))
            continue;
        s16 away = ahead[right] == SLOT_GEM ? left : right;
        ahead -= forward;
        if (ahead == start || sides == 2 * SLOT_GEM)
            break;
        /* Which side is called the right makes no difference here. */
        right = forward;
        left = -forward;
        forward = away;
    }
    search->steps += steps;
    search->choices = choices;
    return end;
}

u8 search_exit(Search *search, u8 laser) {
    return follow(search, laser, BEAM_STOPPED);
}

/* Finds the misfit with the fewest choices among these results. False if they all fit. */
static bool tightest(Search *search, u16 start, u16 stop, Misfit *best) {
    const Result *result = &search->results.list[start];
    best->choices = UINT16_MAX;
    for (u16 index = start; index < stop; index++, result++) {
        u8 laser = result->laser, wanted = result->exit;
        if (follow(search, laser, wanted) == wanted)
            continue;
        u16 choices = search->left ? search->choices : 0;
        if (choices && wanted > laser) {
            follow(search, wanted, laser);
            if (search->choices < choices) {
                choices = search->choices;
                laser = result->exit;
                wanted = result->laser;
            }
        }
        if (choices < best->choices) {
            best->index = index;
            best->choices = choices;
            best->beam.laser = laser;
            best->beam.exit = wanted;
            if (!choices)
                break;
        }
    }
    return best->choices != UINT16_MAX;
}

static inline __attribute__((always_inline)) void decide(Search *search, u8 *square, u8 try_gem) {
    if (*square == SLOT_OPEN) {
        *square = SLOT_EMPTY;
        *search->top++ = (square - search->board) | try_gem;
        search->steps += STEPS_CHOICE;
    }
}

/* Empties every open square that the beam meets, to try a gem on each later. */
static void decide_path(Search *search, u8 laser, bool may_stop) {
    u8 *start = &search->board[laser], *at = start;
    s16 forward = beam_steps[laser_headings[laser]], right = right_of(forward);
    search->steps += STEPS_BEAM;
    while (at[forward] < SLOT_GEM) {
        u8 *ahead = at + forward, *on_right = ahead + right, *on_left = ahead - right;
        search->steps += STEPS_CHOICE;
        decide(search, ahead, may_stop ? TRY_GEM : 0);
        decide(search, on_right, TRY_GEM);
        decide(search, on_left, TRY_GEM);
        if (*on_right != SLOT_GEM && *on_left != SLOT_GEM) {
            at = ahead;
        } else if (at == start || *on_right == *on_left) {
            return;
        } else {
            forward = *on_right == SLOT_GEM ? -right : right;
            right = right_of(forward);
        }
    }
}

/* Every result fits, so the gems that are left go where no beam meets them, if they can. */
static bool place_the_rest(Search *search, u16 heeded) {
    search->free = search->top;
    if (!search->left)
        return true;
    for (u16 index = 0; index < heeded; index++)
        decide_path(search, search->results.list[index].laser, true);
    search->free = search->top;
    search->steps += 2 * STEPS_SWEEP;
    search->scatter += WIDTH + 3;
    if (search->scatter >= SLOTS)
        search->scatter -= SLOTS;
    u8 *start = &search->board[search->scatter], *slot = start;
    do {
        decide(search, slot, TRY_GEM);
        slot += slot < &search->board[SLOTS - STRIDE] ? STRIDE : STRIDE - SLOTS;
    } while (slot != start);
    if (search->top - search->free < search->left)
        return false;
    for (; search->left; search->left--)
        search->board[search->top[-search->left] & ~TRY_GEM] = SLOT_GEM;
    return true;
}

/* Reopens squares, latest first, up to one where a gem is yet to be tried. */
static bool try_next_gem(Search *search) {
    search->steps += STEPS_GEM;
    for (u8 *top = search->top; top > search->trail; top--) {
        u8 *square = &search->board[top[-1] & ~TRY_GEM];
        if (*square == SLOT_GEM) {
            search->left++;
        } else if (top[-1] & TRY_GEM) {
            *square = SLOT_GEM;
            search->left--;
            search->top = top;
            return true;
        }
        *square = SLOT_OPEN;
    }
    return false;
}

static bool may_go_on(Search *search) {
    if (search_stopped(search))
        return false;
    if (search->steps < search->next_call)
        return true;
    search->next_call += STEPS_BETWEEN_CALLS;
    search->interrupted = !search->keep_going();
    return !search->interrupted;
}

static u8 run(Search *search) {
    Results *results = &search->results;
    while (may_go_on(search)) {
        u16 heeded = search->allowed ? results->count : results->used;
        Misfit misfit;
        if (tightest(search, 0, results->used, &misfit) ||
            tightest(search, results->used, heeded, &misfit)) {
            if (misfit.index >= results->used) {
                if (results->used == search->allowed)
                    break;
                clear_entries(search, &results->list[misfit.index]);
                search_move_result(search, misfit.index, results->used);
                misfit.index = results->used++;
            }
            if (misfit.choices)
                decide_path(search, misfit.beam.laser, misfit.beam.exit == BEAM_STOPPED);
            else if (misfit.index) /* What rules out one layout is likely to rule out the next. */
                search_move_result(search, misfit.index, 0);
        } else if (place_the_rest(search, heeded)) {
            return SEARCH_FOUND;
        }
        if (!try_next_gem(search))
            return SEARCH_EXHAUSTED;
    }
    return SEARCH_GAVE_UP;
}

u8 search_first(Search *search, u8 square, u8 content, u16 allowed) {
    search_clear(search);
    search->top = search->trail;
    search->left = search->gems;
    search->allowed = allowed;
    if (square) {
        search->board[square] = content;
        search->left -= content == SLOT_GEM;
    }
    return run(search);
}

u8 search_next(Search *search) {
    return try_next_gem(search) ? run(search) : SEARCH_EXHAUSTED;
}

void search_layout(const Search *search, u8 *layout) {
    memset(layout, 0, MOST_GEMS);
    for (u16 square = FIRST_SQUARE; square <= LAST_SQUARE; square++)
        if (search->board[square] == SLOT_GEM)
            *layout++ = square;
}
