/* The event loop of every ST program. */
#ifndef LOOP_H
#define LOOP_H

/* Returns when `app.live.running` turns false. */
void loop_run(void);

#endif
