/* Drawing on a canvas of four or eight bits a pixel. */
#include "deep.h"
#include "lib/arithmetic.h"
#include "lib/runtime.h"
#include "shell/app.h"

enum { LEFT_PIXEL = 0xF0, RIGHT_PIXEL = 0x0F }; /* of a byte of greys */

INLINE u8 *row_at(DeepScreen *screen, s16 y) {
    return screen->canvas + multiply(y << screen->art->doubled, screen->art->row_bytes);
}

/* The byte that holds the unit's first pixel. */
INLINE u8 *byte_at(DeepScreen *screen, s16 x, s16 y) {
    s16 across = screen->art->depth == 4 ? x >> 1 : x << screen->art->doubled;
    return row_at(screen, y) + across;
}

/* A run is the bytes to skip, the bytes to draw, and then their data. Two zeros end a tile. */
#define DRAW_RUNS(one_byte)                                                                        \
    __asm__ volatile("moveq #0,%%d0\n\t"                                                           \
                     "bra.s 3f\n"                                                                  \
                     "1: " one_byte "\n"                                                           \
                     "2: dbra %%d1,1b\n"                                                           \
                     "3: move.b (%0)+,%%d0\n\t"                                                    \
                     "adda.w %%d0,%1\n\t"                                                          \
                     "moveq #0,%%d1\n\t"                                                           \
                     "move.b (%0)+,%%d1\n\t"                                                       \
                     "bne.s 2b\n\t"                                                                \
                     "tst.b %%d0\n\t"                                                              \
                     "bne.s 3b"                                                                    \
                     : "+a"(runs), "+a"(at)                                                        \
                     :                                                                             \
                     : "d0", "d1", "d2", "cc", "memory")

void deep_tile(u16 number, s16 x, s16 y) {
    DeepScreen *screen = app.machine.deep;
    const u8 *runs = (const u8 *)screen->art + screen->art->tiles[number][x & 1];
    u8 *at = byte_at(screen, x, y);
    if (screen->art->depth == 8)
        DRAW_RUNS("move.b (%0)+,(%1)+");
    else /* the bits to keep, and the bits to set */
        DRAW_RUNS("move.b (%0)+,%%d2\n and.b (%1),%%d2\n or.b (%0)+,%%d2\n move.b %%d2,(%1)+");
}

INLINE void paint_part(u8 *at, u8 part, u8 ink) {
    *at ^= (*at ^ ink) & part;
}

void deep_glyph(u8 glyph, s16 x, s16 y, u8 style) {
    DeepScreen *screen = app.machine.deep;
    const DeepArt *art = screen->art;
    u16 height = GLYPH_HEIGHT << art->doubled;
    const u16 *rows = (const u16 *)((const u8 *)art + art->glyphs) + multiply(glyph, height);
    u8 ink = art->inks[style][INK_TEXT];
    for (u8 *row = byte_at(screen, x, y); height--; row += art->row_bytes) {
        u16 bits = *rows++;
        if (art->depth == 8) {
            for (u8 *at = row; bits; at++, bits <<= 1)
                if (bits & 0x8000)
                    *at = ink;
            continue;
        }
        bits >>= x & 1;
        for (u8 *at = row; bits; at++, bits <<= 2) {
            if (bits & 0x8000)
                paint_part(at, LEFT_PIXEL, ink);
            if (bits & 0x4000)
                paint_part(at, RIGHT_PIXEL, ink);
        }
    }
}

static void fill(s16 x, s16 y, s16 width, s16 height, u8 ink) {
    DeepScreen *screen = app.machine.deep;
    const DeepArt *art = screen->art;
    bool ragged_left = art->depth == 4 && x & 1, ragged_right = art->depth == 4 && (x + width) & 1;
    u8 *row = byte_at(screen, x + ragged_left, y);
    s16 bytes = byte_at(screen, x + width, y) - row;
    for (height <<= art->doubled; height--; row += art->row_bytes) {
        if (ragged_left)
            paint_part(row - 1, RIGHT_PIXEL, ink);
        if (bytes)
            memset(row, ink, bytes);
        if (ragged_right)
            paint_part(row + bytes, LEFT_PIXEL, ink);
    }
}

void deep_box(const Rect *rect, u8 style) {
    const u8 *inks = app.machine.deep->art->inks[style];
    s16 x = rect->x, y = rect->y, width = rect->width, height = rect->height;
    fill(x, y, width, height, inks[INK_OUTLINE]);
    fill(x + 1, y + 1, width - 2, height - 2, inks[INK_SHADE]);
    fill(x + 1, y + 1, width - 3, height - 3, inks[INK_LIGHT]);
    fill(x + 2, y + 2, width - 4, height - 4, inks[INK_FACE]);
}

void deep_backdrop(void) {
    fill(0, BOARD_TOP, SCREEN_WIDTH, BOARD_HEIGHT, app.machine.deep->art->backdrop);
}

static void copy_rows(s16 to, s16 from, s16 count) {
    DeepScreen *screen = app.machine.deep;
    memcpy(row_at(screen, to), row_at(screen, from), row_at(screen, count) - screen->canvas);
}

void deep_keep_rows(const Rect *rect) {
    copy_rows(SCREEN_HEIGHT, rect->y, rect->height);
}

void deep_restore_rows(const Rect *rect) {
    copy_rows(rect->y, SCREEN_HEIGHT, rect->height);
}
