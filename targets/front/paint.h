/* The play screen: the board, the counters and the note. */
#ifndef PAINT_H
#define PAINT_H

#include "app.h"

/* Paints what differs from `app.shown`. */
void paint_play_screen(void);
/* NULL if no note shows. */
const Rect *note_rect(void);

#endif
