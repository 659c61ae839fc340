#include "draw.h"

/* A name from another machine may hold characters that the font lacks. */
static u8 glyph_of(char character) {
    u8 code = character - ' ';
    return glyph_numbers[code < sizeof glyph_numbers ? code : '?' - ' '];
}

s16 draw_width(const char *text) {
    s16 width = 0;
    while (*text)
        width += glyph_advances[glyph_of(*text++)];
    return width;
}

void draw_text(const char *text, s16 left, s16 y, u8 style) {
    for (s16 x = left; *text; text++) {
        if (*text == '\n') {
            x = left;
            y += LINE_HEIGHT;
            continue;
        }
        u8 glyph = glyph_of(*text);
        if (glyph)
            gfx_glyph(glyph, x, y, style);
        x += glyph_advances[glyph];
    }
}

void draw_centred(const char *text, const Rect *rect, u8 style) {
    s16 x = rect->x + ((rect->width - draw_width(text) + 1) >> 1);
    draw_text(text, x, rect->y + ((rect->height - CAPITAL_HEIGHT) >> 1), style);
}
