/* The play screen: the board, the counters and the note. */
#ifndef PAINT_H
#define PAINT_H

#include "app.h"

/* Paints what differs from `app.shown`. */
void paint_play_screen(void);
Rect slot_rect(u16 slot);
/* One of the board's tiles. */
void paint_tile(u16 tile, u16 slot);
/* 0 beside the board. */
u16 slot_at(s16 x, s16 y);
/* NULL if no note shows. */
const Rect *note_rect(void);

#define FOR_EACH_WIDGET(widget, dialog)                                                            \
    for (const Widget *widget = &widgets[form_starts[dialog]],                                     \
                      *end_ = &widgets[form_starts[(dialog) + 1]];                                 \
         widget < end_; widget++)

#endif
