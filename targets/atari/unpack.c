/* Unpacks the art; tools/gemhex_tools/formats/lz.py describes the format. */
#include "screen.h"

Screen screen;

/* Jumps into a row of moves, which is twice as fast as a loop. At most 65 bytes. */
INLINE u8 *copy_forwards(u8 *to, const u8 *from, s16 count) {
    __asm__ volatile("jmp 1f(%%pc,%2.w)\n"
                     "1: .rept 65\n\t"
                     "move.b (%1)+,(%0)+\n\t"
                     ".endr"
                     : "+a"(to), "+a"(from)
                     : "d"((s16)(2 * (65 - count)))
                     : "cc", "memory");
    return to;
}

static void unpack(u8 *to, const u8 *from) {
    u16 distance = 0;
    for (u8 control; (control = *from++);) {
        const u8 *source = from;
        s16 count = control & 63;
        if (control < 64) {
            from += count;
        } else {
            if (control >= 128)
                distance = *from++;
            if (control >= 192)
                distance = distance << 8 | *from++;
            source = to - distance;
            count += 2;
        }
        to = copy_forwards(to, source, count);
    }
}

void screen_unpack(void) {
    unpack(screen.bytes, screen.mono ? art_mono : art_colour);
}
