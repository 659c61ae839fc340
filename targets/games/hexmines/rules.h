/* The rules of Hexmines. A slot is a hex, or a wall around the field. */
#ifndef RULES_H
#define RULES_H

#include "rule_tables.h"

/* For looking at four slots at once. */
typedef u32 __attribute__((may_alias)) Four;

/* A field with no mine, no life and nothing open. */
void hex_clear(Hexmines *game, u8 size);
/* Covers every hex again, opens the zones or the given hexes, and gives the lives back. */
void hex_restart(Hexmines *game);
/* Clears CELL_OPEN, CELL_FLAG and any other of `bits` from the whole field. */
void hex_cover(Hexmines *game, u8 bits);
/* Opens a safe hex and all that opens with it. Lists them in `opened`, with room for MOST_HEXES,
   and returns the end of that list. */
u16 *hex_flood(Hexmines *game, u16 slot, u16 *opened);

void hex_open(Hexmines *game, u16 slot);
void hex_flag(Hexmines *game, u16 slot);
/* Covers the mine that ended the game, and gives back its life and the points it cost. */
void hex_take_back(Hexmines *game, u16 mine, u32 score);
void hex_escape(Hexmines *game);
/* Whether most dark hexes lie in the upper half of the field. */
bool hex_top_is_darker(const Hexmines *game);
/* Lists the dark hexes around a number that has all its mines flagged or exploded. */
u16 hex_chord_targets(const Hexmines *game, u16 slot, u16 targets[NEIGHBOURS]);
/* Whether the game has ended, after a change to its hexes. */
void hex_judge(Hexmines *game);
void hex_percentages(const Hexmines *game, u16 *t, u16 *b, u16 *f);

/* Lays a mine or lifts it, and tells the numbers around. */
static inline void hex_toggle_mine(Hexmines *game, u16 slot) {
    u8 *cell = &game->cell[slot];
    s8 change = (*cell ^= CELL_MINE) & CELL_MINE ? 1 : -1;
#define RENUMBER(offset, bit, opposite)                                                            \
    if (!(cell[offset] & CELL_WALL))                                                               \
        cell[offset] += change;
    EACH_NEIGHBOUR(RENUMBER)
}

static inline bool hex_is_dark(u8 cell) {
    return !(cell & (CELL_OPEN | CELL_FLAG | CELL_WALL));
}

#endif
