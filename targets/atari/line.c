/* A line of text, straight on the screen, around the pointer. */
#include "line.h"

#include "background.h"
#include "pointer.h"
#include "shell/platform.h"

/* In glyphs.S. */
typedef const char *Writer(const char *text, int x, int y, int style);
Writer glyphs_on_face, glyphs_any;

/* In its rows, the pointer is asked to make way for so many units at a time. */
enum { STRETCH = 48, WIDEST_GLYPH = 8, NO_LIMIT = 0x7FFF };

/* In pixels: where a Writer must stop, and where it has. */
u16 glyphs_limit = NO_LIMIT, glyphs_end;

static __attribute__((noinline)) const char *write_around_pointer(const char *text, int x, int y,
                                                                  int style, Writer *write) {
    for (; *text && *text != '\n'; x = glyphs_end >> screen.mono) {
        pointer_avoid(x, y, STRETCH + WIDEST_GLYPH, GLYPH_HEIGHT);
        if (pointer_is_in_rows(y, GLYPH_HEIGHT) && x < pointer.right)
            glyphs_limit = (x + STRETCH) << screen.mono;
        text = write(text, x, y, style);
        glyphs_limit = NO_LIMIT;
    }
    return text;
}

/* glyphs.S has `line_on_face`, which comes here if the pointer may be in the way. */
const char *line_near_pointer(const char *text, int x, int y, int style) {
    return write_around_pointer(text, x, y, style, glyphs_on_face);
}

/* A note's text keeps clear of its bevel, and in mono the face does not matter. */
const char *gfx_line(const char *text, s16 x, s16 y, u8 style) {
    background_changes(x, y, SCREEN_WIDTH - x, GLYPH_HEIGHT);
    if (style == STYLE_NOTE || screen.mono)
        return line_on_face(text, x, y, style);
    return write_around_pointer(text, x, y, style, glyphs_any);
}
