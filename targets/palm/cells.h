/* A Palm has no fast path for opaque tiles: they are drawn like any other. */
#ifndef CELLS_H
#define CELLS_H

#include "shell/slots.h"

static inline void cells_prepare(void) {}

static inline void paint_cell(u8 tile, s16 slot) {
    paint_tile(tile, slot);
}

#endif
