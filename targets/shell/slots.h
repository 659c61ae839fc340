/* Where the slots of the board on show are. */
#ifndef SLOTS_H
#define SLOTS_H

#include "screen_tables.h"

Rect slot_rect(u16 slot);
/* One of the board's tiles. */
void paint_tile(u16 tile, u16 slot);
/* 0 beside the board. */
u16 slot_at(s16 x, s16 y);

#endif
