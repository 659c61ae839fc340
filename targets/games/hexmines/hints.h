/* Hints, and the verdict on a mine. Both use only what the player can see. */
#ifndef HINTS_H
#define HINTS_H

#include "deduction.h"

/* Puts an AID_ for each hex that it is about into `overlay`, which must be clear, and returns the
 * note that explains it. */
u8 hex_hint(const Hexmines *game, bool further, u8 overlay[SLOTS], u8 figures[MOST_FIGURES],
            void *scratch);
/* A note. `game` is as it was before the mine was opened. */
u8 hex_verdict(const Hexmines *game, u16 mine, u8 overlay[SLOTS], u8 figures[MOST_FIGURES],
               void *scratch);

#endif
