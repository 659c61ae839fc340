/* The counters of the play screen, and their symbols. */
#ifndef PANEL_H
#define PANEL_H

#include "lib/types.h"

/* Paints those that have changed, or all unless `app.shown` is valid. */
void panel_paint(void);

#endif
