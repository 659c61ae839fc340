/* Hints, and the verdict on a mine. Both use only what the player can see. */
#ifndef HEX_HINTS_H
#define HEX_HINTS_H

#include "solver.h"

/* Puts TILE_HINT_... into `overlay`, which must be clear, and returns the note that explains it. */
u8 hex_hint(const Hexmines *game, u8 overlay[SLOTS], Solver *scratch);
/* A note. `game` is as it was before the mine was opened. */
u8 hex_verdict(const Hexmines *game, u16 mine, Solver *scratch);

#endif
