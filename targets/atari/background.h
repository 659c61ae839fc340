/* A copy of the play screen, where dialogs can cover it. It is brought up to date while the player
   does nothing, so that a dialog need not save what it covers. The chooser has no room for one. */
#ifndef BACKGROUND_H
#define BACKGROUND_H

#include "screen.h"

/* While this is set, what is drawn is no part of the play screen. */
extern bool background_paused;

/* Before a dialog is drawn there. What is left of the one before it goes. */
void background_cover(const Rect *rect);
void background_uncover(void);
/* Takes away any dialog, and leaves those rows to be copied again. */
void background_spoil(s16 y, s16 height);
/* Before these cells are painted. */
void background_spoil_cells(const u16 *slots, const u16 *end);
/* A small step of what is left to do. False if there is none. */
bool background_catch_up(void);

/* Call this before drawing in a rectangle. */
INLINE void background_changes(s16 x, s16 y, s16 width, s16 height) {
    if (IS_GAME && !background_paused && x < DIALOGS_RIGHT && (s16)(x + width) > DIALOGS_LEFT)
        background_spoil(y, height);
}

#endif
