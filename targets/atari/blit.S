/* const u8 *blit_xxx(u8 *to, const u8 *rows, const u16 counts[3])

   Draws one strip of a tile: counts[0] masked lines, counts[1] opaque, counts[2] masked. Returns
   the end of the rows. In colour, movep spreads a long over the four planes of 8 pixels, so a
   strip can start at either byte of a word. */

        .macro  masked_colour second
        movep.l 0(%a1), %d0
        and.l   (%a0)+, %d0
        or.l    (%a0)+, %d0
        movep.l %d0, 0(%a1)
        movep.l \second(%a1), %d0
        and.l   (%a0)+, %d0
        or.l    (%a0)+, %d0
        movep.l %d0, \second(%a1)
        lea     160(%a1), %a1
        .endm

        .macro  opaque_colour second, line
        move.l  (%a0)+, %d0
        movep.l %d0, 160*\line(%a1)
        move.l  (%a0)+, %d0
        movep.l %d0, 160*\line+\second(%a1)
        .endm

        .macro  masked_mono second
        move.l  (%a0)+, %d0
        and.l   (%a1), %d0
        move.l  (%a0)+, %d2
        eor.l   %d2, %d0
        move.l  %d0, (%a1)
        lea     80(%a1), %a1
        .endm

        .macro  opaque_mono second, line
        move.l  (%a0)+, 80*\line(%a1)
        .endm

        .macro  masked_lines mode, second
        move.w  (%a2)+, %d1
        bra.s   2f
1:      masked_\mode \second
2:      dbra    %d1, 1b
        .endm

        .macro  blitter name, mode, second, stride
        .section .text.\name, "ax"
        .globl  \name
        .type   \name, @function
\name:
        move.l  %a2, -(%sp)
        .ifc    \mode, mono
        move.l  %d2, -(%sp)
        movem.l 12(%sp), %d0/%a0/%a2
        .else
        movem.l 8(%sp), %d0/%a0/%a2
        .endif
        move.l  %d0, %a1
        masked_lines \mode, \second
        move.w  (%a2)+, %d1             /* five at a time: a hex has ten, or twenty */
        bra.s   4f
3:      .irp    line, 0, 1, 2, 3, 4
        opaque_\mode \second, \line
        .endr
        lea     5*\stride(%a1), %a1
4:      subq.w  #5, %d1
        bcc.s   3b
        addq.w  #5, %d1
        bra.s   6f
5:      opaque_\mode \second, 0
        lea     \stride(%a1), %a1
6:      dbra    %d1, 5b
        masked_lines \mode, \second
        move.l  %a0, %d0
        .ifc    \mode, mono
        move.l  (%sp)+, %d2
        .endif
        move.l  (%sp)+, %a2
        rts
        .size   \name, . - \name
        .endm

        blitter blit_even, colour, 1, 160
        blitter blit_odd, colour, 7, 160
        blitter blit_mono, mono, 0, 80
