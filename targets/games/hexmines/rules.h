/* The rules of Hexmines. A slot is a hex, or a wall around the field. */
#ifndef HEXMINES_H
#define HEXMINES_H

#include "rule_tables.h"

/* Covers every hex again, opens the zones, and gives the lives back. */
void hex_restart(Hexmines *game);
/* Clears CELL_OPEN, CELL_FLAG and any other of `bits` from the whole field. */
void hex_cover(Hexmines *game, u8 bits);
/* Opens a safe hex and all that opens with it. Lists them in `opened`, with room for MOST_HEXES,
   and returns the end of that list. */
u16 *hex_flood(Hexmines *game, u16 slot, u16 *opened);

void hex_open(Hexmines *game, u16 slot);
void hex_flag(Hexmines *game, u16 slot);
void hex_escape(Hexmines *game);
/* Lists the dark hexes around a number that has all its mines flagged or exploded. */
u16 hex_chord_targets(const Hexmines *game, u16 slot, u16 targets[NEIGHBOURS]);
/* T, B and F. */
void hex_percentages(const Hexmines *game, u16 shares[3]);

static inline bool hex_is_dark(u8 cell) {
    return !(cell & (CELL_OPEN | CELL_FLAG | CELL_WALL));
}

#endif
