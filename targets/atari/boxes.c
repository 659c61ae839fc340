#include "boxes.h"

#include "pointer.h"
#include "shell/platform.h"

/* Whole rows of a column, in columns.S. */
void column_fill(u8 *at, s32 second, u32 rows, u32 mask, Pattern pattern);
u32 *column_keep(const u8 *at, s32 second, u32 rows, u32 *kept);
u32 *column_restore(u8 *at, s32 second, u32 rows, u32 *kept);

#define FROM(unit) {(0xFFFFu >> (unit)) * 0x10001u, 0xFFFFFFFF >> 2 * (unit)}
static const u32 masks_from[16][2] = {FROM(0),  FROM(1),  FROM(2),  FROM(3), FROM(4),  FROM(5),
                                      FROM(6),  FROM(7),  FROM(8),  FROM(9), FROM(10), FROM(11),
                                      FROM(12), FROM(13), FROM(14), FROM(15)};

/* The bits of a column from this unit on, which may be outside it. */
INLINE u32 mask_from(s16 unit) {
    return unit <= 0 ? 0xFFFFFFFF : unit < 16 ? masks_from[unit][screen.mono] : 0;
}

INLINE Pattern over(Pattern beneath, u32 mask, Pattern above) {
    return (Pattern){beneath.first ^ ((beneath.first ^ above.first) & mask),
                     beneath.second ^ ((beneath.second ^ above.second) & mask)};
}

INLINE void fill_row(u8 *at, s16 second, u32 mask, Pattern pattern) {
    u32 *one = (u32 *)at, *other = (u32 *)(at + second);
    *one ^= (*one ^ pattern.first) & mask;
    *other ^= (*other ^ pattern.second) & mask;
}

INLINE void fill_whole_row(u8 *at, s16 second, Pattern pattern) {
    *(u32 *)at = pattern.first;
    *(u32 *)(at + second) = pattern.second;
}

static __attribute__((noinline)) void fill(s16 x, s16 y, s16 width, s16 height, u8 ink) {
    Pattern pattern = pattern_of(ink);
    s16 right = x + width, second = second_long();
    u8 *at = screen_byte(x & ~15, y);
    pointer_avoid(x, y, width, height);
    for (s16 left = x & ~15; left < right; left += 16, at += column_bytes()) {
        u32 mask = mask_from(x - left) & ~mask_from(right - left);
        if (height == 1)
            fill_row(at, second, mask, pattern);
        else
            column_fill(at, second, height, mask, pattern);
    }
}

void box_ring(const Rect *rect, u8 ink) {
    s16 x = rect->x, y = rect->y, width = rect->width, height = rect->height;
    fill(x - 1, y - 1, width + 2, 1, ink);
    fill(x - 1, y, 1, height, ink);
    fill(x + width, y, 1, height, ink);
    fill(x - 1, y + height, width + 2, 1, ink);
}

/* The rows of a box, from its top: outline, light, face all the way down, shade and outline. */
typedef struct {
    Pattern outline, light, face, shade;
} BoxRows;

/* A column that holds some of the box's side. `left` and `right` are the box's, in that column. */
static __attribute__((noinline)) void draw_side(u8 *at, s16 height, s16 left, s16 right,
                                                const BoxRows *inks) {
    s16 second = second_long();
    u32 all = mask_from(left) & ~mask_from(right), inside = mask_from(left + 1);
    u32 unshaded = ~mask_from(right - 2);
    u8 *bottom = at + multiply(ROW_BYTES, height - 2);
    Pattern row = inks->outline;
    fill_row(at, second, all, row);
    fill_row(bottom + ROW_BYTES, second, all, row);
    row = over(row, inside & ~mask_from(right - 1), inks->shade);
    fill_row(bottom, second, all, row);
    row = over(row, inside & unshaded, inks->light);
    fill_row(at + ROW_BYTES, second, all, row);
    row = over(row, mask_from(left + 2) & unshaded, inks->face);
    column_fill(at + 2 * ROW_BYTES, second, height - 4, all, row);
}

static __attribute__((noinline)) void draw_middle(u8 *at, s16 height, const BoxRows *inks) {
    s16 second = second_long();
    u8 *bottom = at + multiply(ROW_BYTES, height - 2);
    fill_whole_row(at, second, inks->outline);
    fill_whole_row(at + ROW_BYTES, second, inks->light);
    fill_whole_row(bottom, second, inks->shade);
    fill_whole_row(bottom + ROW_BYTES, second, inks->outline);
    column_fill(at + 2 * ROW_BYTES, second, height - 4, 0xFFFFFFFF, inks->face);
}

/* Column by column, so that no pixel is drawn twice. */
void gfx_box(const Rect *rect, u8 style) {
    const Inks *inks = &screen.art.styles[style];
    s16 x = rect->x, y = rect->y, right = x + rect->width, height = rect->height;
    if (style == STYLE_SHADOW)
        return fill(x, y, rect->width, height, inks->outline);
    BoxRows rows = {pattern_of(inks->outline), pattern_of(inks->light), pattern_of(inks->face),
                    pattern_of(inks->shade)};
    u8 *at = screen_byte(x & ~15, y);
    for (s16 left = x & ~15; left < right; left += 16, at += column_bytes()) {
        pointer_avoid(left, y, 16, height);
        if (left >= x + 2 && left + 16 <= right - 2)
            draw_middle(at, height, &rows);
        else
            draw_side(at, height, x - left, right - left, &rows);
    }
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
