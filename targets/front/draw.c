#include "draw.h"

static void draw_edges(const Rect *rect, s16 grown_by, u8 top_left, u8 bottom_right) {
    s16 x = rect->x - grown_by, width = rect->width + 2 * grown_by - 1;
    s16 y = rect->y - grown_by, height = rect->height + 2 * grown_by - 1;
    gfx_fill(x, y, width, 1, top_left);
    gfx_fill(x, y, 1, height, top_left);
    gfx_fill(x, y + height, width, 1, bottom_right);
    gfx_fill(x + width, y, 1, height + 1, bottom_right);
}

void draw_ring(const Rect *rect, s16 grown_by, u8 ink) {
    draw_edges(rect, grown_by, ink, ink);
}

void draw_box(const Rect *rect, u8 style) {
    const Inks *inks = gfx_inks(style);
    gfx_fill(rect->x + 2, rect->y + 2, rect->width - 4, rect->height - 4, inks->face);
    draw_edges(rect, -1, inks->light, inks->shade);
    draw_ring(rect, 0, inks->outline);
}

/* A name from another machine may hold characters that the font lacks. */
static u8 glyph_of(char character) {
    u8 glyph = character - ' ';
    return glyph < sizeof glyph_advances && glyph_advances[glyph] ? glyph : '?' - ' ';
}

s16 draw_width(const char *text) {
    s16 width = 0;
    while (*text)
        width += glyph_advances[glyph_of(*text++)];
    return width;
}

void draw_text(const char *text, s16 left, s16 y, u8 style) {
    u8 ink = gfx_inks(style)->text;
    for (s16 x = left; *text; text++) {
        if (*text == '\n') {
            x = left;
            y += LINE_HEIGHT;
            continue;
        }
        u8 glyph = glyph_of(*text);
        if (glyph)
            gfx_glyph(glyph, x, y, ink);
        x += glyph_advances[glyph];
    }
}

void draw_centred(const char *text, const Rect *rect, u8 style) {
    s16 x = rect->x + ((rect->width - draw_width(text) + 1) >> 1);
    draw_text(text, x, rect->y + ((rect->height - CAPITAL_HEIGHT) >> 1), style);
}
