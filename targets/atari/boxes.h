/* Rectangles of the screen: bevelled boxes, and rings around them. */
#ifndef BOXES_H
#define BOXES_H

#include "screen.h"

/* Just outside the rectangle. */
void box_ring(const Rect *rect, const Ink *ink);

#endif
