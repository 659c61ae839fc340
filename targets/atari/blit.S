/* const u8 *blit_xxx(u8 *to, const u8 *rows, const u16 counts[3])

   Draws one strip of a tile: counts[0] masked lines, counts[1] opaque, counts[2] masked. Returns
   the end of the rows. In colour, movep spreads a long over the four planes of 8 pixels, so a
   strip can start at either byte of a word. */

        .macro  masked_colour second, line
        movep.l 160*\line(%a1), %d0
        and.l   (%a0)+, %d0
        or.l    (%a0)+, %d0
        movep.l %d0, 160*\line(%a1)
        movep.l 160*\line+\second(%a1), %d0
        and.l   (%a0)+, %d0
        or.l    (%a0)+, %d0
        movep.l %d0, 160*\line+\second(%a1)
        .endm

        .macro  opaque_colour second, line
        move.l  (%a0)+, %d0
        movep.l %d0, 160*\line(%a1)
        move.l  (%a0)+, %d0
        movep.l %d0, 160*\line+\second(%a1)
        .endm

        .macro  masked_mono second, line
        move.l  (%a0)+, %d0
        and.l   80*\line(%a1), %d0
        move.l  (%a0)+, %d1
        eor.l   %d1, %d0
        move.l  %d0, 80*\line(%a1)
        .endm

        .macro  opaque_mono second, line
        move.l  (%a0)+, 80*\line(%a1)
        .endm

        .macro  masked_aligned second, line
        .irp    half, 0, 4
        move.l  (%a0)+, %d0
        and.l   160*\line+\half(%a1), %d0
        or.l    (%a0)+, %d0
        move.l  %d0, 160*\line+\half(%a1)
        .endr
        .endm

        .macro  opaque_aligned second, line
        move.l  (%a0)+, 160*\line(%a1)
        move.l  (%a0)+, 160*\line+4(%a1)
        .endm

        .macro  counted how, second, stride
        move.w  (%a2)+, %d2
        bra.s   2f
1:      \how    \second, 0
        lea     \stride(%a1), %a1
2:      dbra    %d2, 1b
        .endm

        .macro  function name
        .section .text.\name, "ax"
        .globl  \name
        .type   \name, @function
\name:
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
        .size   blit_\kind, . - blit_\kind
        .endm

        /* A hex is masked in its first two and last two rows. hexes.h has the registers. */
        .macro  hex_blitter kind, mode, second, scale
        function blit_hex_\kind
        .set    line, 0
        .rept   14*\scale
        .if     (line < 2*\scale) + (line >= 12*\scale)
        masked_\mode \second, line
        .else
        opaque_\mode \second, line
        .endif
        .set    line, line + 1
        .endr
        rts
        .size   blit_hex_\kind, . - blit_hex_\kind
        .endm

        tile_blitter even, colour, 1, 160
        tile_blitter odd, colour, 7, 160
        tile_blitter mono, mono, 0, 80
        hex_blitter even, aligned, 0, 1
        hex_blitter odd, colour, 7, 1
        hex_blitter mono, mono, 0, 2
