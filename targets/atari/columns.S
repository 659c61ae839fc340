/* void columns_xxx(const Rect *box, const Inks *inks, s16 from, s16 end)

   Draws the half columns of a box that hold its units from `from` up to `end`, each from top to
   bottom. A row of a half fits a register: in colour a byte of each plane, as movep takes them, and
   in mono a word that serves both lines. */

#include "lib/function.inc"
#include "offsets.h"

        .macro  colour_half at, from
        movep.l %d4, \at(\from)
        .endm

        .macro  mono_half at, from
        move.w  %d4, \at(\from)
        move.w  %d4, \at+80(\from)
        .endm

        /* d5 keeps what is there. */
        .macro  colour_masked at, from
        movep.l \at(\from), %d0
        and.l   %d5, %d0
        or.l    %d4, %d0
        movep.l %d0, \at(\from)
        .endm

        .macro  mono_masked at, from
        .irp    line, 0, 80
        move.w  \at+\line(\from), %d0
        and.w   %d5, %d0
        or.w    %d4, %d0
        move.w  %d0, \at+\line(\from)
        .endr
        .endm

        /* The left four units, which is what a dialog's shadow takes. */
        .macro  mono_quarter at, from
        move.b  %d4, \at(\from)
        move.b  %d4, \at+80(\from)
        .endm

        .macro  colour_whole at, from
        move.l  %d4, \at(\from)
        move.l  %d5, \at+4(\from)
        .endm

        .macro  mono_whole at, from
        move.l  %d4, \at(\from)
        move.l  %d4, \at+80(\from)
        .endm

        /* Five rows at a time, for a button's face is ten. */
        .macro  face how
        move.l  %a0, %a2
        move.w  %d1, %d6
        bra.s   2f
1:      .irp    row, 2, 3, 4, 5, 6
        \how    160*\row, %a2
        .endr
        lea     160*5(%a2), %a2
2:      subq.w  #5, %d6
        bcc.s   1b
        addq.w  #4, %d6
        bmi.s   4f
3:      \how    160*2, %a2
        lea     160(%a2), %a2
        dbra    %d6, 3b
4:
        .endm

        /* All but the face. `ink` makes each row, and may start from the one before. */
        .macro  bevels how, ink
        lea     (%a0,%d7.w), %a2
        \ink    INKS_OUTLINE
        \how    0, %a0
        \how    160*3, %a2
        \ink    INKS_SHADE
        \how    160*2, %a2
        \ink    INKS_LIGHT
        \how    160, %a0
        \ink    INKS_FACE
        .endm

        .macro  half_ink ink
        move.l  \ink(%a1), %d4
        .endm

        .macro  whole_ink ink
        movem.l \ink+INK_WHOLE(%a1), %d4-%d5
        .endm

        /* a3 and a4 point at the masks of the pixels from the left side on, and from the right. */
        .macro  side_ink ink
        .if     \ink == INKS_OUTLINE
        move.l  (%a4), %d5
        not.l   %d5
        and.l   (%a3)+, %d5
        move.l  INKS_OUTLINE(%a1), %d4
        and.l   %d5, %d4
        not.l   %d5
        .else
        .if     \ink != INKS_FACE
        move.l  -(%a4), %d6
        not.l   %d6
        .endif
        .if     \ink == INKS_LIGHT
        and.l   (%a3)+, %d6
        .else
        and.l   (%a3), %d6
        .endif
        move.l  \ink(%a1), %d0
        eor.l   %d4, %d0
        and.l   %d6, %d0
        eor.l   %d0, %d4
        .endif
        .endm

        /* d2 and d3 are the sides, from the half in a0. It stops when d3 is down to a6. d1 counts
           the rows of the face, and d7 is as many in bytes. */
        .macro  painter monitor, column_bytes
        function columns_\monitor
        movem.l %d2-%d7/%a2-%a6, -(%sp)
        movem.l 48(%sp), %a0-%a1
        movem.w (%a0), %d2-%d5          /* x, y, width and height */
        move.w  %d5, %d1
        subq.w  #4, %d1
        move.w  %d1, %d7
        mulu.w  #160, %d7
        mulu.w  #160, %d3
        move.l  screen+SCREEN_CANVAS, %a0
        add.w   %d3, %a0
        move.w  %d2, %d3
        add.w   %d4, %d3
        move.w  %d3, %a6
        sub.w   62(%sp), %a6
        moveq   #-8, %d0
        and.w   58(%sp), %d0
        sub.w   %d0, %d2
        sub.w   %d0, %d3
        .ifc    \monitor, colour
        lsr.w   #1, %d0
        bclr    #2, %d0
        beq.s   1f
        addq.w  #1, %d0
