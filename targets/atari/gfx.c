/* Tiles, straight on the screen, around the pointer. */
#include "background.h"
#include "copying.h"
#include "lib/runtime.h"
#include "pointer.h"
#include "screen.h"
#include "shell/app.h"
#include "shell/platform.h"

const u8 *blit_even(u8 *to, const u8 *rows, const u16 *counts);
const u8 *blit_odd(u8 *to, const u8 *rows, const u16 *counts);
const u8 *blit_mono(u8 *to, const u8 *rows, const u16 *counts);

INLINE void blit_half(u8 *to, const u32 *rows, u16 height) {
    for (; height; height--, to += ROW_BYTES)
        __asm__ volatile("movep.l %0,0(%1)" : : "d"(*rows++), "a"(to) : "memory");
}

static __attribute__((noinline)) void draw_lines(const u8 *from, s16 x, s16 y, s16 strips,
                                                 s16 height) {
    u16 longs = screen.mono ? strips : 2 * strips, stride = ROW_BYTES >> screen.mono;
    for (s16 end = y + height, rows; y < end; y += rows) {
        rows = pointer_avoid_some(x, y, 16 * strips, end - y);
        spans_copy(rows << screen.mono, longs, stride, 4 * longs, screen_byte(x, y), from);
        from += multiply(8 * strips, rows);
    }
}

void gfx_tile(u16 number, s16 x, s16 y) {
    const Tile *tile = &screen.art.tiles[number];
    const u8 *rows = screen.bytes + tile->start;
    background_changes(x, y, tile->strips ? 16 * tile->strips : 8, tile->height);
    if (tile->blank == WHOLE_LINES)
        return draw_lines(rows, x, y, tile->strips, tile->height);
    if (!tile->strips) {
        pointer_avoid(x, y, 8, tile->height);
        blit_half(screen_byte(x, y), (const u32 *)rows, tile->height);
        return;
    }
    u16 skipped = multiply(screen.mono ? MONO_LINE_BYTES : ROW_BYTES, tile->blank);
    for (u16 strips = tile->strips; strips; strips--, x += 16) {
        u8 *to = screen_byte(x, y) + skipped;
        pointer_avoid(x, y, 16, tile->height);
        rows = (screen.mono ? blit_mono : x & 8 ? blit_odd : blit_even)(to, rows, tile->lines);
    }
}

void gfx_backdrop(void) {
    gfx_tile(TILE_BACKDROP, 0, 0);
    memset(app.machine.control_states, 0, sizeof app.machine.control_states);
    app.machine.play_buttons_stale = true;
    gfx_flush(); /* the pointer may move while the board is prepared */
}

void gfx_flush(void) {
    pointer_release();
}
