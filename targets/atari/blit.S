/* const u8 *blit_xxx(u8 *to, const u8 *rows, const u16 counts[3])

   Draws one strip of a tile: counts[0] masked lines, counts[1] opaque, counts[2] masked. Returns
   the end of the rows. */

#include "blit_rows.inc"
#include "lib/function.inc"

        .macro  counted how, second, stride
        move.w  (%a2)+, %d2
        bra.s   2f
1:      \how    \second, 0
        lea     \stride(%a1), %a1
2:      dbra    %d2, 1b
        .endm

        .macro  tile_blitter kind, mode, second, stride
        function blit_\kind
        movem.l %d2/%a2, -(%sp)
        movem.l 12(%sp), %d0/%a0/%a2
        move.l  %d0, %a1
        counted masked_\mode, \second, \stride
        counted opaque_\mode, \second, \stride
        counted masked_\mode, \second, \stride
        move.l  %a0, %d0
        movem.l (%sp)+, %d2/%a2
        rts
        end_function blit_\kind
        .endm

        tile_blitter even, colour, 1, 160
        tile_blitter odd, colour, 7, 160
        tile_blitter mono, mono, 0, 80
