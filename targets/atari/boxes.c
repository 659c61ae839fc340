#include "boxes.h"

#include "background.h"
#include "pointer.h"
#include "shell/platform.h"

/* In columns.S and spans.S. */
typedef void Columns(const Rect *box, const Inks *inks, s16 from, s16 end);
Columns columns_colour, columns_mono;
void column_fill(u32 rows, s32 step, s32 second, u32 mask, u8 *at, const Pattern *pattern);
void spans_fill(u32 lines, u32 longs, s32 stride, u8 *at, const Pattern *pattern);

/* A box's outline and its light or shade. The pointer makes way for all of a low box at once. */
enum { BEVEL = 2, LOW_BOX = 16 };

static __attribute__((noinline)) void draw_columns(const Rect *rect, const Inks *inks, s16 from,
                                                   s16 end) {
    pointer_avoid(from, rect->y, end - from, rect->height);
    (screen.mono ? columns_mono : columns_colour)(rect, inks, from, end);
}

/* Whole columns. Returns the row after them. */
static __attribute__((noinline)) s16 fill_rows(s16 x, s16 y, s16 width, s16 height,
                                               const Ink *ink) {
    s16 after = y + height;
    for (s16 end = after, rows; y < end; y += rows) {
        s16 below = pointer.bottom;
        if (y >= pointer.top && y < below && below < end && pointer_would_wait(x, y, width, 1)) {
            fill_rows(x, below, width, end - below, ink);
            end = below;
        }
        rows = pointer_avoid_some(x, y, width, end - y);
        if (screen.mono)
            spans_fill(2 * rows, width >> 4, MONO_LINE_BYTES, screen_byte(x, y), &ink->whole);
        else
            spans_fill(rows, width >> 3, ROW_BYTES, screen_byte(x, y), &ink->whole);
    }
    return after;
}

/* Between the sides of a tall box it is faster to go across. */
static __attribute__((noinline)) void draw_box(const Rect *rect, u8 style) {
    const Inks *inks = inks_of(style);
    s16 right = rect->x + rect->width;
    s16 x = (rect->x + BEVEL + 15) & ~15, width = ((right - BEVEL) & ~15) - x;
    background_changes(rect->x, rect->y, rect->width, rect->height);
    if (width <= 0 || (rect->height <= LOW_BOX && style != STYLE_SHADOW))
        return draw_columns(rect, inks, rect->x, right);
    draw_columns(rect, inks, rect->x, x);
    if (style == STYLE_SHADOW) {
        fill_rows(x, rect->y, width, rect->height, &inks->face);
    } else {
        s16 y = fill_rows(x, rect->y, width, 1, &inks->outline);
        y = fill_rows(x, y, width, 1, &inks->light);
        y = fill_rows(x, y, width, rect->height - 2 * BEVEL, &inks->face);
        y = fill_rows(x, y, width, 1, &inks->shade);
        fill_rows(x, y, width, 1, &inks->outline);
    }
    draw_columns(rect, inks, x + width, right);
}

/* Most are a dialog's buttons, with nothing in their way. */
void gfx_box(const Rect *rect, u8 style) {
    if (!IS_GAME || !background_paused || rect->height > LOW_BOX || style == STYLE_SHADOW ||
        pointer_may_be_in_the_way(rect->y, LOW_BOX))
        return draw_box(rect, style);
    (screen.mono ? columns_mono : columns_colour)(rect, inks_of(style), rect->x,
                                                  rect->x + rect->width);
}

/* The bits of a whole column from this unit on. */
INLINE u32 column_from(u16 unit) {
    u32 bits = 0xFFFFu >> unit;
    return screen.mono ? ~0u >> unit >> unit : bits << 16 | bits;
}

static __attribute__((noinline)) void ring_side(s16 x, s16 y, s16 height, const Ink *ink) {
    u32 mask = column_from(x & 15) & ~column_from((x & 15) + 1);
    column_fill(height, ROW_BYTES, second_long(), mask, screen_byte(x & ~15, y), &ink->whole);
}

void box_ring(const Rect *rect, const Ink *ink) {
    s16 x = rect->x - 1, y = rect->y - 1, right = x + rect->width + 2;
    s16 down = multiply(ROW_BYTES, rect->height + 1), step = column_bytes();
    u8 *at = screen_byte(x & ~15, y);
    pointer_avoid(x, y, rect->width + 2, rect->height + 2);
    u32 mask = column_from(x & 15);
    for (s16 units = right - (x & ~15); units > 0; units -= 16, at += step, mask = 0xFFFFFFFF)
        column_fill(2, down, second_long(), units < 16 ? mask & ~column_from(units) : mask, at,
                    &ink->whole);
    ring_side(x, rect->y, rect->height, ink);
    ring_side(right - 1, rect->y, rect->height, ink);
}
