#include "paint.h"
#include "arithmetic.h"
#include "draw.h"
#include "game.h"
#include "runtime.h"

_Static_assert(offsetof(Shown, overlay) - offsetof(Shown, cell) == SLOTS, "see list_changes");

enum { BLANK = 10 };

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

Rect slot_rect(u16 slot) {
    const Board *board = &boards[game_board()];
    const Place *place = &slot_places[slot];
    return (Rect){board->area.x + multiply(board->step_x, place->across),
                  board->area.y + multiply(board->step_y, place->down), board->repeat_width,
                  board->step_y};
}

void paint_tile(u16 tile, u16 slot) {
    Rect rect = slot_rect(slot);
    gfx_tile(boards[game_board()].first_tile + tile, rect.x, rect.y);
}

/* Steps both pointers past the first long that differs. False if `left` longs run out first. */
INLINE bool skip_equal(const u8 **now, u8 **then, u16 *left) {
    __asm__("subq.w #1,%2\n\t"
            "bcs.s 2f\n"
            "1: cmpm.l (%0)+,(%1)+\n\t"
            "dbne %2,1b\n"
            "2:"
            : "+a"(*now), "+a"(*then), "+d"(*left)
            :
            : "cc", "memory");
    return *left != 0xFFFF;
}

/* Four slots at a time, since most clicks change one of three hundred. A slot that has to be
   painted for another reason is shown as a wall. */
static __attribute__((noinline)) u16 *list_changes(u16 *end) {
    const u8 *now = app.saved.overlay;
    u8 *then = app.shown.overlay;
    bool both_blank = app.overlay_blank && app.shown.overlay_blank;
    app.shown.overlay_blank = app.overlay_blank;
    for (u16 left = both_blank ? 0 : SLOTS / 4; skip_equal(&now, &then, &left);) {
        for (int at = -4; at; at++) {
            if (then[at] != now[at])
                then[at - SLOTS] = CELL_WALL;
            then[at] = now[at];
        }
    }
    now = app.saved.game.cell;
    then = app.shown.cell;
    for (u16 left = SLOTS / 4; skip_equal(&now, &then, &left);) {
        u16 next = SLOTS - 4 * left;
#pragma GCC unroll 4
        for (int at = -4; at; at++) {
            u8 cell = now[at];
            if (cell != then[at] && !(cell & CELL_WALL))
                *end++ = next + at;
            then[at] = cell;
        }
    }
    return end;
}

static void paint_board(void) {
    Shown *shown = &app.shown;
    u16 cursor = app.live.cursor, changed[SLOTS];
    bool cursor_due = shown->cursor != cursor || shown->held != app.live.held;
    if (cursor_due)
        shown->cell[shown->cursor] = CELL_WALL;
    shown->cursor = cursor;
    shown->held = app.live.held;
    const u16 *end = list_changes(changed);
    game_draw_slots(changed, end);
    for (const u16 *each = changed; cursor && each < end; each++)
        cursor_due |= *each == cursor;
    if (cursor && cursor_due)
        paint_tile(TILE_CURSOR + app.live.held, cursor);
    gfx_flush();
}

/* From the right. On the Palm a number stands next to its symbol, with the blanks after it. */
static void spell(u8 *digits, const Widget *counter, u16 number) {
    u8 *next = digits, *end = digits + counter->count;
    if (ON_PALM && counter->target != COUNTER_MINUTES && counter->target != COUNTER_SECONDS)
        for (u16 length = 1 + (number > 9) + (number > 99); length < counter->count; length++)
            *next++ = BLANK;
    for (bool must_show = true; next < end; must_show = counter->target == COUNTER_SECONDS) {
        u32 both = divide_both(number, 10);
        *next++ = number || must_show ? both >> 16 : BLANK;
        number = both;
    }
}

static __attribute__((noinline)) void paint_counter(const Widget *counter, u16 now, u16 then) {
    u8 wanted[MOST_DIGITS], shown[MOST_DIGITS];
    s16 x = counter->rect.x + counter->rect.width;
    spell(wanted, counter, now);
    spell(shown, counter, then);
    for (u16 place = 0; place < counter->count; place++) {
        x -= DIGIT_WIDTH;
        if (wanted[place] != shown[place] || !app.shown.valid)
            gfx_tile(TILE_DIGITS + wanted[place], x, counter->rect.y);
    }
}

static __attribute__((noinline)) void paint_panel(void) {
    u16 *shown = app.live.counters, counters[sizeof app.live.counters / 2] = {0};
    bool valid = app.shown.valid;
    game_counters(counters);
    const u8 *now = (u8 *)counters;
    u8 *then = (u8 *)shown;
    u16 longs = sizeof counters / 4;
    if (valid && !skip_equal(&now, &then, &longs))
        return;
    FOR_EACH_WIDGET (widget, DIALOG_PLAY) {
        u8 which = widget->target;
        if (widget->kind == KIND_COUNTER && (!valid || counters[which] != shown[which])) {
            paint_counter(widget, counters[which], shown[which]);
            shown[which] = counters[which];
        } else if (!valid && widget->kind == KIND_TILE) {
            gfx_tile(which, widget->rect.x, widget->rect.y);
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
