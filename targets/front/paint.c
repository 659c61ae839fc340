#include "paint.h"
#include "arithmetic.h"
#include "draw.h"
#include "game.h"
#include "runtime.h"

enum { BLANK = 10, NO_DIGIT = 11, NO_VALUE = 0xFFFF };

u16 slot_at(s16 x, s16 y) {
    const Board *board = &boards[game_board()];
    if (!rect_holds(&board->area, x, y))
        return 0;
    u32 across = divide_both(x - board->area.x, board->repeat_width);
    u32 down = divide_both(y - board->area.y, board->repeat_height);
    u16 pixel = board->pixels + multiply(down >> 16, board->repeat_width) + (across >> 16);
    u16 slot = board->corner + multiply(down, board->repeat_slots) + across + pixel_slots[pixel];
    return app.saved.game.cell[slot] & CELL_WALL ? 0 : slot;
}

static void paint_slot(const Board *board, u16 slot) {
    const Place *place = &slot_places[slot];
    s16 x = board->area.x + multiply(board->step_x, place->across);
    s16 y = board->area.y + multiply(board->step_y, place->down);
    game_draw_slot(slot, board->first_tile, x, y);
    if (slot == app.live.cursor)
        gfx_tile(board->first_tile + TILE_CURSOR + app.live.held, x, y);
}

static void paint_board(void) {
    const Board *board = &boards[game_board()];
    Shown *shown = &app.shown;
    if (shown->cursor != app.live.cursor || shown->held != app.live.held) {
        shown->cell[shown->cursor] = shown->cell[app.live.cursor] = CELL_WALL;
        shown->cursor = app.live.cursor;
        shown->held = app.live.held;
    }
    /* Four slots at a time: most clicks change one of three hundred. */
    typedef u32 __attribute__((may_alias)) Four;
    enum { OVERLAY = (offsetof(Saved, overlay) - offsetof(Saved, game.cell)) };
    const u8 *now = app.saved.game.cell, *end = now + SLOTS;
    for (u8 *then = shown->cell; now < end; now += 4, then += 4) {
        if (*(const Four *)now == *(Four *)then &&
            *(const Four *)(now + OVERLAY) == *(Four *)(then + SLOTS))
            continue;
        for (int at = 0; at < 4; at++) {
            bool same = now[at] == then[at] && now[OVERLAY + at] == then[SLOTS + at];
            if (!same && !(now[at] & CELL_WALL))
                paint_slot(board, now + at - app.saved.game.cell);
        }
        *(Four *)then = *(const Four *)now;
        *(Four *)(then + SLOTS) = *(const Four *)(now + OVERLAY);
    }
    gfx_flush();
}

static u8 take_digit(u16 *number, bool must_show) {
    if (*number == NO_VALUE)
        return NO_DIGIT;
    if (!*number && !must_show)
        return BLANK;
    u32 both = divide_both(*number, 10);
    *number = both;
    return both >> 16;
}

static void paint_counter(const Widget *counter, u16 now, u16 then) {
    s16 x = counter->rect.x + counter->rect.width;
    for (u16 place = 0; place < counter->count; place++) {
        bool must_show = !place || counter->target == COUNTER_SECONDS;
        u8 digit = take_digit(&now, must_show);
        x -= DIGIT_WIDTH;
        if (digit != take_digit(&then, must_show))
            gfx_tile(TILE_DIGITS + digit, x, counter->rect.y);
    }
}

static void paint_panel(void) {
    u16 counters[COUNTER_COUNT];
    game_counters(counters);
    FOR_EACH_WIDGET (widget, DIALOG_PLAY) {
        if (widget->kind == KIND_COUNTER) {
            u16 now = counters[widget->target], *then = &app.live.counters[widget->target];
            if (app.shown.valid && now == *then)
                continue;
            paint_counter(widget, now, app.shown.valid ? *then : NO_VALUE);
            *then = now;
        } else if (widget->kind == KIND_TILE && !app.shown.valid) {
            gfx_tile(widget->target, widget->rect.x, widget->rect.y);
        } else {
            continue;
        }
        gfx_flush();
    }
}

const Rect *note_rect(void) {
    return note_texts[desk.note] ? &note_rects[desk.note_low] : NULL;
}

void paint_play_screen(void) {
    Shown *shown = &app.shown;
    u8 board = game_board(), revealed = game_revealed();
    shown->valid &= shown->board == board;
    bool all_slots = !shown->valid || shown->revealed != revealed;
    bool note_changes = all_slots || shown->note != desk.note || shown->note_low != desk.note_low;
    if (!shown->valid)
        gfx_backdrop();
    else if (note_changes && note_texts[shown->note])
        gfx_restore_under_note(&note_rects[shown->note_low]);
    if (all_slots)
        memset(shown->cell, CELL_WALL, SLOTS);
    paint_board();
    paint_panel();
    const Rect *rect = note_rect();
    if (note_changes && rect) {
        gfx_keep_under_note(rect);
        draw_box(rect, STYLE_NOTE);
        const char *text = &texts[note_texts[desk.note]];
        draw_text(text, rect->x + NOTE_MARGIN, rect->y + NOTE_MARGIN, STYLE_NOTE);
        gfx_flush();
    }
    shown->valid = true;
    shown->board = board;
    shown->revealed = revealed;
    shown->note = desk.note;
    shown->note_low = desk.note_low;
}
