/* Drawing on the canvas of one bit a pixel, and showing what changed on either canvas. */
#include "cells.h"
#include "deep.h"
#include "lib/arithmetic.h"
#include "lib/runtime.h"
#include "shell/app.h"
#include "shell/draw.h"

INLINE bool is_deep(void) {
    return !IS_LITE && app.machine.deep;
}

static u16 *row_at(s16 y) {
    return &app.machine.canvas[(u16)multiply(y, ROW_WORDS)];
}

/* Inlined for tiles, of which a tap has many. */
INLINE void mark_dirty(s16 x, s16 y, s16 width, s16 height) {
    s16 right = x + width, bottom = y + height;
    if (!app.machine.dirty_right || x < app.machine.dirty_left)
        app.machine.dirty_left = x;
    if (!app.machine.dirty_right || y < app.machine.dirty_top)
        app.machine.dirty_top = y;
    if (right > app.machine.dirty_right)
        app.machine.dirty_right = right;
    if (bottom > app.machine.dirty_bottom)
        app.machine.dirty_bottom = bottom;
}

/* Returns the word that holds the rectangle's corner. */
static u16 *touch(s16 x, s16 y, s16 width, s16 height) {
    mark_dirty(x, y, width, height);
    return row_at(y) + (x >> 4);
}

static u16 bytes_under(const Rect *note) {
    return multiply(note->height, 2 * ROW_WORDS);
}

