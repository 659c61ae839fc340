/* Drawing straight on the screen, around the pointer. */
#include "app.h"
#include "platform.h"
#include "pointer.h"
#include "runtime.h"
#include "screen.h"
#ifdef GAME_HEXMINES
#include "hexes.h"
#endif

void stamp_glyph(u32 rows, u32 shift, u32 planes_0_1, u32 planes_2_3, const u8 *bits, u8 *to);
const u8 *blit_even(u8 *to, const u8 *rows, const u16 *counts);
const u8 *blit_odd(u8 *to, const u8 *rows, const u16 *counts);
const u8 *blit_mono(u8 *to, const u8 *rows, const u16 *counts);

/* From the first long of a column's row to the second. */
INLINE int second_long(void) {
    return screen.mono ? MONO_LINE_BYTES : 4;
}

INLINE void blit_half(u8 *to, const u32 *rows, u16 height) {
    for (; height; height--, to += ROW_BYTES)
        __asm__ volatile("movep.l %0,0(%1)" : : "d"(*rows++), "a"(to) : "memory");
}

void gfx_tile(u16 number, s16 x, s16 y) {
    const Tile *tile = &screen.art.tiles[number];
    const u8 *rows = screen.bytes + tile->start;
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

/* The two longs of a column's row in this ink. */
typedef struct {
    u32 first, second;
} Pattern;

INLINE u32 two_planes(u8 bits) {
    return (bits & 1 ? 0xFFFF0000 : 0) | (bits & 2 ? 0x0000FFFF : 0);
}

INLINE Pattern pattern_of(u8 ink) {
    return screen.mono ? (Pattern){-ink, -ink} : (Pattern){two_planes(ink), two_planes(ink >> 2)};
}

INLINE void plot(u8 *at, u32 mask, u32 pattern) {
    *(u32 *)at ^= (*(u32 *)at ^ pattern) & mask;
}

INLINE u32 in_both_halves(u16 bits) {
    return (u32)bits << 16 | bits;
}

/* The bits of a column from this unit on; from 16, none. */
static u32 mask_from(s16 unit) {
    if (unit <= 0 || unit >= 16)
        return unit <= 0 ? 0xFFFFFFFF : 0;
    return screen.mono ? 0xFFFFFFFF >> 2 * unit : in_both_halves(0xFFFF >> unit);
}

INLINE void fill_column(u8 *at, int second, s16 rows, u32 mask, Pattern pattern) {
    u32 kept = ~mask, first_bits = pattern.first & mask, second_bits = pattern.second & mask;
    if (!kept) {
        do {
            *(u32 *)at = first_bits;
            *(u32 *)(at + second) = second_bits;
            at += ROW_BYTES;
        } while (--rows);
        return;
    }
    do {
        *(u32 *)at = (*(u32 *)at & kept) | first_bits;
        *(u32 *)(at + second) = (*(u32 *)(at + second) & kept) | second_bits;
        at += ROW_BYTES;
    } while (--rows);
}

void gfx_fill(s16 x, s16 y, s16 width, s16 height, u8 ink) {
    Pattern pattern = pattern_of(ink);
    for (s16 left = x & ~15; left < x + width && height > 0; left += 16) {
        u32 mask = mask_from(x - left) & ~mask_from(x + width - left);
        pointer_avoid(left, y, 16, height);
        if (screen.mono)
            fill_column(screen_byte(left, y), MONO_LINE_BYTES, height, mask, pattern);
        else
            fill_column(screen_byte(left, y), 4, height, mask, pattern);
    }
}

void gfx_glyph(u8 glyph, s16 x, s16 y, u8 ink) {
    Pattern pattern = pattern_of(ink);
    pointer_avoid(x, y, 8, GLYPH_HEIGHT);
    if (screen.mono) {
        u8 *at = screen_byte(x & ~7, y);
        const u16 *line = screen.art.glyphs.mono[glyph];
        for (int left = 2 * GLYPH_HEIGHT; left; left--, line++, at += MONO_LINE_BYTES)
            if (*line)
                plot(at, (u32)*line << (16 - 2 * (x & 7)), pattern.first);
        return;
    }
    stamp_glyph(GLYPH_HEIGHT, x & 15, pattern.first, pattern.second,
                screen.art.glyphs.colour[glyph], screen_byte(x & ~15, y));
}

const Inks *gfx_inks(u8 style) {
    return &screen.art.styles[style];
}

INLINE void copy_columns(const Rect *rect, u32 *kept, bool restore) {
    int second = second_long();
    for (s16 left = rect->x & ~15; left < rect->x + rect->width; left += 16) {
        u8 *at = screen_byte(left, rect->y), *end = at + multiply(ROW_BYTES, rect->height);
        pointer_avoid(left, rect->y, 16, rect->height);
        for (; at < end; at += ROW_BYTES) {
            if (restore) {
                *(u32 *)at = *kept++;
                *(u32 *)(at + second) = *kept++;
            } else {
                *kept++ = *(u32 *)at;
                *kept++ = *(u32 *)(at + second);
            }
        }
    }
}

void screen_keep(const Rect *rect, u32 *kept) {
    copy_columns(rect, kept, false);
}

void screen_restore(const Rect *rect, const u32 *kept) {
    copy_columns(rect, (u32 *)kept, true);
}

static u32 under_note[NOTE_HEIGHT * ROW_BYTES / 4];

void gfx_keep_under_note(const Rect *rect) {
    screen_keep(rect, under_note);
}

void gfx_restore_under_note(const Rect *rect) {
    screen_restore(rect, under_note);
}

void gfx_backdrop(void) {
    gfx_tile(TILE_BACKDROP, 0, 0);
    memset(app.machine.looks, 0, sizeof app.machine.looks);
    app.machine.play_buttons_stale = true;
#ifdef GAME_HEXMINES
    gfx_flush(); /* the pointer may move meanwhile */
    hexes_prepare();
#endif
}

void gfx_flush(void) {
    pointer_release();
}
