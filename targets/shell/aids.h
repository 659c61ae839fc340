/* What lies on top of a game until the next move: marks on its cells, and a note. */
#ifndef AIDS_H
#define AIDS_H

#include "app.h"
#include "lib/runtime.h"

/* For writing. */
static inline u8 *aids_overlay(void) {
    app.overlay_blank = false;
    app.overlay_changed = true;
    return app.overlay;
}

void aids_clear(void);

#endif
