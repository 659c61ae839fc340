#include "search.h"
#include "lib/runtime.h"

enum { WIDTH = SIDE + 2 };
/* Visits every slot, in an order that scatters the gems that no beam meets. */
enum { STRIDE = 37 };

/* A result that does not fit, and its beam from the end with the fewer choices. */
typedef struct {
    const Result *result;
    Result beam;
    u16 choices;
} Misfit;

enum { ALL_FIT = UINT16_MAX };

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

INLINE s16 right_of(s16 forward) {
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

/* Returns where the beam ends, and counts the squares where a gem might make it end as wanted.
   Most of the time is spent here. */
static u8 follow(Search *search, size_t laser, u8 wanted) {
    const u8 *ahead = &search->board[laser];
    ptrdiff_t forward = beam_steps[laser_headings[laser]];
    /* Which side is which makes no difference. */
    ptrdiff_t side = forward & 1 ? WIDTH : 1;
    u8 beside = 0, in_line = 0, content;
    u16 steps = STEPS_BEAM;
    for (;;) {
        steps++;
        ahead += forward;
        content = *ahead;
        if (content > SLOT_OPEN)
            break;
        u8 sides = ahead[side] + ahead[-side];
        in_line += content;
        beside += sides % SLOT_BORDER;
        if (sides < SLOT_GEM)
            continue;
        if (steps == STEPS_BEAM + 1 || sides == 2 * SLOT_GEM)
            break;
        /* Volatile, or gcc keeps this byte from above and runs out of registers. */
        ptrdiff_t away = *(const volatile u8 *)&ahead[side] == SLOT_GEM ? -side : side;
        steps++;
        ahead -= forward;
        side = forward;
        forward = away;
    }
    search->steps += steps;
    search->choices = wanted == BEAM_STOPPED ? beside + in_line : beside;
    if (content == SLOT_BORDER)
        return ahead - search->board;
    return content == SLOT_GEM ? BEAM_STOPPED : laser;
}

u8 search_exit(Search *search, u8 laser) {
    return follow(search, laser, BEAM_STOPPED);
}

/* Finds the misfit with the fewest choices among these results. False if they all fit. */
static bool tightest(Search *search, u16 start, u16 stop, Misfit *best) {
    const Result *result = &search->results.list[start], *end = &search->results.list[stop];
    best->choices = ALL_FIT;
    for (; result < end && best->choices; result++) {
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
            best->result = result;
            best->choices = choices;
            best->beam.laser = laser;
            best->beam.exit = wanted;
        }
    }
    return best->choices != ALL_FIT;
}

/* Whether that leaves a gem to try. */
INLINE bool decide(Search *search, u8 *square, u8 try_gem) {
    if (*square != SLOT_OPEN)
        return false;
    *square = SLOT_EMPTY;
    *search->top++ = (square - search->board) | try_gem;
    search->steps += STEPS_CHOICE;
    return try_gem;
}

/* Empties the open squares that the beam meets, or those up to the first worth a gem. */
static void decide_path(Search *search, const Result *beam, bool whole) {
    u8 *start = &search->board[beam->laser], *at = start;
    s16 forward = beam_steps[laser_headings[beam->laser]], right = right_of(forward);
    u8 try_ahead = whole || beam->exit == BEAM_STOPPED ? TRY_GEM : 0;
    search->steps += STEPS_BEAM;
    while (at[forward] <= SLOT_OPEN) {
        u8 *ahead = at + forward, *on_right = ahead + right, *on_left = ahead - right;
        search->steps += STEPS_WALK;
        if ((decide(search, ahead, try_ahead) && !whole) ||
            (decide(search, on_right, TRY_GEM) && !whole) ||
            (decide(search, on_left, TRY_GEM) && !whole))
            return;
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
        decide_path(search, &search->results.list[index], true);
    for (u16 left = search->left; left; left--)
        search->mending[left].laser = 0;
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
    while (search->top > search->trail) {
        u8 *last = search->top - 1, *square = &search->board[*last & ~TRY_GEM];
        if (*square == SLOT_GEM) {
            const Result *beam = &search->mending[++search->left];
            if (beam->laser) {
                *square = SLOT_EMPTY;
                *last &= ~TRY_GEM;
                decide_path(search, beam, false);
                continue;
            }
        } else if (*last & TRY_GEM) {
            *square = SLOT_GEM;
            search->left--;
            return true;
        }
        *square = SLOT_OPEN;
        search->top = last;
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
            u16 index = misfit.result - results->list;
            if (index >= results->used) {
                if (results->used == search->allowed)
                    break;
                clear_entries(search, misfit.result);
                search_move_result(search, index, results->used);
                index = results->used++;
            }
            if (misfit.choices) {
                search->mending[search->left] = misfit.beam;
                decide_path(search, &misfit.beam, false);
            } else if (index) {
                /* What rules out one layout is likely to rule out the next. */
                search_move_result(search, index, 0);
            }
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

bool search_move_a_gem(Search *search, u8 *layout, u8 square) {
    if (!may_go_on(search))
        return false;
    search_clear(search);
    search->left = 0;
    u8 *end = layout + search->gems;
    search->board[square] = SLOT_GEM;
    for (u8 *gem = layout; gem < end; gem++)
        search->board[*gem] = SLOT_GEM;
    for (u8 *gem = layout; gem < end; gem++) {
        Misfit misfit;
        search->steps += STEPS_GEM;
        search->board[*gem] = SLOT_EMPTY;
        if (!tightest(search, 0, search->results.used, &misfit)) {
            *gem = square;
            return true;
        }
        search->board[*gem] = SLOT_GEM;
    }
    return false;
}

void search_layout(const Search *search, u8 *layout) {
    memset(layout, 0, MOST_GEMS);
    for (u16 square = FIRST_SQUARE; square <= LAST_SQUARE; square++)
        if (search->board[square] == SLOT_GEM)
            *layout++ = square;
}
