/* The fast path for a board's cells. A Palm prepares nothing for it: it only saves a call, and
   draws a rectangular cell without reading its mask row by row. */
#ifndef CELLS_H
#define CELLS_H

#include "shell/slots.h"

static inline void cells_prepare(void) {}

static inline void cells_begin(const u16 *slots, const u16 *end) {
    (void)slots, (void)end;
}

/* One of the opaque or the composed tiles. */
void paint_cell(u8 tile, s16 slot);

#endif
