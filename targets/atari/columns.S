/* Down one column of the screen, two longs a row. All take (u8 *at, s32 second, u32 rows, ...). */

#include "lib/function.inc"

        .macro  some_rows count, how, second
        .set    row, 0
        .rept   \count
        \how    row, %d4
        \how    row+\second, %d5
        .set    row, row + 160
        .endr
        lea     row(%a0), %a0
        .endm

        .macro  eight_at_a_time rows, how, second
        moveq   #7, %d1
        and.w   \rows, %d1
        lsr.w   #3, \rows
        bra.s   2f
1:      some_rows 1, \how, \second
2:      dbra    %d1, 1b
        bra     2f
1:      some_rows 8, \how, \second
2:      dbra    \rows, 1b
        .endm

        /* `how` works on one long, below a0. Each monitor's `second`, in d1, has its own code. */
        .macro  each_row rows, how
        subq.w  #4, %d1
        bne     8f
        eight_at_a_time \rows, \how, 4
        bra     9f
8:      eight_at_a_time \rows, \how, 80
9:
        .endm

        .macro  fill_long at, bits
        move.l  \bits, \at(%a0)
        .endm

        .macro  fill_through_mask at, bits
        move.l  \at(%a0), %d0
        and.l   %d3, %d0
        or.l    \bits, %d0
        move.l  %d0, \at(%a0)
        .endm

        .macro  keep_long at, unused
        move.l  \at(%a0), (%a1)+
        .endm

        .macro  restore_long at, unused
        move.l  (%a1)+, \at(%a0)
        .endm

/* ..., u32 mask, u32 first_bits, u32 second_bits */
        function column_fill
        movem.l %d2-%d5, -(%sp)
        movem.l 20(%sp), %d0-%d5
        move.l  %d0, %a0
        and.l   %d3, %d4
        and.l   %d3, %d5
        not.l   %d3
        bne     3f
        each_row %d2, fill_long
        bra     4f
3:      each_row %d2, fill_through_mask
4:      movem.l (%sp)+, %d2-%d5
        rts
        end_function column_fill

/* ..., u32 *kept. Returns the end of what is kept. */
        .macro  copier name, how
        function \name
        move.l  4(%sp), %a0
        move.l  8(%sp), %d1
        movem.l 12(%sp), %d0/%a1
        each_row %d0, \how
        move.l  %a1, %d0
        move.l  %a1, %a0
        rts
        end_function \name
        .endm

        copier  column_keep, keep_long
        copier  column_restore, restore_long