static const void *canvas_bitmap(void) {
    if (is_deep())
        return app.machine.deep->canvas - app.machine.deep->art->header_size;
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

// clang-format off
/* `place` moves a row of 16 pixels, in d0 and in d1, to where it belongs in a long. */
#define MASKED_ROWS(place)                                                                         \
    "1: moveq #0,%%d0\n moveq #0,%%d1\n"                                                           \
    "move.w (%[tile])+,%%d0\n move.w (%[rows])+,%%d1\n"                                            \
    place                                                                                          \
    "not.l %%d0\n and.l (%[at]),%%d0\n eor.l %%d1,%%d0\n move.l %%d0,(%[at])\n"                    \
    "lea %c[row_bytes](%[at]),%[at]\n"                                                             \
    "dbra %[y],1b\n"

/* gcc's code takes a third longer. A shift costs by its length, so it goes the shorter way. */
INLINE void draw_masked(const MaskedTile *tile, s16 x, s16 y) {
    const u16 *rows = tile_rows;
    u16 *at = app.machine.canvas;
    __asm__ volatile(
        "mulu.w %[row_bytes],%[y]\n adda.w %[y],%[at]\n"
        "move.w %[x],%[y]\n asr.w #4,%[y]\n add.w %[y],%[y]\n adda.w %[y],%[at]\n"
        /* From here on y counts the rows, `tile` runs through the mask, and `rows` the bits. */
        "moveq #0,%[y]\n move.b 5(%[tile]),%[y]\n subq.w #1,%[y]\n"
        "movem.w (%[tile]),%%d0-%%d1\n"
        "add.w %%d0,%%d0\n lea (%[rows],%%d0.w),%[tile]\n"
        "add.w %%d1,%%d1\n adda.w %%d1,%[rows]\n"
        "and.w #15,%[x]\n cmp.w #7,%[x]\n bcc.s 2f\n"
        MASKED_ROWS("swap %%d0\n swap %%d1\n lsr.l %[x],%%d0\n lsr.l %[x],%%d1\n")
        "bra.s 3f\n"
        "2: neg.w %[x]\n and.w #15,%[x]\n"
        MASKED_ROWS("lsl.l %[x],%%d0\n lsl.l %[x],%%d1\n")
        "3:"
        : [tile] "+a"(tile), [rows] "+a"(rows), [at] "+a"(at), [x] "+&d"(x), [y] "+&d"(y)
        : [row_bytes] "n"(2 * ROW_WORDS)
        : "d0", "d1", "cc", "memory");
}

/* All rows of a rectangle have one mask, which saves a quarter. */
#define SOLID_ROWS(place)                                                                          \
    "1: moveq #0,%%d0\n move.w (%[rows])+,%%d0\n"                                                  \
    place                                                                                          \
    "move.l (%[at]),%%d1\n and.l %[keep],%%d1\n or.l %%d0,%%d1\n move.l %%d1,(%[at])\n"            \
    "lea %c[row_bytes](%[at]),%[at]\n"                                                             \
    "dbra %[last],1b\n"

INLINE void draw_solid(const MaskedTile *tile, s16 x, s16 y) {
    const u16 *rows = &tile_rows[tile->bits];
    u16 *at = row_at(y) + (x >> 4), shift = x & 15, last = tile->height - 1;
    u32 keep = ~((u32)tile_rows[tile->mask] << 16 >> shift);
    __asm__ volatile(
        "cmp.w #7,%[shift]\n bcc.s 2f\n"
        SOLID_ROWS("swap %%d0\n lsr.l %[shift],%%d0\n")
        "bra.s 3f\n"
        "2: neg.w %[shift]\n and.w #15,%[shift]\n"
        SOLID_ROWS("lsl.l %[shift],%%d0\n")
        "3:"
        : [rows] "+a"(rows), [at] "+a"(at), [shift] "+&d"(shift), [last] "+&d"(last)
        : [keep] "d"(keep), [row_bytes] "n"(2 * ROW_WORDS)
        : "d0", "d1", "cc", "memory");
}
// clang-format on
_Static_assert(offsetof(MaskedTile, bits) == 2 && offsetof(MaskedTile, height) == 5, "draw_masked");

INLINE void draw_tile(u16 number, s16 x, s16 y, bool solid) {
    const MaskedTile *tile =
        (const MaskedTile *)((const u8 *)tile_directory + (s16)(number * sizeof *tile));
    mark_dirty(x, y, tile->width, tile->height);
    if (is_deep())
        deep_tile(number, x, y);
    else if (solid)
        draw_solid(tile, x, y);
    else
        draw_masked(tile, x, y);
}

void gfx_tile(u16 number, s16 x, s16 y) {
    draw_tile(number, x, y, false);
}

void paint_cell(u8 tile, s16 slot) {
    const Board *board = board_on_show();
    Rect rect = slot_rect_on(board, slot);
    draw_tile(board->first_tile + tile, rect.x, rect.y, CELLS_ARE_RECTANGLES);
}

// clang-format off
#define GLYPH_ROWS(place)                                                                          \
    "1: moveq #0,%%d0\n move.b (%[rows])+,%%d0\n beq.s 4f\n"                                       \
    place                                                                                          \
    "4: lea %c[row_bytes](%[at]),%[at]\n dbra %%d1,1b\n"

/* In one bit, our own text is always black. From pixel 9 of a word on, it reaches the next. */
INLINE void draw_glyph(const u8 *rows, u16 *at, s16 pixel) {
    __asm__ volatile(
        "moveq %[last],%%d1\n subq.w #8,%[x]\n bgt.s 2f\n neg.w %[x]\n"
        GLYPH_ROWS("lsl.w %[x],%%d0\n or.w %%d0,(%[at])\n")
        "bra.s 3f\n"
        "2:"
        GLYPH_ROWS("swap %%d0\n lsr.l %[x],%%d0\n or.l %%d0,(%[at])\n")
        "3:"
        : [rows] "+a"(rows), [at] "+a"(at), [x] "+d"(pixel)
        : [row_bytes] "n"(2 * ROW_WORDS), [last] "n"(GLYPH_HEIGHT - 1)
        : "d0", "d1", "cc", "memory");
}
// clang-format on

const char *gfx_line(const char *text, s16 left, s16 y, u8 style) {
    u16 *row = row_at(y);
    s16 x = left;
    for (; *text && *text != '\n'; text++) {
        u8 glyph = glyph_of(*text);
        if (glyph && is_deep())
            deep_glyph(glyph, x, y, style);
        else if (glyph)
            draw_glyph(&glyph_rows[(u16)multiply(glyph, GLYPH_HEIGHT)], row + (x >> 4), x & 15);
        x += glyph_advances[glyph];
    }
    touch(left, y, x - left, GLYPH_HEIGHT);
    return text;
}

/* The pixels of a word from this one on, which may be outside it. */
static u16 pixels_from(s16 pixel) {
    return pixel <= 0 ? 0xFFFF : pixel < 16 ? 0xFFFF >> pixel : 0;
}

/* All but the top row. Returns the last word. gcc's loop takes half as long again. */
INLINE u16 *fill_column(u16 *at, u16 height, u16 kept, u16 set) {
    __asm__ volatile("subq.w #2,%[height]\n"
                     "1: lea %c[row_bytes](%[at]),%[at]\n"
                     "and.w %[kept],(%[at])\n or.w %[set],(%[at])\n dbra %[height],1b"
                     : [at] "+a"(at), [height] "+&d"(height)
                     : [kept] "d"(kept), [set] "d"(set), [row_bytes] "n"(2 * ROW_WORDS)
                     : "cc", "memory");
    return at;
}

/* In one bit it is white, in a black frame. */
void gfx_box(const Rect *rect, u8 style) {
    u16 *top = touch(rect->x, rect->y, rect->width, rect->height);
    if (is_deep()) {
        deep_box(rect, style);
        return;
    }
    for (s16 left = rect->x & 15, right = left + rect->width; right > 0; left -= 16, right -= 16) {
        u16 beside = ~pixels_from(left) | pixels_from(right);
        u16 sides = ~beside & (~pixels_from(left + 1) | pixels_from(right - 1));
        u16 *bottom = fill_column(top, rect->height, beside, sides);
        *top++ |= ~beside;
        *bottom |= ~beside;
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

/* All painting begins with this. */
void gfx_backdrop(void) {
    app.machine.bitmap.height = SCREEN_HEIGHT;
    app.machine.bitmap.width = SCREEN_WIDTH;
    app.machine.bitmap.rowBytes = 2 * ROW_WORDS;
    u16 *top = touch(0, BOARD_TOP, SCREEN_WIDTH, BOARD_HEIGHT);
    if (is_deep())
        deep_backdrop();
    else
        memset(top, 0, BOARD_HEIGHT * 2 * ROW_WORDS);
}
