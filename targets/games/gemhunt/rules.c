#include "rules.h"
#include "lib/rng.h"
#include "lib/runtime.h"

static void clear_results(GemHunt *game) {
    for (int laser = 0; laser < LASERS; laser++)
        game->cell[laser_slots[laser]] = CELL_LASER;
    game->shots = game->fired = 0;
}

void gem_clear(GemHunt *game, u8 status) {
    memset(game->cell, CELL_WALL, SLOTS);
    for (u16 index = 0; index < SIDE * SIDE; index++)
        game->cell[gem_square(index)] = 0;
    clear_results(game);
    memset(game->history, 0, sizeof game->history);
    game->gems = game->marks = game->changes = 0;
    game->status = status;
}

void gem_deal(GemHunt *game, u8 gems, u32 seed) {
    Rng rng;
    rng_seed(&rng, seed);
    gem_clear(game, STATUS_PLAYING);
    while (game->gems < gems) {
        u8 *square = &game->cell[gem_square(rng_below(&rng, SIDE * SIDE))];
        game->gems += !*square;
        *square = CELL_GEM;
    }
}

u8 gem_trace(const GemHunt *game, u8 bit, u8 laser, u8 *path) {
    /* A laser's result shares its bits with what a square holds. */
    const u8 tested = CELL_LASER | bit;
    const u8 *start = &game->cell[laser], *at = start;
    int heading = laser_headings[laser];
    u8 exit = laser;
    if (path)
        *path++ = laser;
    for (;;) {
        const u8 *ahead = at + beam_steps[heading];
        int to_the_right = beam_steps[(heading + 1) & 3];
        bool stopped = (*ahead & tested) == bit;
        bool on_right = (ahead[to_the_right] & tested) == bit;
        bool on_left = (ahead[-to_the_right] & tested) == bit;
        if (!stopped && (on_left || on_right)) {
            if (at == start)
                break;
            heading = (heading + (on_left ? 1 + on_right : 3)) & 3;
            continue;
        }
        at = ahead;
        if (path)
            *path++ = at - game->cell;
        if (stopped || *at & CELL_LASER) {
            exit = stopped ? BEAM_STOPPED : at - game->cell;
            break;
        }
    }
    if (path)
        *path = 0;
    return exit;
}

static void spend(GemHunt *game, u16 shots) {
    shots += game->shots;
    game->shots = shots < MOST_SHOTS ? shots : MOST_SHOTS;
}

bool gem_fire(GemHunt *game, u8 laser) {
    if (gem_over(game) || game->cell[laser] != CELL_LASER)
        return false;
    u8 exit = gem_trace(game, CELL_GEM, laser, NULL);
    game->fired++;
    if (exit == BEAM_STOPPED)
        game->cell[laser] |= CELL_STOP;
    else if (exit == laser)
        game->cell[laser] |= CELL_REFLECTION;
    else
        game->cell[laser] = game->cell[exit] = CELL_LASER | game->fired;
    spend(game, 1);
    return true;
}

/* A square has at most one of the two marks. */
static void set_mark(GemHunt *game, u8 square, u8 mark) {
    u8 before = game->cell[square];
    game->cell[square] = (before & CELL_GEM) | mark;
    game->marks += !!(mark & CELL_MARK) - !!(before & CELL_MARK);
}

static void remember(GemHunt *game, u8 square, u8 was) {
    if (game->changes == LONGEST_HISTORY) {
        game->changes--;
        for (u8 *change = game->history; change < game->history + LONGEST_HISTORY - 1; change++)
            change[0] = change[1];
    }
    game->history[game->changes++] = square_indexes[square] * WAS_KINDS + was;
}

static void toggle(GemHunt *game, u8 square, u8 mark) {
    u8 bits = game->cell[square];
    remember(game, square,
             bits & CELL_MARK    ? WAS_MARKED
             : bits & CELL_EMPTY ? WAS_EMPTY
                                 : WAS_BLANK);
    set_mark(game, square, ~bits & mark);
}

void gem_mark(GemHunt *game, u8 square) {
    if (game->status == STATUS_PLAYING) {
        toggle(game, square, CELL_MARK);
    } else if (game->status == STATUS_PRACTICE) {
        game->cell[square] ^= CELL_GEM;
        game->gems += game->cell[square] ? 1 : -1;
        clear_results(game);
    }
}

void gem_mark_empty(GemHunt *game, u8 square) {
    if (game->status == STATUS_PLAYING)
        toggle(game, square, CELL_EMPTY);
}

bool gem_paint_empty(GemHunt *game, u8 square, bool joins) {
    if (game->status != STATUS_PLAYING || game->cell[square] & (CELL_MARK | CELL_EMPTY))
        return false;
    remember(game, square, joins ? WAS_BLANK_IN_STROKE : WAS_BLANK);
    set_mark(game, square, CELL_EMPTY);
    return true;
}

bool gem_undo(GemHunt *game) {
    if (game->status != STATUS_PLAYING || !game->changes)
        return false;
    for (u8 was = WAS_BLANK_IN_STROKE; game->changes && was == WAS_BLANK_IN_STROKE;) {
        u8 change = game->history[--game->changes];
        game->history[game->changes] = 0;
        was = change % WAS_KINDS;
        set_mark(game, gem_square(change / WAS_KINDS),
                 was == WAS_MARKED  ? CELL_MARK
                 : was == WAS_EMPTY ? CELL_EMPTY
                                    : 0);
    }
    return true;
}

bool gem_marks_fit(const GemHunt *game, u8 laser) {
    return gem_trace(game, CELL_MARK, laser, NULL) == gem_trace(game, CELL_GEM, laser, NULL);
}

u8 gem_wrong_marks(const GemHunt *game) {
    u8 count = 0;
    for (int slot = 0; slot < SLOTS; slot++)
        count += game->cell[slot] == CELL_MARK;
    return count;
}

s16 gem_guess(GemHunt *game) {
    if (game->status != STATUS_PLAYING || game->marks != game->gems)
        return NO_GUESS;
    for (int laser = 0; laser < LASERS; laser++) {
        if (!gem_marks_fit(game, laser_slots[laser])) {
            s16 penalty = PENALTY * gem_wrong_marks(game);
            spend(game, penalty);
            return penalty;
        }
    }
    game->status = STATUS_WON;
    return 0;
}

void gem_give_up(GemHunt *game) {
    if (game->status == STATUS_PLAYING)
        game->status = STATUS_GIVEN_UP;
}

s16 gem_rank(u16 shots, u8 gems) {
    return shots - ALLOWANCE * (gems - FEWEST_GEMS);
}
