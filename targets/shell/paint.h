/* The play screen: the board, the counters and the note. */
#ifndef PAINT_H
#define PAINT_H

#include "app.h"

/* Paints what differs from `app.shown`: first the answer, and then what may take longer. */
void paint_play_screen(void);
/* The cells that a move has changed, and the counters. */
void paint_answer(void);
/* NULL if no note shows. */
const Rect *note_rect(void);

#endif
