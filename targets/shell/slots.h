/* Where the slots of the board on show are. */
#ifndef SLOTS_H
#define SLOTS_H

#include "app.h"
#include "lib/arithmetic.h"

#if IS_GAME
/* These two are inlined for tiles, of which a move has many. */
INLINE const Board *board_on_show(void) {
    return (const Board *)((const u8 *)boards + (s16)(app.shown.board * sizeof *boards));
}

INLINE Rect slot_rect_on(const Board *board, s16 slot) {
    const Place *place = &slot_places[slot];
    return (Rect){board->area.x + multiply(board->step_x, place->across),
                  board->area.y + multiply(board->step_y, place->down), board->repeat_width,
                  board->step_y};
}
#endif

Rect slot_rect(u16 slot);
/* One of the board's tiles. */
void paint_tile(u16 tile, u16 slot);
/* Up to but without `right` and `bottom`. */
typedef struct {
    u8 left, right, top, bottom;
} __attribute__((aligned(2))) Places;

/* Those whose cells the rectangle hides. A shadow at its right and bottom does not count. */
Places places_under(const Rect *rect, s16 shadow);

/* 0 beside the board. */
u16 slot_at(s16 x, s16 y);

#endif
