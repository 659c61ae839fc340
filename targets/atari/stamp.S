/* Shapes of one bit a pixel, at any x in colour: letters and the pointer. */

#include "lib/function.inc"

        /* Both halves of the register become its lower half. */
        .macro  double from, to
        move.w  \from, \to
        swap    \to
        move.w  \from, \to
        .endm

        .macro  ink_column offset
        double  %d0, %d1
        move.l  \offset(%a1), %d2
        eor.l   %d4, %d2
        and.l   %d1, %d2
        eor.l   %d2, \offset(%a1)
        move.l  \offset+4(%a1), %d2
        eor.l   %d5, %d2
        and.l   %d1, %d2
        eor.l   %d2, \offset+4(%a1)
        .endm

        /* Colour 0 takes half the time, and is that of the notes. */
        .macro  clear_column offset
        double  %d0, %d1
        not.l   %d1
        and.l   %d1, \offset(%a1)
        and.l   %d1, \offset+4(%a1)
        .endm

        .macro  glyph_rows column
        bra.s   3f
1:      moveq   #0, %d0
        move.b  (%a0)+, %d0
        beq.s   2f
        lsl.w   #8, %d0
        ror.l   %d3, %d0                /* what passes the column's end lands in the upper half */
        \column 0
        swap    %d0
        tst.w   %d0
        beq.s   2f
        \column 8
2:      lea     160(%a1), %a1
3:      dbra    %d6, 1b
        movem.l (%sp)+, %d2-%d6
        rts
        .endm

/* void stamp_glyph(u32 rows, u32 shift, u32 planes_0_1, u32 planes_2_3, const u8 *bits, u8 *to) */
        function stamp_glyph
        movem.l %d2-%d6, -(%sp)
        movem.l 24(%sp), %d2-%d5/%a0-%a1
        move.w  %d2, %d6
        move.l  %d4, %d0
        or.l    %d5, %d0
        bne.s   4f
        glyph_rows clear_column
4:      glyph_rows ink_column
        end_function stamp_glyph

        /* The pointer is colours 0 and 15, so all four planes get the same bits. */
        .macro  pointer_column
        double  %d0, %d4
        double  %d1, %d5
        not.l   %d4
        .rept   2
        move.l  (%a1), %d6
        move.l  %d6, (%a2)+
        and.l   %d4, %d6
        or.l    %d5, %d6
        move.l  %d6, (%a1)+
        .endr
        .endm

/* void stamp_pointer(u32 rows, u32 shift, const u16 *mask_then_bits, u8 *to, u32 *saved) */
        function stamp_pointer
        movem.l %d2-%d6/%a2, -(%sp)
        movem.l 28(%sp), %d2-%d3/%a0-%a2
        bra.s   2f
1:      moveq   #0, %d1
        move.w  32(%a0), %d1
        moveq   #0, %d0
        move.w  (%a0)+, %d0
        swap    %d0
        swap    %d1
        lsr.l   %d3, %d0
        lsr.l   %d3, %d1
        swap    %d0
        swap    %d1
        pointer_column
        swap    %d0
        swap    %d1
        pointer_column
        lea     160-16(%a1), %a1
2:      dbra    %d2, 1b
        movem.l (%sp)+, %d2-%d6/%a2
        rts
        end_function stamp_pointer
