/* Text, on any screen. */
#ifndef DRAW_H
#define DRAW_H

#include "lib/arithmetic.h"
#include "platform.h"

/* Glyph 0 is the space. A name from another machine may hold characters that the font lacks. */
INLINE u8 glyph_of(char character) {
    u8 code = character - ' ';
    return glyph_numbers[code < sizeof glyph_numbers ? code : '?' - ' '];
}

s16 draw_width(const char *text);
/* A newline starts the next line. */
void draw_text(const char *text, s16 x, s16 y, u8 style);
void draw_centred(const char *text, const Rect *rect, u8 style);

static inline bool rect_holds(const Rect *rect, s16 x, s16 y) {
    return (u16)(x - rect->x) < rect->width && (u16)(y - rect->y) < rect->height;
}

#endif
