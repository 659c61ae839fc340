/* What a game gives the shell. Its oracle's flow has a method for each. */
#ifndef GAME_H
#define GAME_H

#include "app.h"
#include "lib/fields.h"

/* Every game defines these. */

/* The position of the chosen settings among the descriptor's kinds. */
u16 game_chosen_kind(void);
void game_deal(u16 kind, u32 seed);
bool game_over(void);
/* A GESTURE_, on a slot or on 0. */
void game_point(u8 gesture, u16 slot);
/* ACTION_GIVE_UP, ACTION_AFTER_PANEL, and its own. */
void game_act(u8 action);
/* Where the keyboard cursor goes; from 0, where it first appears. */
u16 game_step(u16 slot, s16 down, s16 right);
u32 game_points(void);
/* Indexed by COUNTER_. */
void game_counters(u16 *counters);
void game_draw_slots(const u16 *slots, const u16 *end);
void game_write_position(Writer *writer);
/* Sets all of `app.game`, and `require`s whatever makes a position possible. */
void game_read_position(const Reader *fields);

/* These have defaults, in defaults.c. */

void game_greet(bool first_time);
/* Whenever a game has been dealt, laid out or begun again. */
void game_begin(void);
bool game_unfinished(void);
/* By ACTION_APPLY, once all are adopted. */
void game_setting_changed(u8 choice);
/* What a tap or a click on the note does. */
u8 game_note_action(void);
/* What a held pen shows there. Only a hold that shows TILE_HELD slides, and only to its like. */
u8 game_held_tile(u16 slot);
/* A stroke of the secondary gesture has moved on, perhaps from or to 0. Whether the game takes it
   for its own. Until it does, each move is the `first`. Once it has, its end does nothing. */
bool game_drag(u16 from, u16 to, bool first);
/* Only with IDLE_ROOM. Work that the player is not waiting for, which must ask `platform_disturbed`
   at least once a frame. It may use the scratch space. False if there was none to do. */
bool game_idle(void);
Banner game_banner(void);
/* Its index in `boards`. */
u8 game_board(void);
/* Whether what was hidden shows. That changes the picture of all cells without CELL_IN_VIEW. */
bool game_revealed(void);
/* For its own values, and in place of the shell's. False leaves it to the shell. */
bool game_value_text(char *text, u8 value, u16 row);
/* Forgets its own part of the position, before that is read. */
void game_clear_extras(void);
void game_write_preferences(Writer *writer);
void game_read_preferences(const Reader *fields);
/* Only with HAS_BOOK: a puzzle as the oracle packed it, and what the game keeps beside the book's
   progress. */
void game_lay_puzzle(const u8 *packed);
void game_write_progress(Writer *writer);
void game_read_progress(const Reader *fields);
bool game_overlay_is_possible(u16 slot, u8 mark);
bool game_score_is_possible(const Score *score);

#endif
