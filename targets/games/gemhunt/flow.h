/* Gem Hunt's two boards: the hunt, and the practice or lesson that can stand in front of it. */
#ifndef FLOW_H
#define FLOW_H

#include "rules.h"
#include "shell/app.h"

enum {
    GLOW_BEAMS = GLOW_UP | GLOW_RIGHT | GLOW_DOWN | GLOW_LEFT,
    GLOW_VERDICTS = GLOW_FITS | GLOW_CONTRADICTS,
};

/* Behind the practice grid, or a lesson's board. */
static inline bool hunt_waits(void) {
    return app.extras.waiting.gems != 0;
}

static inline const GemHunt *the_hunt(void) {
    return hunt_waits() ? &app.extras.waiting : &app.game;
}

/* The caller then lays out the board that stands in front of it. */
void put_the_hunt_aside(void);
void return_to_the_hunt(void);

#endif
