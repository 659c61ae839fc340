/* Drawing straight on the screen, around the pointer. */
#include "app.h"
#include "platform.h"
#include "pointer.h"
#include "runtime.h"
#include "screen.h"

const u8 *blit_even(u8 *to, const u8 *rows, const u16 *counts);
const u8 *blit_odd(u8 *to, const u8 *rows, const u16 *counts);
const u8 *blit_mono(u8 *to, const u8 *rows, const u16 *counts);

INLINE u8 *column_at(u16 column, s16 y) {
    return screen.base + multiply(ROW_BYTES, y) + (u16)(screen.mono ? column << 2 : column << 3);
}

/* From the first long of a column's row to the second. */
INLINE int second_long(void) {
    return screen.mono ? MONO_LINE_BYTES : 4;
}

void gfx_tile(u16 number, s16 x, s16 y) {
    const Tile *tile = &screen.art.tiles[number];
    const u8 *rows = screen.bytes + tile->start;
    u8 *line = screen.base + multiply(ROW_BYTES, y);
    if (tile->blank)
        line += multiply(screen.mono ? MONO_LINE_BYTES : ROW_BYTES, tile->blank);
    for (s16 end = x + 16 * tile->strips; x < end; x += 16) {
        pointer_avoid(x, y, 16, tile->height);
        if (screen.mono)
            rows = blit_mono(line + (x >> 2), rows, tile->lines);
        else if (x & 8)
            rows = blit_odd(line + (x >> 1) - 3, rows, tile->lines);
        else
            rows = blit_even(line + (x >> 1), rows, tile->lines);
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

void gfx_fill(s16 x, s16 y, s16 width, s16 height, u8 ink) {
    Pattern pattern = pattern_of(ink);
    int second = second_long();
    for (s16 left = x & ~15; left < x + width && height; left += 16) {
        u32 mask = mask_from(x - left) & ~mask_from(x + width - left);
        u8 *at = column_at(left >> 4, y), *end = at + multiply(ROW_BYTES, height);
        pointer_avoid(left, y, 16, height);
        for (; at < end && !~mask; at += ROW_BYTES) {
            *(u32 *)at = pattern.first;
            *(u32 *)(at + second) = pattern.second;
        }
        for (; at < end; at += ROW_BYTES) {
            plot(at, mask, pattern.first);
            plot(at + second, mask, pattern.second);
        }
    }
}

INLINE void plot_planes(u8 *at, u16 bits, Pattern pattern) {
    if (bits) {
        u32 mask = in_both_halves(bits);
        plot(at, mask, pattern.first);
        plot(at + 4, mask, pattern.second);
    }
}

void gfx_glyph(u8 glyph, s16 x, s16 y, u8 ink) {
    Pattern pattern = pattern_of(ink);
    pointer_avoid(x, y, 8, GLYPH_HEIGHT);
    if (screen.mono) {
        u8 *at = column_at(0, y) + (x >> 3 << 1);
        const u16 *line = screen.art.glyphs.mono[glyph];
        for (int left = 2 * GLYPH_HEIGHT; left; left--, line++, at += MONO_LINE_BYTES)
            if (*line)
                plot(at, (u32)*line << (16 - 2 * (x & 7)), pattern.first);
        return;
    }
    u8 *at = column_at(x >> 4, y);
    const u8 *row = screen.art.glyphs.colour[glyph];
    for (int left = GLYPH_HEIGHT; left; left--, row++, at += ROW_BYTES) {
        if (*row) {
            u32 bits = (u32)*row << (24 - (x & 15));
            plot_planes(at, bits >> 16, pattern);
            plot_planes(at + 8, bits, pattern);
        }
    }
}

const Inks *gfx_inks(u8 style) {
    return &screen.art.styles[style];
}

INLINE void copy_columns(const Rect *rect, u32 *kept, bool restore) {
    int second = second_long();
    for (s16 left = rect->x & ~15; left < rect->x + rect->width; left += 16) {
        u8 *at = column_at(left >> 4, rect->y), *end = at + multiply(ROW_BYTES, rect->height);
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
}

void gfx_flush(void) {
    pointer_release();
}
