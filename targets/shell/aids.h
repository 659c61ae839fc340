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

static inline void aids_clear(void) {
    app.note = NOTE_NONE;
    if (!app.overlay_blank)
        memset(aids_overlay(), 0, SLOTS);
    app.overlay_blank = true;
}

#endif
