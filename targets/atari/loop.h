/* The event loop of every ST program. */
#ifndef LOOP_H
#define LOOP_H

#include "lib/types.h"

/* Set from outside by `gemhex play`, which runs the machine on unseen once its window is closed. */
extern volatile bool window_closed;

/* Returns when `app.running` turns false, or the window is closed. */
void loop_run(void);

#endif
