/* The screen in either resolution, and the art for it.

   A column is 16 layout units wide. One row of it is two longs: in colour the four planes side by
   side, in mono two lines of 32 pixels. */
#ifndef SCREEN_H
#define SCREEN_H

#include "lib/arithmetic.h"
#include "screen_tables.h"

enum { SCREEN_BYTES = 32000, ROW_BYTES = 160, MONO_LINE_BYTES = 80 };

typedef struct {
    u32 start;           /* of its rows, from the start of the art */
    u16 strips, height;  /* in layout units */
    u16 blank, lines[3]; /* left out; then masked, opaque and masked */
} Tile;

typedef struct {
    u8 outline, light, shade, face, text, padding;
} Inks;

typedef struct {
    u16 palette[16];          /* as the hardware takes it */
    Inks styles[STYLE_COUNT]; /* the colours of boxes and text */
    u16 pointer_mask[POINTER_SIZE], pointer_bits[POINTER_SIZE];
    union {
        u8 colour[sizeof glyph_advances][GLYPH_HEIGHT];
        u16 mono[sizeof glyph_advances][2 * GLYPH_HEIGHT];
    } glyphs;
    Tile tiles[];
} Art;

typedef struct {
    u8 *base;  /* what the monitor shows */
    bool mono; /* 640 x 400 in one plane, or else 320 x 200 in four */
    union {
        Art art;
        u8 bytes[ART_SIZE];
    };
} Screen;

extern Screen screen;

/* For an x that is a multiple of 8: the byte of the first plane. */
INLINE u8 *screen_byte(s16 x, s16 y) {
    s16 across = screen.mono ? x >> 2 : x & 8 ? (x >> 1) - 3 : x >> 1;
    return screen.base + multiply(ROW_BYTES, y) + across;
}

/* From the first long of a column's row to the second, and to the next column. */
INLINE s16 second_long(void) {
    return screen.mono ? MONO_LINE_BYTES : 4;
}

INLINE s16 column_bytes(void) {
    return screen.mono ? 4 : 8;
}

/* The two longs of a column's row. */
typedef struct {
    u32 first, second;
} Pattern;

INLINE u32 two_planes(u8 bits) {
    return (bits & 1 ? 0xFFFF0000 : 0) | (bits & 2 ? 0x0000FFFF : 0);
}

INLINE Pattern pattern_of(u8 ink) {
    return screen.mono ? (Pattern){-ink, -ink} : (Pattern){two_planes(ink), two_planes(ink >> 2)};
}

void screen_unpack(void);

#endif
