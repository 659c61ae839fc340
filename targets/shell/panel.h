/* The counters of the play screen, and their symbols. */
#ifndef PANEL_H
#define PANEL_H

#include "lib/types.h"

/* Paints those that have changed, or all unless `app.shown` is valid. */
void panel_paint(void);
/* Once a note beside the board has gone: those that have changed beneath it. */
void panel_uncover(void);

#endif
