#include "background.h"

#include "cells.h"
#include "copying.h"
#include "shell/game.h"
#include "shell/platform.h"

/* Rows go stale in bands, each of which has a bit. */
enum { BAND = 8, ALL_BANDS = (1 << SCREEN_HEIGHT / BAND) - 1, CELLS_A_STEP = 4 };

bool background_paused;
static u8 copy[SCREEN_BYTES] __attribute__((aligned(2)));
static u32 stale = ALL_BANDS; /* never under a dialog */
static const Rect *covered;   /* by the dialog on the screen, or NULL */
static u16 next_slot;         /* none before it is waiting to be painted behind that dialog */

INLINE u32 bands_of(u16 y, u16 height) {
    return (2u << (u16)(y + height - 1) / BAND) - (1u << y / BAND);
}

/* Copies every column that the rectangle touches, to or from the same place `distance` bytes on.
   The pointer makes way. */
static void copy_around_pointer(s16 x, s16 y, s16 right, s16 bottom, s32 distance, bool back) {
    s16 left = x & ~15, width = ((right + 15) & ~15) - left;
    for (s16 rows; y < bottom; y += rows) {
        rows = pointer_avoid_some(left, y, width, bottom - y);
        u8 *at = screen_byte(left, y);
        copy_rows(back ? at : at + distance, back ? at + distance : at, width, rows);
    }
}

static __attribute__((noinline)) void restore(s16 x, s16 y, s16 right, s16 bottom) {
    copy_around_pointer(x, y, right, bottom, copy - screen.base, true);
}

/* The pointer stays where it is, so that it cannot flicker. */
static void refresh_first_of(u32 bands) {
    s16 y = 0;
    for (; !(bands & 1); bands >>= 1)
        y += BAND;
    stale &= ~bands_of(y, BAND);
    u8 *at = screen_byte(DIALOGS_LEFT, y);
    pointer_avoid(0, 0, 0, 0);
    copy_rows(copy + (at - screen.base), at, DIALOGS_RIGHT - DIALOGS_LEFT, BAND);
    pointer_leave_out_of(copy, y, BAND);
}

INLINE s16 within(s16 value, s16 least, s16 most) {
    return value < least ? least : value > most ? most : value;
}

/* A dialog is solid, except for the two corners that its shadow leaves. */
static void restore_around(const Rect *old, const Rect *new) {
    s16 right = old->x + old->width, bottom = old->y + old->height;
    s16 top_corner = right > new->x + new->width - DIALOG_SHADOW ? DIALOG_SHADOW : 0;
    s16 bottom_corner = old->x < new->x + DIALOG_SHADOW ? DIALOG_SHADOW : 0;
    s16 solid_top = within(new->y + top_corner, old->y, bottom);
    s16 solid_end = within(new->y + new->height - bottom_corner, solid_top, bottom);
    restore(old->x, old->y, right, solid_top);
    if (old->x < new->x)
        restore(old->x, solid_top, within(new->x, old->x, right), solid_end);
    if (new->x + new->width < right)
        restore(within(new->x + new->width, old->x, right), solid_top, right, solid_end);
    restore(old->x, solid_end, right, bottom);
}

void background_cover(const Rect *rect) {
    if (covered && covered != rect)
        restore_around(covered, rect);
    for (u32 bands = bands_of(rect->y, rect->height); stale & bands;)
        refresh_first_of(stale & bands);
    covered = rect;
    next_slot = 0;
}

void background_uncover(void) {
    if (covered)
        restore(covered->x, covered->y, covered->x + covered->width, covered->y + covered->height);
    covered = NULL;
}

void background_spoil(s16 y, s16 height) {
    if (covered)
        background_uncover();
    stale |= bands_of(y, height) & ALL_BANDS;
}

/* If a dialog follows, the player is waiting for it. The cells then count as unpainted instead,
   like those that it hides, and go into the copy later. */
void background_spoil_cells(const u16 *slots, const u16 *end) {
    if (app.dialogs.depth && stale != ALL_BANDS) {
        background_uncover();
        while (slots < end)
            app.shown.cell[*slots++] = CELL_WALL;
    } else {
        s16 top = cell_places[*slots].y;
        background_spoil(top, cell_places[end[-1]].y + CELL_HEIGHT - top);
    }
}

static void paint_into_copy(u16 slot) {
    s32 distance = copy - screen.base;
    background_paused = true;
    screen.canvas += distance;
    cell_places[slot].to += distance;
    game_draw_slots(&slot, &slot + 1);
    if (slot == app.cursor)
        paint_tile(TILE_CURSOR, slot);
    cell_places[slot].to -= distance;
    screen.canvas -= distance;
    background_paused = false;
    app.shown.cell[slot] = app.game.cell[slot];
}

static void paint_behind_dialog(void) {
    for (u16 left = CELLS_A_STEP; left && next_slot < SLOTS; next_slot++) {
        if (app.shown.cell[next_slot] == CELL_WALL && !(app.game.cell[next_slot] & CELL_WALL)) {
            paint_into_copy(next_slot);
            left--;
        }
    }
}

/* Bands come first: one that was copied later could undo a cell's painting. */
bool background_catch_up(void) {
    if (stale)
        refresh_first_of(stale);
    else if (covered && next_slot < SLOTS)
        paint_behind_dialog();
    else
        return false;
    pointer_release();
    return true;
}

/* A note is no dialog: it may lie anywhere, and it is part of the play screen. */

static u8 under_note[NOTE_HEIGHT * ROW_BYTES] __attribute__((aligned(2)));

static __attribute__((noinline)) void copy_under_note(const Rect *rect, bool back) {
    background_changes(rect->x, rect->y, rect->width, rect->height);
    copy_around_pointer(rect->x, rect->y, rect->x + rect->width, rect->y + rect->height,
                        under_note - screen_byte(0, rect->y), back);
}

void gfx_keep_under_note(const Rect *rect) {
    copy_under_note(rect, false);
}

void gfx_restore_under_note(const Rect *rect) {
    copy_under_note(rect, true);
}
