#include "paint.h"
#include "changes.h"
#include "draw.h"
#include "game.h"
#include "panel.h"
#include "runtime.h"
#include "slots.h"

_Static_assert(offsetof(Shown, overlay) - offsetof(Shown, cell) == SLOTS, "see list_changes");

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
    panel_paint();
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
