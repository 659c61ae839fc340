/* Whole columns, between the screen and memory. */
#ifndef COPYING_H
#define COPYING_H

#include "screen.h"

/* In spans.S. */
void spans_copy(u32 lines, u32 longs, s32 to_stride, s32 from_stride, u8 *to, const u8 *from);

/* Both ends are laid out as the screen is. The width is a multiple of 16. */
INLINE void copy_rows(u8 *to, const u8 *from, s16 width, s16 rows) {
    if (screen.mono)
        spans_copy(2 * rows, width >> 4, MONO_LINE_BYTES, MONO_LINE_BYTES, to, from);
    else
        spans_copy(rows, width >> 3, ROW_BYTES, ROW_BYTES, to, from);
}

#endif
