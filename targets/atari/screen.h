/* The screen in either resolution, and the art for it.

   A column is 16 layout units wide. One row of it is two longs: in colour the four planes side by
   side, in mono two lines of 32 pixels. */
#ifndef SCREEN_H
#define SCREEN_H

#include "lib/arithmetic.h"
#include "offsets.h"

enum { SCREEN_BYTES = 32000, ROW_BYTES = 160, MONO_LINE_BYTES = 80 };

/* A tile is strips, each 16 units wide. One that is opaque and stands on whole columns may instead
   be lines, as the screen has them. */
typedef struct {
    u32 start;           /* of its rows, from the start of the art */
    u16 strips, height;  /* in layout units */
    u16 blank, lines[3]; /* left out, or WHOLE_LINES; then masked, opaque and masked */
} Tile;

/* The two longs of a column's row. */
typedef struct {
    u32 first, second;
} Pattern;

/* A row of one colour. */
typedef struct {
    u32 half; /* of a column: a byte of each plane, or in mono a word */
    Pattern whole;
} Ink;

typedef struct {
    Ink outline, light, face, shade, text;
    u8 writer;          /* for its text, in bytes of glyphs.S's table */
    u8 plane_places[3]; /* where text and face differ: one plane, and the next two from there */
} Inks;

typedef struct {
    u16 palette[16];          /* as the hardware takes it */
    Inks styles[STYLE_COUNT]; /* the colours of boxes and text */
    u16 pointer_mask[POINTER_SIZE], pointer_bits[POINTER_SIZE];
    u16 font[256]; /* where each character's glyph is, from here */
    Tile tiles[];
} Art;

typedef struct {
    u8 *base;   /* what the monitor shows */
    u8 *canvas; /* what is drawn on: the same, or for a moment a copy of it */
    bool mono;  /* 640 x 400 in one plane, or else 320 x 200 in four */
    union {
        Art art;
        u8 bytes[ART_SIZE];
    };
} Screen;

#define CHECK_OFFSET(type, member, offset)                                                         \
    _Static_assert(__builtin_offsetof(type, member) == (offset), "see offsets.h")
CHECK_OFFSET(Screen, canvas, SCREEN_CANVAS);
CHECK_OFFSET(Screen, mono, SCREEN_MONO);
CHECK_OFFSET(Screen, art.styles[1], SCREEN_STYLES + (1 << INKS_SHIFT));
CHECK_OFFSET(Screen, art.font, SCREEN_FONT);
CHECK_OFFSET(Inks, light, INKS_LIGHT);
CHECK_OFFSET(Inks, face, INKS_FACE);
CHECK_OFFSET(Inks, shade, INKS_SHADE);
CHECK_OFFSET(Inks, text.whole, INKS_TEXT + INK_WHOLE);
CHECK_OFFSET(Inks, writer, INKS_WRITER);
CHECK_OFFSET(Inks, plane_places, INKS_PLANE_PLACES);

extern Screen screen;

/* For an x that is a multiple of 8: the byte of the first plane. */
INLINE u8 *screen_byte(s16 x, s16 y) {
    s16 across = screen.mono ? x >> 2 : x & 8 ? (x >> 1) - 3 : x >> 1;
    return screen.canvas + multiply(ROW_BYTES, y) + across;
}

/* From the first long of a column's row to the second, and to the next column. */
INLINE s16 second_long(void) {
    return screen.mono ? MONO_LINE_BYTES : 4;
}

INLINE s16 column_bytes(void) {
    return screen.mono ? 4 : 8;
}

INLINE const Inks *inks_of(int style) {
    return (const Inks *)((const u8 *)screen.art.styles + (s16)(style * sizeof(Inks)));
}

void screen_unpack(void);

#endif
