/* Unpacks the art; tools/gemhex_tools/formats/lz.py describes the format. */
#include "screen.h"

Screen screen;

void screen_unpack_art(void) {
    const u8 *from = screen.mono ? art_mono : art_colour;
    u8 *to = screen.bytes;
    for (u8 control; (control = *from++);) {
        const u8 *source = from;
        s16 count = control;
        if (control < 0x80) {
            from += count;
        } else {
            count -= 0x80 - 4;
            source = to - (from[0] << 8 | from[1]);
            from += 2;
        }
        for (count--; count != -1; count--)
            *to++ = *source++;
    }
}
