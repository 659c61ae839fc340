/* Drawing on the canvas of one bit a pixel, and showing what changed on either canvas. */
#include "deep.h"
#include "lib/arithmetic.h"
#include "lib/runtime.h"
#include "shell/app.h"
#include "shell/platform.h"

/* 16 pixels that start anywhere lie within these. */
typedef u32 __attribute__((may_alias)) TwoWords;

INLINE bool is_deep(void) {
    return !IS_LITE && app.machine.deep;
}

static u16 *row_at(s16 y) {
    return &app.machine.canvas[(u16)multiply(y, ROW_WORDS)];
}

/* Returns the word that holds the rectangle's corner. Inlined for tiles, of which a tap has many.
 */
INLINE u16 *touch_quickly(s16 x, s16 y, s16 width, s16 height) {
    s16 right = x + width, bottom = y + height;
    if (!app.machine.dirty_right || x < app.machine.dirty_left)
        app.machine.dirty_left = x;
    if (!app.machine.dirty_right || y < app.machine.dirty_top)
        app.machine.dirty_top = y;
    if (right > app.machine.dirty_right)
        app.machine.dirty_right = right;
    if (bottom > app.machine.dirty_bottom)
        app.machine.dirty_bottom = bottom;
    return row_at(y) + (x >> 4);
}

static u16 *touch(s16 x, s16 y, s16 width, s16 height) {
    return touch_quickly(x, y, width, height);
}

static u16 bytes_under(const Rect *note) {
    return multiply(note->height, 2 * ROW_WORDS);
}

static const void *canvas_bitmap(void) {
    if (is_deep())
        return app.machine.deep->canvas - app.machine.deep->art->header_size;
    app.machine.bitmap.height = SCREEN_HEIGHT;
    app.machine.bitmap.width = SCREEN_WIDTH;
    app.machine.bitmap.rowBytes = 2 * ROW_WORDS;
    return &app.machine.bitmap;
}

void gfx_flush(void) {
    if (!app.machine.dirty_right)
        return;
    RectangleType clip = {app.machine.dirty_left, app.machine.dirty_top,
                          app.machine.dirty_right - app.machine.dirty_left,
                          app.machine.dirty_bottom - app.machine.dirty_top};
    WinSetClip(&clip);
    WinDrawBitmap(canvas_bitmap(), 0, 0);
    WinResetClip();
    app.machine.dirty_right = app.machine.dirty_bottom = 0;
    const Rect *note = app.machine.note_on_canvas;
    if (note) {
        if (is_deep())
            deep_restore_rows(note);
        else
            memcpy(row_at(note->y), app.scratch, bytes_under(note));
        app.machine.note_on_canvas = NULL;
    }
}

void gfx_tile(u16 number, s16 x, s16 y) {
    const MaskedTile *tile = &tile_directory[number];
    const u16 *mask = &tile_rows[tile->mask], *bits = &tile_rows[tile->bits];
    u16 *at = touch_quickly(x, y, tile->width, tile->height), shift = 16 - (x & 15);
    if (is_deep()) {
        deep_tile(number, x, y);
        return;
    }
    /* gcc's loop takes a third longer. */
    u16 left = tile->height - 1;
    __asm__ volatile("1: moveq #0,%%d0\n\t"
                     "moveq #0,%%d1\n\t"
                     "move.w (%0)+,%%d0\n\t"
                     "move.w (%1)+,%%d1\n\t"
                     "lsl.l %4,%%d0\n\t"
                     "lsl.l %4,%%d1\n\t"
                     "not.l %%d0\n\t"
                     "and.l (%2),%%d0\n\t"
                     "eor.l %%d1,%%d0\n\t"
                     "move.l %%d0,(%2)\n\t"
                     "lea %c5(%2),%2\n\t"
                     "dbra %3,1b"
                     : "+a"(mask), "+a"(bits), "+a"(at), "+&d"(left)
                     : "d"(shift), "n"(2 * ROW_WORDS)
                     : "d0", "d1", "cc", "memory");
}

/* In one bit, our own text is always black. */
void gfx_glyph(u8 glyph, s16 x, s16 y, u8 style) {
    const u8 *rows = &glyph_rows[(u16)multiply(glyph, GLYPH_HEIGHT)];
    u16 *at = touch(x, y, glyph_advances[glyph], GLYPH_HEIGHT), shift = 24 - (x & 15);
    if (is_deep()) {
        deep_glyph(glyph, x, y, style);
        return;
    }
    for (const u8 *end = rows + GLYPH_HEIGHT; rows < end; at += ROW_WORDS) {
        u32 bits = *rows++;
        if (bits)
            *(TwoWords *)at |= bits << shift;
    }
}

/* In one bit it is white, in a black frame. */
void gfx_box(const Rect *rect, u8 style) {
    u16 shift = 16 - (rect->x & 15), left_side = 0x8000;
    u16 *top = touch(rect->x, rect->y, rect->width, rect->height);
    if (is_deep()) {
        deep_box(rect, style);
        return;
    }
    for (s16 width = rect->width; width > 0; width -= 16, top++, left_side = 0) {
        u16 covered = width < 16 ? 0xFFFF << (16 - width) : 0xFFFF, *at = top;
        u16 right_side = width <= 16 ? covered & -covered : 0;
        u32 all = (u32)covered << shift, sides = (u32)(left_side | right_side) << shift;
        for (s16 row = 1; row <= rect->height; row++, at += ROW_WORDS)
            *(TwoWords *)at =
                (*(TwoWords *)at & ~all) | (row == 1 || row == rect->height ? all : sides);
    }
}

/* Once shown, the note leaves the canvas again, which then keeps what is beneath at no cost in
   heap. Nothing near a note is painted while it stays. */
void gfx_keep_under_note(const Rect *rect) {
    if (is_deep())
        deep_keep_rows(rect);
    else
        memcpy(app.scratch, row_at(rect->y), bytes_under(rect));
    app.machine.note_on_canvas = rect;
}

void gfx_restore_under_note(const Rect *rect) {
    touch(rect->x, rect->y, rect->width, rect->height);
}

void gfx_backdrop(void) {
    u16 *top = touch(0, BOARD_TOP, SCREEN_WIDTH, BOARD_HEIGHT);
    if (is_deep())
        deep_backdrop();
    else
        memset(top, 0, BOARD_HEIGHT * 2 * ROW_WORDS);
}
