/* The clock of a timed game. It stops for dialogs, and while another application runs. */
#ifndef CLOCK_H
#define CLOCK_H

#include "game.h"

static inline bool clock_runs(void) {
    return IS_TIMED && !app.dialogs.depth && game_unfinished();
}

/* Call this before handling an input, which may start or stop the clock. */
static inline void clock_advance(u32 hundredths) {
    if (!clock_runs())
        return;
    hundredths += app.hundredths;
    for (; hundredths >= 100; hundredths -= 100)
        if (app.round.seconds < LONGEST_TIME)
            app.round.seconds++;
    app.hundredths = hundredths;
}

#endif
