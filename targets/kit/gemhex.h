/* All that a game from outside Gemhex includes. docs/own-game.md says what each name is for.
   A later kit adds to this, and takes nothing away. engine/gemhex/kit.py is its other half.

   The functions are declared again here, so that the compiler holds the shell to them. */
#ifndef GEMHEX_H
#define GEMHEX_H

#include "lib/rng.h"
#include "lib/runtime.h"
#include "shell/dealing.h"
#include "shell/dialog_stack.h"
#include "shell/game.h"
#include "shell/saving.h"
#include "shell/slots.h"

/* A game defines these. */

u16 game_chosen_kind(void);
void game_deal(u16 kind, u32 seed);
bool game_over(void);
void game_point(u8 gesture, u16 slot);
void game_act(u8 action);
u16 game_step(u16 slot, s16 down, s16 right);
void game_counters(u16 *counters);
u32 game_points(void);
void game_write_position(Writer *writer);
void game_read_position(const Reader *fields);
void game_draw_slots(const u16 *slots, const u16 *end);

/* It may call these. */

void rng_seed(Rng *rng, u32 seed);
u16 rng_below(Rng *rng, u16 limit);
void app_play(u8 sound);
void dialog_show(u8 dialog);
void paint_tile(u16 tile, u16 slot);

void write_number(Writer *writer, const char *name, u32 number);
void write_bytes(Writer *writer, const char *name, const u8 *bytes, u16 count);
u32 read_number(const Reader *group, const char *name, u32 highest, u32 missing);
const u8 *read_sized(const Reader *group, const char *name, u16 size);
bool require(const Reader *reader, bool possible);

static inline void flow_moved(void) {
    app.round.started = true;
}

static inline void flow_win(void) {
    u32 points = game_points();
    app.scores.new_best = app.round.ranked && points > app.scores.best.points;
    if (app.scores.new_best)
        best_set(points, points, 0);
    dialog_show(DIALOG_WIN);
}

static inline void flow_act(u8 action) {
    if (action == ACTION_GIVE_UP)
        deal_next();
    else if (action == ACTION_AFTER_PANEL && app.scores.new_best && best_qualifies())
        dialog_show(DIALOG_NAME);
}

#endif
