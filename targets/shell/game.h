/* What each game adds to the shared flow. */
#ifndef GAME_H
#define GAME_H

#include "app.h"

/* A kind numbers the settings, as in a game code. */
u16 game_chosen_kind(void);
void game_deal(u16 kind, u32 seed);
void game_greet(bool first_time);
bool game_unfinished(void);
void game_act(u8 action);
/* ACTION_PRIMARY, _SECONDARY or _BOTH, on a slot or on 0. */
void game_point(u8 gesture, u16 slot);
/* Where the keyboard cursor goes; from 0, where it first appears. */
u16 game_step(u16 slot, u8 action);

u32 game_points(void);
/* Indexed by COUNTER_. */
void game_counters(u16 *counters);
u8 game_board(void);
/* Whether what was hidden shows. That changes the look of all cells without CELL_IN_VIEW. */
u8 game_revealed(void);
void game_draw_slots(const u16 *slots, const u16 *end);

#endif
