/* Hints, which use only what the player can see. */
#ifndef HINTS_H
#define HINTS_H

#include "layouts.h"

/* What a hint needs while it is being made, in the scratch space. */
typedef struct {
    Layouts layouts;
    const Hexmines *game;
    u8 *overlay, *figures;
    u16 mines_marked;
    bool safe_marked, flag_crossed;
} Thinker;

/* Puts an AID_ for each hex that it is about into `overlay`, which must be clear, and returns the
 * note that explains it. With `further` it is the first step that opens a hex. */
u8 hex_hint(const Hexmines *game, bool further, u8 overlay[SLOTS], u8 figures[MOST_FIGURES],
            void *scratch);

/* A suspect that stands for them all. No search is made for it. */
enum { ANY_HEX = SLOTS };

/* Likewise. If there is a `suspect`, the thinker is left knowing whether that is provably a mine.
 */
u8 hex_think(const Hexmines *game, bool further, u16 suspect, u8 *overlay, u8 *figures,
             Thinker *thinker, Interrupt *interrupt);

#endif
