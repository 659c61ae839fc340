/* On a Palm, the fast path for cells only saves a call, and for rectangles the mask. */
#ifndef CELLS_H
#define CELLS_H

#include "shell/slots.h"

static inline void cells_prepare(void) {}

/* One of the opaque or the composed tiles. */
void paint_cell(u8 tile, s16 slot);

#endif
