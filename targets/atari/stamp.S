/* The pointer, at any x in colour. */

#include "lib/function.inc"

        /* Both halves of the register become its lower half. */
        .macro  double from, to
        move.w  \from, \to
        swap    \to
        move.w  \from, \to
        .endm

        /* The pointer is colours 0 and 15, so all four planes get the same bits. */
        .macro  pointer_column
        tst.w   %d0
        bne.s   3f
        move.l  (%a1)+, (%a2)+          /* none of it is here */
        move.l  (%a1)+, (%a2)+
        bra.s   4f
3:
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
4:
        .endm

/* void stamp_pointer(u32 rows, u32 shift, const u16 *mask_then_bits, u8 *to, u32 *saved) */
        function stamp_pointer
        movem.l %d2-%d6/%a2, -(%sp)
        movem.l 28(%sp), %d2-%d3/%a0-%a2
        bra     2f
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
