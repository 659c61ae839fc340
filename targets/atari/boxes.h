/* Rectangles of the screen: bevelled boxes, and keeping what they cover. */
#ifndef BOXES_H
#define BOXES_H

#include "screen.h"

/* Just outside the rectangle. */
void box_ring(const Rect *rect, u8 ink);
void box_keep_under(const Rect *rect, u32 *kept);
void box_restore_under(const Rect *rect, const u32 *kept);

#endif