1:
        .else
        lsr.w   #2, %d0
        .endif
        add.w   %d0, %a0
        lea     \monitor\()_masks+2*4, %a5
5:      moveq   #-2, %d0
        moveq   #10, %d6
        cmp.w   %d0, %d2
        bgt     6f
        cmp.w   %d6, %d3
        blt     7f
        .ifc    \monitor, colour
        move.w  %a0, %d0
        lsr.w   #1, %d0
        bcs     8f                      /* the second half of a column */
        .endif
        cmp.w   #18, %d3
        blt     8f
        bevels  \monitor\()_whole, whole_ink
        face    \monitor\()_whole
        addq.l  #\column_bytes, %a0
        subq.w  #8, %d3
        bra     0f
8:      bevels  \monitor\()_half, half_ink
        bra     10f
6:      move.w  %d2, %d0
        cmp.w   %d6, %d3
        bge.s   11f
7:      move.w  %d3, %d6
11:     lsl.w   #2, %d0
        lsl.w   #2, %d6
        lea     (%a5,%d0.w), %a3
        lea     (%a5,%d6.w), %a4
        tst.w   %d2
        bgt     13f
        cmp.w   #8, %d3
        blt     13f
        bevels  \monitor\()_half, side_ink /* nothing of what is there is kept */
        bra     10f
13:     bevels  \monitor\()_masked, side_ink
        .ifc    \monitor, mono
        cmp.w   #0x00FF, %d5
        bne     12f
        lsr.w   #8, %d4
        face    mono_quarter
        bra     9f
        .endif
12:     face    \monitor\()_masked
        bra     9f
10:     face    \monitor\()_half
9:
        .ifc    \monitor, colour
        move.w  %a0, %d0
        addq.l  #1, %a0
        lsr.w   #1, %d0
        bcc.s   0f
        addq.l  #6, %a0
        .else
        addq.l  #2, %a0
        .endif
0:      subq.w  #8, %d2
        subq.w  #8, %d3
        cmp.w   %a6, %d3
        bgt     5b
        movem.l (%sp)+, %d2-%d7/%a2-%a6
        rts
        end_function columns_\monitor
        .endm

        painter colour, 8
        painter mono, 4

/* void column_fill(u32 rows, s32 step, s32 second, u32 mask, u8 *at, const Pattern *pattern)

   So many rows of a whole column, `step` bytes apart, through a mask. */
        function column_fill
        movem.l %d2-%d5, -(%sp)
        movem.l 20(%sp), %d0-%d3/%a0-%a1
        movem.l (%a1), %d4-%d5
        lea     (%a0,%d2.w), %a1
        and.l   %d3, %d4
        and.l   %d3, %d5
        not.l   %d3
        bra.s   2f
1:      and.l   %d3, (%a0)
        or.l    %d4, (%a0)
        and.l   %d3, (%a1)
        or.l    %d5, (%a1)
        add.w   %d1, %a0
        add.w   %d1, %a1
2:      dbra    %d0, 1b
        movem.l (%sp)+, %d2-%d5
        rts
        end_function column_fill

/* The bits of a half from each unit on, beginning a bevel before it and ending one after it. */
        .section .rodata
        .balign 2
colour_masks:
        .irp    unit, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8
        .long   (0xFF >> \unit) * 0x01010101
        .endr
mono_masks:
        .irp    unit, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8
        .long   0xFFFF >> (2 * \unit)
        .endr
