/* A line of text, straight on the screen, around the pointer. */
#include "pointer.h"
#include "shell/draw.h"

/* In glyphs.S, which says what they take. */
typedef void Stamp(void);
Stamp glyph_colour_set, glyph_colour_clear, glyph_colour_any, glyph_mono_set, glyph_mono_clear;

/* The pointer is asked to make way for so many units at a time. */
enum { STRETCH = 48, WIDEST_GLYPH = 8 };

INLINE void stamp(Stamp *routine, const void *glyph, u8 *word, u16 pixel, u16 pixels, Pattern ink) {
    register const void *rows __asm__("a0") = glyph;
    register u8 *to __asm__("a1") = word;
    register u16 shift __asm__("d2") = pixel, width __asm__("d3") = pixels;
    register u32 first __asm__("d4") = ink.first, second __asm__("d5") = ink.second;
    __asm__ volatile("jsr (%4)"
                     : "+a"(rows), "+a"(to), "+d"(shift), "+d"(width)
                     : "a"(routine), "d"(first), "d"(second)
                     : "d0", "d1", "cc");
}

/* Inlined for each monitor, so that the loop need not ask. */
INLINE const char *draw_line(const char *text, s16 x, s16 y, Stamp *routine, u8 ink, bool mono) {
    Pattern pattern = pattern_of(ink);
    u8 *row = screen_byte(0, y);
    const u8 *glyphs = (const u8 *)&screen.art.glyphs;
    u16 size = mono ? sizeof *screen.art.glyphs.mono : sizeof *screen.art.glyphs.colour;
    __asm__("" : "+a"(row)); /* or gcc adds its parts up again for each glyph */
    for (s16 clear_until = 0; *text && *text != '\n'; text++) {
        s16 glyph = glyph_of(*text), advance = glyph_advances[glyph];
        if (x >= clear_until) {
            pointer_avoid(x, y, STRETCH + WIDEST_GLYPH, GLYPH_HEIGHT);
            clear_until = x + STRETCH;
        }
        const u8 *rows = glyphs + (s16)(glyph * size);
        if (glyph && mono)
            stamp(routine, rows, row + (s16)(x >> 2 & ~1), 2 * (x & 7), 2 * advance, pattern);
        else if (glyph)
            stamp(routine, rows, row + (s16)(x >> 1 & ~7), x & 15, advance - 1, pattern);
        x += advance;
    }
    return text;
}

const char *gfx_line(const char *text, s16 x, s16 y, u8 style) {
    u8 ink = screen.art.styles[style].text;
    if (screen.mono)
        return draw_line(text, x, y, ink ? glyph_mono_set : glyph_mono_clear, ink, true);
    Stamp *routine = ink == 15 ? glyph_colour_set : ink ? glyph_colour_any : glyph_colour_clear;
    return draw_line(text, x, y, routine, ink, false);
}
