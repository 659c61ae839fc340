/* Down one column of the screen, two longs a row. All take (u8 *at, s32 second, u32 rows, ...). */

#include "lib/function.inc"

        /* The first long is at a0, and the second at a0 + d1. */
        .macro  each_row rows, first, second
        bra.s   2f
1:      \first
        \second
        lea     160(%a0), %a0
2:      dbra    \rows, 1b
        .endm

        .macro  through_mask bits, at:vararg
        move.l  \at, %d0
        and.l   %d3, %d0
        or.l    \bits, %d0
        move.l  %d0, \at
        .endm

/* ..., u32 mask, u32 first_bits, u32 second_bits */
        function column_fill
        movem.l %d2-%d5, -(%sp)
        movem.l 20(%sp), %d0-%d5
        move.l  %d0, %a0
        and.l   %d3, %d4
        and.l   %d3, %d5
        not.l   %d3
        bne.s   3f
        each_row %d2, "move.l %d4, (%a0)", "move.l %d5, (%a0,%d1.w)"
        bra.s   4f
3:      each_row %d2, "through_mask %d4, (%a0)", "through_mask %d5, (%a0,%d1.w)"
4:      movem.l (%sp)+, %d2-%d5
        rts
        end_function column_fill

/* ..., u32 *kept. Returns the end of what is kept. */
        .macro  copier name, first, second
        function \name
        move.l  4(%sp), %a0
        move.l  8(%sp), %d1
        movem.l 12(%sp), %d0/%a1
        each_row %d0, "\first", "\second"
        move.l  %a1, %d0
        move.l  %a1, %a0
        rts
        end_function \name
        .endm

        copier  column_keep, "move.l (%a0), (%a1)+", "move.l (%a0,%d1.w), (%a1)+"
        copier  column_restore, "move.l (%a1)+, (%a0)", "move.l (%a1)+, (%a0,%d1.w)"
