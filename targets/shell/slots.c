#include "slots.h"

#include "app.h"
#include "draw.h"
#include "lib/arithmetic.h"

u16 slot_at(s16 x, s16 y) {
    const Board *board = &boards[app.shown.board];
    if (!rect_holds(&board->area, x, y))
        return 0;
    u32 across = divide_both(x - board->area.x, board->repeat_width);
    u32 down = divide_both(y - board->area.y, board->repeat_height);
    u16 pixel = board->pixels + multiply(down >> 16, board->repeat_width) + (across >> 16);
    u16 slot = board->corner + multiply(down, board->repeat_slots) + across + pixel_slots[pixel];
    return app.game.cell[slot] & CELL_WALL ? 0 : slot;
}

/* Inlined for tiles, of which a tap has several. */
INLINE Rect rect_of(u16 slot) {
    const Board *board = &boards[app.shown.board];
    const Place *place = &slot_places[slot];
    return (Rect){board->area.x + multiply(board->step_x, place->across),
                  board->area.y + multiply(board->step_y, place->down), board->repeat_width,
                  board->step_y};
}

Rect slot_rect(u16 slot) {
    return rect_of(slot);
}

void paint_tile(u16 tile, u16 slot) {
    Rect rect = rect_of(slot);
    gfx_tile(boards[app.shown.board].first_tile + tile, rect.x, rect.y);
}
