/* Drawing on the canvas, and showing what changed. */
#include "app.h"
#include "arithmetic.h"
#include "platform.h"
#include "runtime.h"

#define palm (app.machine)

static u16 *row_at(s16 y) {
    return &palm.canvas[(u16)multiply(y, ROW_WORDS)];
}

/* Returns the word that holds the rectangle's corner. */
static u16 *touch(s16 x, s16 y, s16 width, s16 height) {
    if (!palm.dirty_right || x < palm.dirty_left)
        palm.dirty_left = x;
    if (!palm.dirty_right || y < palm.dirty_top)
        palm.dirty_top = y;
    if (x + width > palm.dirty_right)
        palm.dirty_right = x + width;
    if (y + height > palm.dirty_bottom)
        palm.dirty_bottom = y + height;
    return row_at(y) + (x >> 4);
}

void gfx_flush(void) {
    if (!palm.dirty_right)
        return;
    RectangleType clip = {palm.dirty_left, palm.dirty_top, palm.dirty_right - palm.dirty_left,
                          palm.dirty_bottom - palm.dirty_top};
    palm.bitmap.height = SCREEN_HEIGHT;
    palm.bitmap.width = SCREEN_WIDTH;
    palm.bitmap.rowBytes = 2 * ROW_WORDS;
    WinSetClip(&clip);
    WinDrawBitmap(&palm.bitmap, 0, 0);
    WinResetClip();
    palm.dirty_right = palm.dirty_bottom = 0;
}

/* 16 pixels that start anywhere lie within two words. */
INLINE void put(u16 *at, u16 shift, u16 cleared, u16 flipped) {
    u32 kept = 0, bits = 0;
    __asm__("move.w %3,%1\n\t"
            "move.w %4,%2\n\t"
            "lsl.l %5,%1\n\t"
            "lsl.l %5,%2\n\t"
            "not.l %1\n\t"
            "and.l %0,%1\n\t"
            "eor.l %2,%1\n\t"
            "move.l %1,%0"
            : "+m"(*(u32 __attribute__((may_alias)) *)at), "+&d"(kept), "+&d"(bits)
            : "g"(cleared), "g"(flipped), "d"(shift)
            : "cc");
}

void gfx_tile(u16 number, s16 x, s16 y) {
    const PalmTile *tile = &tile_directory[number];
    const u16 *mask = &tile_rows[tile->mask], *bits = &tile_rows[tile->bits];
    u16 *at = touch(x, y, tile->width, tile->height), shift = 16 - (x & 15);
    for (const u16 *end = mask + tile->height; mask < end; at += ROW_WORDS)
        put(at, shift, *mask++, *bits++);
}

/* Our own text is always black here. */
void gfx_glyph(u8 glyph, s16 x, s16 y, u8 style) {
    (void)style;
    const u8 *rows = &glyph_rows[(u16)multiply(glyph_numbers[glyph], GLYPH_HEIGHT)];
    u16 *at = touch(x, y, glyph_advances[glyph], GLYPH_HEIGHT), shift = 24 - (x & 15);
    for (const u8 *end = rows + GLYPH_HEIGHT; rows < end; at += ROW_WORDS) {
        u32 bits = *rows++;
        if (bits)
            *(u32 __attribute__((may_alias)) *)at |= bits << shift;
    }
}

/* White, in a black frame. */
void gfx_box(const Rect *rect, u8 style) {
    (void)style;
    u16 shift = 16 - (rect->x & 15), sides = 0x8000;
    u16 *top = touch(rect->x, rect->y, rect->width, rect->height);
    for (s16 width = rect->width; width > 0; width -= 16, top++, sides = 0) {
        u16 mask = 0xFFFF, *at = top;
        if (width <= 16) {
            mask <<= 16 - width;
            sides |= mask & -mask;
        }
        for (s16 row = 1; row <= rect->height; row++, at += ROW_WORDS)
            put(at, shift, mask, row == 1 || row == rect->height ? mask : sides);
    }
}

void gfx_keep_under_note(const Rect *rect) {
    memcpy(palm.under_note, row_at(rect->y), multiply(rect->height, 2 * ROW_WORDS));
}

void gfx_restore_under_note(const Rect *rect) {
    touch(rect->x, rect->y, rect->width, rect->height);
    memcpy(row_at(rect->y), palm.under_note, multiply(rect->height, 2 * ROW_WORDS));
}

void gfx_backdrop(void) {
    memset(touch(0, BOARD_TOP, SCREEN_WIDTH, BOARD_HEIGHT), 0, BOARD_HEIGHT * 2 * ROW_WORDS);
}
