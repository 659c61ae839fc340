#include "paint.h"

#include "banner.h"
#include "cells.h"
#include "changes.h"
#include "dialog_stack.h"
#include "draw.h"
#include "game.h"
#include "lib/runtime.h"
#include "panel.h"
#include "slots.h"
#include "values.h"

/* Lists the slots in which `then` differs, and brings it up to date. Four at a time, since most
   clicks change one of three hundred. */
static __attribute__((noinline)) u16 *list_changes(const u8 *now, u8 *then, u16 *end) {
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

/* The cursor lies on top of its slot. */
INLINE void paint_slots(const u16 *slots, const u16 *end, bool cursor_due) {
    cells_begin(slots, end);
    game_draw_slots(slots, end);
    if (app.cursor && cursor_due)
        paint_tile(app.held ? game_held_tile(app.cursor) : TILE_CURSOR, app.cursor);
    gfx_flush();
}

static __attribute__((noinline)) void paint_changes(const u8 *now, u8 *then, bool cursor_due) {
    u16 changed[SLOTS];
    cursor_due |= now[app.cursor] != then[app.cursor];
    const u16 *end = list_changes(now, then, changed);
    paint_slots(changed, end, cursor_due);
    if (app.overlay_changed) /* a cell is painted with its marks */
        for (const u16 *slot = changed; slot < end; slot++)
            app.shown.overlay[*slot] = app.overlay[*slot];
}

/* A slot that has to be painted although its cell is the same is shown as a wall. */
static void paint_cells(void) {
    bool cursor_moved = app.shown.cursor != app.cursor || app.shown.held != app.held;
    if (cursor_moved)
        app.shown.cell[app.shown.cursor] = CELL_WALL;
    app.shown.cursor = app.cursor;
    app.shown.held = app.held;
    paint_changes(app.game.cell, app.shown.cell, cursor_moved);
}

/* The benchmark stops its clock here. */
static __attribute__((noipa)) void answered(void) {
    __asm__ volatile("");
}

void paint_answer(void) {
    paint_cells();
    panel_paint();
    answered();
}

static void paint_overlay(void) {
    if (!app.overlay_changed)
        return;
    app.overlay_changed = false;
    paint_changes(app.overlay, app.shown.overlay, false);
}

INLINE bool holds(const Places *places, const Place *place) {
    return place->down >= places->top && place->down < places->bottom &&
           place->across >= places->left && place->across < places->right;
}

/* If a dialog follows, the cells that it or the note will cover are left until it goes. */
static __attribute__((noinline)) void paint_what_was_hidden(void) {
    u16 due[SLOTS], *end = due, slot = 0;
    Places under_dialog = {0}, under_note = {0};
    if (app.dialogs.depth) {
        under_dialog = places_under(&forms[dialog_on_top()].rect, DIALOG_SHADOW);
        if (NOTE_COVERS_BOARD && note_rect())
            under_note = places_under(note_rect(), 0);
    }
    const Place *place = slot_places;
    for (u8 *cell = app.shown.cell; slot < SLOTS; slot++, cell++, place++) {
        if (*cell & (CELL_IN_VIEW | CELL_WALL))
            continue;
        if (holds(&under_dialog, place) || holds(&under_note, place))
            *cell = CELL_WALL;
        else
            *end++ = slot;
    }
    paint_slots(due, end, !(app.shown.cell[app.cursor] & (CELL_IN_VIEW | CELL_WALL)));
}

static const Rect *place_of(u8 note, u8 low) {
    return &note_rects[low + (HAS_NOTES_ASIDE ? note_places[note] : 0)];
}

const Rect *note_rect(void) {
    return note_texts[app.note] ? place_of(app.note, app.note_low) : NULL;
}

static void remove_note(void) {
    if (note_texts[app.shown.note])
        gfx_restore_under_note(place_of(app.shown.note, app.shown.note_low));
}

/* Beside the board, a note that takes another's place is painted straight over it. */
static bool note_is_overpainted(void) {
    if (NOTE_COVERS_BOARD || !note_texts[app.shown.note] || !note_rect())
        return false;
    const Rect *old = place_of(app.shown.note, app.shown.note_low), *new = note_rect();
    return old->x == new->x && old->y == new->y && old->width == new->width &&
           old->height == new->height;
}

static __attribute__((noinline)) void paint_note(void) {
    const Rect *rect = note_rect();
    if (rect) {
        if (!note_is_overpainted())
            gfx_keep_under_note(rect);
        gfx_box(rect, STYLE_NOTE);
        char text[VALUE_ROOM] __attribute__((aligned(2)));
        note_text(text);
        draw_text(text, rect->x + NOTE_MARGIN, rect->y + NOTE_MARGIN, STYLE_NOTE);
    }
    gfx_flush();
    app.shown.same_note = true;
    app.shown.note = app.note;
    app.shown.note_low = app.note_low;
}

void paint_play_screen(void) {
    u8 board = game_board(), revealed = game_revealed();
    bool new_banner = HAS_BANNER && banner_changes();
    app.shown.valid &= app.shown.board == board;
    if (!app.shown.valid) {
        app.shown.board = board;
        gfx_backdrop();
        cells_prepare();
        app.shown.note = NOTE_NONE;
        new_banner = HAS_BANNER;
    }
    bool afresh = !app.shown.valid || app.shown.revealed > revealed,
         ended = app.shown.revealed < revealed;
    bool note_goes = afresh || ended || new_banner || app.shown.note != app.note ||
                     app.shown.note_low != app.note_low || (app.note && !app.shown.same_note);
    if (afresh) {
        memset(app.shown.cell, CELL_WALL, SLOTS);
        memcpy(app.shown.overlay, app.overlay, SLOTS);
    }
    if (note_goes && NOTE_COVERS_BOARD)
        remove_note();
    if (new_banner)
        banner_paint();
    paint_answer();
    paint_overlay();
    if (ended && !afresh)
        paint_what_was_hidden();
    if (note_goes && !NOTE_COVERS_BOARD && app.shown.note && !note_is_overpainted()) {
        remove_note();
        app.shown.note = NOTE_NONE;
        panel_uncover();
    }
    if (note_goes)
        paint_note();
    if (ended && NOTE_COVERS_BOARD && app.dialogs.depth)
        app.shown.same_note = false; /* the cells that were left may be under it */
    app.shown.valid = true;
    app.shown.revealed = revealed;
}
