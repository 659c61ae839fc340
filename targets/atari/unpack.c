/* Unpacks the art; tools/gemhex_tools/formats/lz.py describes the format. */
#include "screen.h"

Screen screen;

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
        for (count--; count != -1; count--)
            *to++ = *source++;
    }
}

void screen_unpack(void) {
    unpack(screen.bytes, screen.mono ? art_mono : art_colour);
}
