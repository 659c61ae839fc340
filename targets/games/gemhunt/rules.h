/* The rules of Gem Hunt. A slot is a square, or a laser around the grid. */
#ifndef RULES_H
#define RULES_H

#include "rule_tables.h"

/* Each square at most twice, and both ends. */
enum { LONGEST_PATH = 2 * SIDE * SIDE + 2 };
enum { BEAM_STOPPED = 0, NO_GUESS = -1 };

void gem_clear(GemHunt *game, u8 status);
void gem_deal(GemHunt *game, u8 gems, u32 seed);

/* Follows a beam among the squares that have `bit`: the gems, or the marks. Returns the laser
   where it leaves, or BEAM_STOPPED. `path`, if given, gets its slots and then a 0. */
u8 gem_trace(const GemHunt *game, u8 bit, u8 laser, u8 *path);

/* Whether that cost a shot. */
bool gem_fire(GemHunt *game, u8 laser);
/* In practice this places or removes a gem. */
void gem_mark(GemHunt *game, u8 square);
void gem_mark_empty(GemHunt *game, u8 square);
/* Only a blank square takes the paint. If it `joins` the last change, both undo as one. */
bool gem_paint_empty(GemHunt *game, u8 square, bool joins);
/* Takes back the last mark or stroke, if there is one. Shots and penalties stay. */
bool gem_undo(GemHunt *game);
/* The penalty, which is 0 for a win, or NO_GUESS. */
s16 gem_guess(GemHunt *game);
void gem_give_up(GemHunt *game);

/* Would gems on the marks give this laser's result? */
bool gem_marks_fit(const GemHunt *game, u8 laser);
u8 gem_wrong_marks(const GemHunt *game);
/* Lower is better. */
s16 gem_rank(u16 shots, u8 gems);

/* The slot of a square, counted from 0 in reading order. */
static inline u8 gem_square(u16 index) {
    return (index / SIDE + 1) * (SIDE + 2) + index % SIDE + 1;
}

static inline bool gem_over(const GemHunt *game) {
    return game->status == STATUS_WON || game->status == STATUS_GIVEN_UP;
}

#endif
