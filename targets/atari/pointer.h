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

CHECK_OFFSET(Pointer, drawing, POINTER_DRAWING);
CHECK_OFFSET(Pointer, unsettled, POINTER_UNSETTLED);
CHECK_OFFSET(Pointer, top, POINTER_TOP);
CHECK_OFFSET(Pointer, bottom, POINTER_BOTTOM);

extern Pointer pointer;

void pointer_begin(void);
void pointer_vertical_blank(void);
void pointer_make_way(s16 x, s16 y, s16 width, s16 height);
/* For the video beam, if this were drawn now. Other work should then go first. */
bool pointer_would_wait(s16 x, s16 y, s16 width, s16 height);
void pointer_release(void);
/* Like `pointer_avoid`, but for the first rows only, and returns how many. So the pointer is off
   the screen only while its own rows are drawn, and follows the mouse between one part and the
   next. */
s16 pointer_avoid_some(s16 x, s16 y, s16 width, s16 height);
/* Puts what it covers into these rows of a copy, which was made after a `pointer_avoid`. */
void pointer_leave_out_of(u8 *copy, s16 y, s16 height);

INLINE bool pointer_is_in_rows(s16 y, s16 height) {
    return y < pointer.bottom && (s16)(y + height) > pointer.top;
}

/* From now on the vertical blank leaves it where it is. */
INLINE bool pointer_may_be_in_the_way(s16 y, s16 height) {
    pointer.drawing = true;
    __asm__ volatile("" ::: "memory"); /* read its place only once that is fixed */
    return pointer.unsettled || pointer_is_in_rows(y, height);
}

/* Call this before drawing in a rectangle, and `pointer_release` after the last. */
INLINE void pointer_avoid(s16 x, s16 y, s16 width, s16 height) {
    if (pointer_may_be_in_the_way(y, height))
        pointer_make_way(x, y, width, height);
}

#endif
