#include "slots.h"

#include "app.h"
#include "draw.h"
#include "lib/arithmetic.h"

u16 slot_at(s16 x, s16 y) {
    const Board *board = board_on_show();
    if (!rect_holds(&board->area, x, y))
        return 0;
    u32 across = divide_both(x - board->area.x, board->repeat_width);
    u32 down = divide_both(y - board->area.y, board->repeat_height);
    u16 pixel = board->pixels + multiply(down >> 16, board->repeat_width) + (across >> 16);
    u16 slot = board->corner + multiply(down, board->repeat_slots) + across + pixel_slots[pixel];
    return app.game.cell[slot] & CELL_WALL ? 0 : slot;
}

/* How many steps begin before this distance. */
static u8 steps_before(s16 distance, s16 step) {
    return distance > 0 ? divide(distance + step - 1, step) : 0;
}

/* A cell's tile may have an outline, which makes it a unit wider. */
Places places_under(const Rect *rect, s16 shadow) {
    const Board *board = board_on_show();
    s16 x = rect->x - board->area.x, y = rect->y - board->area.y;
    s16 last_x = x + rect->width - shadow - board->repeat_width - 1;
    s16 last_y = y + rect->height - shadow - board->step_y - CELL_OVERHANG;
    return (Places){steps_before(x, board->step_x), steps_before(last_x + 1, board->step_x),
                    steps_before(y, board->step_y), steps_before(last_y + 1, board->step_y)};
}

Rect slot_rect(u16 slot) {
    return slot_rect_on(board_on_show(), slot);
}

void paint_tile(u16 tile, u16 slot) {
    const Board *board = board_on_show();
    Rect rect = slot_rect_on(board, slot);
    gfx_tile(board->first_tile + tile, rect.x, rect.y);
}
