#include "aids.h"

#include "lib/runtime.h"

void aids_clear(void) {
    app.note = NOTE_NONE;
    app.shown.same_note = false;
    for (u16 figure = 0; figure < MOST_FIGURES; figure++)
        app.figures[figure] = 0;
    if (!app.overlay_blank)
        memset(aids_overlay(), 0, SLOTS);
    app.overlay_blank = true;
}
