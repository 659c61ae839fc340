#include "boxes.h"

#include "pointer.h"
#include "shell/platform.h"

enum { INK_ABOVE = 0xFF }; /* in place of a colour: repeat the row above */

/* Whole rows of a column, in columns.S. */
void column_fill(u8 *at, s32 second, u32 rows, u32 mask, Pattern pattern);
u32 *column_keep(const u8 *at, s32 second, u32 rows, u32 *kept);
u32 *column_restore(u8 *at, s32 second, u32 rows, u32 *kept);

/* The bits of a column from this unit on, which is 0 to 15. */
static u32 mask_from(u16 unit) {
    u16 bits = 0xFFFF >> unit;
    return screen.mono ? 0xFFFFFFFF >> 2 * unit : (u32)bits << 16 | bits;
}

static __attribute__((noinline)) void fill(s16 x, s16 y, s16 width, s16 height, u8 ink) {
    if (width <= 0 || height <= 0)
        return;
    Pattern pattern = pattern_of(ink);
    s16 left = x & ~15, right = x + width, second = second_long();
    u8 *at = screen_byte(left, y);
    for (u32 mask = mask_from(x - left); left < right; left += 16, mask = 0xFFFFFFFF) {
        if (right - left < 16)
            mask &= ~mask_from(right - left);
        pointer_avoid(left, y - 1, 16, height + 1);
        if (ink == INK_ABOVE)
            pattern = (Pattern){*(u32 *)(at - ROW_BYTES), *(u32 *)(at - ROW_BYTES + second)};
        column_fill(at, second, height, mask, pattern);
        at += column_bytes();
    }
}

void box_ring(const Rect *rect, u8 ink) {
    s16 x = rect->x, y = rect->y, width = rect->width, height = rect->height;
    fill(x - 1, y - 1, width + 2, 1, ink);
    fill(x - 1, y, 1, height, ink);
    fill(x + width, y, 1, height, ink);
    fill(x - 1, y + height, width + 2, 1, ink);
}

/* Between its bevels all rows of a box are alike, so only the first is worked out. */
void gfx_box(const Rect *rect, u8 style) {
    const Inks *inks = &screen.art.styles[style];
    s16 x = rect->x, y = rect->y, width = rect->width, height = rect->height;
    if (style == STYLE_SHADOW)
        return fill(x, y, width, height, inks->outline);
    fill(x, y, width, 3, inks->outline);
    fill(x + 1, y + 1, width - 3, 2, inks->light);
    fill(x + width - 2, y + 1, 1, 2, inks->shade);
    fill(x + 2, y + 2, width - 4, 1, inks->face);
    fill(x, y + 3, width, height - 4, INK_ABOVE);
    fill(x + 1, y + height - 2, width - 2, 1, inks->shade);
    fill(x, y + height - 1, width, 1, inks->outline);
}

static __attribute__((noinline)) void copy_columns(const Rect *rect, u32 *kept, bool restore) {
    u8 *at = screen_byte(rect->x & ~15, rect->y);
    for (s16 left = rect->x & ~15; left < rect->x + rect->width; left += 16) {
        pointer_avoid(left, rect->y, 16, rect->height);
        kept = restore ? column_restore(at, second_long(), rect->height, kept)
                       : column_keep(at, second_long(), rect->height, kept);
        at += column_bytes();
    }
}

void box_keep_under(const Rect *rect, u32 *kept) {
    copy_columns(rect, kept, false);
}

void box_restore_under(const Rect *rect, const u32 *kept) {
    copy_columns(rect, (u32 *)kept, true);
}

static u32 under_note[NOTE_HEIGHT * ROW_BYTES / 4];

void gfx_keep_under_note(const Rect *rect) {
    box_keep_under(rect, under_note);
}

void gfx_restore_under_note(const Rect *rect) {
    box_restore_under(rect, under_note);
}
