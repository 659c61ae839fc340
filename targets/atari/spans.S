/* Along whole lines of the screen, at most 40 longs. Each line jumps into a row of moves. */

#include "lib/function.inc"

/* void spans_copy(u32 lines, u32 longs, s32 to_stride, s32 from_stride, u8 *to, const u8 *from) */
        function spans_copy
        movem.l %d2-%d3/%a2, -(%sp)
        movem.l 16(%sp), %d0-%d3/%a0-%a1
        add.w   %d1, %d1
        lea     1f(%pc), %a2
        sub.w   %d1, %a2
        add.w   %d1, %d1
        sub.w   %d1, %d2
        sub.w   %d1, %d3
        bra.s   2f
        .rept   40
        move.l  (%a1)+, (%a0)+
        .endr
1:      add.w   %d2, %a0
        add.w   %d3, %a1
2:      subq.w  #1, %d0
        bcs.s   3f
        jmp     (%a2)
3:      movem.l (%sp)+, %d2-%d3/%a2
        rts
        end_function spans_copy

/* void spans_fill(u32 lines, u32 longs, s32 stride, u8 *at, const Pattern *pattern)

   From right to left, six longs at a time and then the rest. */
        function spans_fill
        movem.l %d2-%d7/%a2-%a3, -(%sp)
        movem.l 36(%sp), %d0-%d2/%a0-%a1
        move.l  %d1, %d3
        divu.w  #6, %d3
        lsl.w   #2, %d1
        add.w   %d1, %a0
        add.w   %d2, %d1
        lea     1f(%pc), %a2
        lsl.w   #2, %d3
        sub.w   %d3, %a2
        swap    %d3
        lea     2f(%pc), %a3
        add.w   %d3, %d3
        sub.w   %d3, %a3
        movem.l (%a1), %d2-%d3
        movem.l (%a1), %d4-%d5
        movem.l (%a1), %d6-%d7
        bra.s   3f
        .rept   6
        movem.l %d2-%d7, -(%a0)
        .endr
1:      jmp     (%a3)
        .irp    bits, %d2, %d3, %d2, %d3, %d2
        move.l  \bits, -(%a0)
        .endr
2:      add.w   %d1, %a0
3:      subq.w  #1, %d0
        bcs.s   4f
        jmp     (%a2)
4:      movem.l (%sp)+, %d2-%d7/%a2-%a3
        rts
        end_function spans_fill
