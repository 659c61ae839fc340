#include "pointer.h"
#include "copying.h"
#include "os.h"

#define VIDEO_COUNTER_MIDDLE (*(volatile u8 *)0xFFFF8207)

/* The beam covers this much of the screen while the pointer is lifted, a tile drawn, and the
   pointer put back. */
enum { BEAM_MARGIN = 24 * ROW_BYTES };
/* If it is twice as far away, the pointer may stay lifted while so many small tiles go elsewhere.
   That saves lifting it again for the next row of cells. */
enum { MOST_MISSES = 4, SMALL_TILE = 16 };
enum { MOST_ROWS_AT_ONCE = 48 };

void stamp_pointer(u32 rows, u32 shift, const u16 *mask_then_bits, u8 *to, u32 *saved);

Pointer pointer;
static u8 *saved_from;
static u32 saved[4 * POINTER_SIZE];
static u8 beam_page, misses_left;

static u16 line_count(void) {
    u16 left = (screen.mono ? 2 * SCREEN_HEIGHT : SCREEN_HEIGHT) - pointer.y;
    return left < POINTER_LINES ? left : POINTER_LINES;
}

/* Some of the saved lines, from the first one given, to `distance` bytes from their place. */
INLINE void put_back(s32 distance, u16 first, u16 lines) {
    if (screen.mono)
        spans_copy(lines, 1, MONO_LINE_BYTES, 4,
                   saved_from + distance + multiply(MONO_LINE_BYTES, first), (u8 *)&saved[first]);
    else
        spans_copy(lines, 4, ROW_BYTES, 16, saved_from + distance + multiply(ROW_BYTES, first),
                   (u8 *)&saved[4 * first]);
}

static void lift(void) {
    put_back(0, 0, line_count());
    pointer.lifted = true;
}

void pointer_leave_out_of(u8 *copy, s16 y, s16 height) {
    s16 first = (y << screen.mono) - pointer.y, end = first + (height << screen.mono);
    first = first < 0 ? 0 : first;
    end = end > line_count() ? line_count() : end;
    if (first < end && !pointer.lifted)
        put_back(copy - screen.base, first, end - first);
}

/* Takes the mouse's place. At the right edge the 32 saved pixels start further left. */
static void aim(void) {
    pointer.x = pointer.mouse_x;
    pointer.y = pointer.mouse_y;
    s16 last_word = screen.mono ? 38 : 18, word = pointer.x >> 4;
    if (word > last_word)
        word = last_word;
    if (screen.mono)
        saved_from = screen.base + multiply(MONO_LINE_BYTES, pointer.y) + 2 * word;
    else
        saved_from = screen.base + multiply(ROW_BYTES, pointer.y) + 8 * word;
    pointer.left = 16 * word >> screen.mono;
    pointer.right = pointer.left + (32 >> screen.mono);
    pointer.top = pointer.y >> screen.mono;
    pointer.bottom = (pointer.y + POINTER_LINES + screen.mono) >> screen.mono;
}

static void drop(void) {
    u16 shift = pointer.x - (pointer.left << screen.mono), lines = line_count();
    if (!screen.mono)
        stamp_pointer(lines, shift, screen.art.pointer_mask, saved_from, saved);
    u8 *at = saved_from;
    for (u16 line = 0; screen.mono && line < lines; line++, at += MONO_LINE_BYTES) {
        u32 mask = (u32)screen.art.pointer_mask[line] << 16 >> shift;
        u32 bits = (u32)screen.art.pointer_bits[line] << 16 >> shift;
        saved[line] = *(u32 *)at;
        *(u32 *)at = (saved[line] & ~mask) | bits;
    }
    pointer.lifted = false;
}

static bool has_moved(void) {
    return pointer.x != pointer.mouse_x || pointer.y != pointer.mouse_y;
}

static void follow_mouse(void) {
    pointer.unsettled = false;
    if (has_moved()) {
        if (!pointer.lifted)
            lift();
        misses_left = 0;
        aim();
    }
}

static void read_beam(void) {
    beam_page = VIDEO_COUNTER_MIDDLE;
}

/* As last read. In the borders the counter stands still, at the start or end of the screen. */
static bool beam_is_within(u16 margin) {
    u16 from = saved_from - screen.base, to = from + (ROW_BYTES * POINTER_LINES >> screen.mono);
    u16 beam = (u8)(beam_page - ((u32)screen.base >> 8)) << 8;
    return beam && beam < SCREEN_BYTES && beam + margin >= from && beam <= to;
}

/* Lifting the pointer just ahead of the beam would make it blink for a frame. */
static __attribute__((noinline)) bool beam_is_near(void) {
    Supexec(read_beam);
    return beam_is_within(BEAM_MARGIN);
}

/* Apart, so that the benchmark can tell waiting from work. */
static __attribute__((noipa)) void wait_for_the_beam(void) {
    while (beam_is_near())
        ;
}

INLINE bool overlaps(s16 x, s16 y, s16 width, s16 height) {
    return x < pointer.right && x + width > pointer.left && y < pointer.bottom &&
           y + height > pointer.top;
}

bool pointer_would_wait(s16 x, s16 y, s16 width, s16 height) {
    if (pointer.lifted || !overlaps(x, y, width, height))
        return false;
    Supexec(read_beam);
    return beam_is_within(2 * BEAM_MARGIN);
}

void pointer_make_way(s16 x, s16 y, s16 width, s16 height) {
    if (pointer.unsettled)
        follow_mouse();
    if (overlaps(x, y, width, height)) {
        if (!pointer.lifted) {
            if (beam_is_near())
                wait_for_the_beam();
            misses_left = beam_is_within(2 * BEAM_MARGIN) ? 0 : MOST_MISSES;
            lift();
        }
        pointer.unsettled = true;
    } else if (pointer.lifted && misses_left && width <= SMALL_TILE && height <= SMALL_TILE) {
        misses_left--;
        pointer.unsettled = true;
    } else if (pointer.lifted) {
        drop();
    }
}

s16 pointer_avoid_some(s16 x, s16 y, s16 width, s16 height) {
    pointer_avoid(x, y, width, 1);
    s16 rows = y < pointer.top ? pointer.top - y : y < pointer.bottom ? pointer.bottom - y : height;
    rows = rows < height ? rows : height;
    return rows < MOST_ROWS_AT_ONCE ? rows : MOST_ROWS_AT_ONCE;
}

static void settle(void) {
    follow_mouse();
    if (pointer.lifted)
        drop();
}

void pointer_release(void) {
    if (pointer.unsettled) {
        pointer.drawing = true;
        settle();
    }
    __asm__ volatile("" ::: "memory");
    pointer.drawing = false;
}

void pointer_vertical_blank(void) {
    if (!pointer.drawing)
        settle();
    else if (has_moved())
        pointer.unsettled = true;
}

/* It appears with the first `pointer_release`. */
void pointer_begin(void) {
    pointer.mouse_x = SCREEN_WIDTH / 2 << screen.mono;
    pointer.mouse_y = SCREEN_HEIGHT / 2 << screen.mono;
    pointer.drawing = pointer.unsettled = pointer.lifted = true;
    aim();
}
