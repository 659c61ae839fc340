/* Gem Hunt's two boards: the hunt, and the practice grid that can stand in front of it. */
#ifndef FLOW_H
#define FLOW_H

#include "rules.h"
#include "shell/app.h"

enum {
    GLOW_BEAMS = GLOW_UP | GLOW_RIGHT | GLOW_DOWN | GLOW_LEFT,
    GLOW_VERDICTS = GLOW_FITS | GLOW_CONTRADICTS,
};

static inline bool practising(void) {
    return app.game.status == STATUS_PRACTICE;
}

static inline const GemHunt *the_hunt(void) {
    return practising() ? &app.extras.waiting : &app.game;
}

#endif
