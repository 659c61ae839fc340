#include "draw.h"

s16 draw_width(const char *text) {
    s16 width = 0;
    while (*text)
        width += glyph_advances[glyph_of(*text++)];
    return width;
}

void draw_text(const char *text, s16 x, s16 y, u8 style) {
    for (; *(text = gfx_line(text, x, y, style)); text++)
        y += LINE_HEIGHT;
}

void draw_centred(const char *text, const Rect *rect, u8 style) {
    s16 x = rect->x + ((rect->width - draw_width(text) + 1) >> 1);
    draw_text(text, x, rect->y + ((rect->height - CAPITAL_HEIGHT) >> 1), style);
}
