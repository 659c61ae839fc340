/* The mouse pointer. The vertical blank moves it, unless the game is drawing: then the game does,
   between one tile and the next. */
#ifndef POINTER_H
#define POINTER_H

#include "screen.h"

typedef struct {
    s16 x, y;                      /* where it is drawn; the benchmark reads these first four */
    volatile s16 mouse_x, mouse_y; /* in pixels */
    volatile bool drawing;         /* the game has the screen */
    volatile bool unsettled;       /* it is off the screen, or the mouse has moved */
    bool lifted;                   /* what it covered is back on the screen */
    s16 left, top, right, bottom;  /* what it has saved, in layout units */
} Pointer;

extern Pointer pointer;

void pointer_begin(void);
void pointer_vertical_blank(void);
void pointer_make_way(s16 x, s16 y, s16 width, s16 height);
void pointer_release(void);

/* Call this before drawing in a rectangle, and `pointer_release` after the last. */
INLINE void pointer_avoid(s16 x, s16 y, s16 width, s16 height) {
    pointer.drawing = true;
    __asm__ volatile("" ::: "memory"); /* read its place only once that is fixed */
    if (pointer.unsettled || (y < pointer.bottom && (s16)(y + height) > pointer.top))
        pointer_make_way(x, y, width, height);
}

#endif
