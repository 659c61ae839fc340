/* On a Palm, only rectangular cells have a fast path. */
#ifndef CELLS_H
#define CELLS_H

#include "shell/slots.h"

static inline void cells_prepare(void) {}

/* A tile that fills its rectangle. */
void paint_rectangle(u16 tile, u16 slot);

/* One of the opaque or the composed tiles. */
static inline void paint_cell(u8 tile, s16 slot) {
    if (CELLS_ARE_RECTANGLES)
        paint_rectangle(tile, slot);
    else
        paint_tile(tile, slot);
}

#endif
