/* One glyph, at any x. Each routine takes the glyph's rows in a0, the word of the screen in which
   it begins in a1, the pixel of that word in d2, its width in d3, and its ink's Pattern in d4 and
   d5. It spoils d0 to d3 and a0.

   Most text has an ink that sets every plane or clears it, which takes half the time of any other.
   A glyph that spills into the next word is rotated, and a mask then parts the two pieces. */

#include "lib/function.inc"
#include "screen_tables.h"

        .macro  ready ink, bits
        .ifc    \ink, clear
        not.l   \bits
        .endif
        .endm

        .macro  put_set size, bits, at, pattern
        or.\size \bits, \at(%a1)
        .endm

        .macro  put_clear size, bits, at, pattern
        and.\size \bits, \at(%a1)
        .endm

        .macro  put_any size, bits, at, pattern
        move.l  \at(%a1), %d6
        eor.l   \pattern, %d6
        and.l   \bits, %d6
        eor.l   %d6, \at(%a1)
        .endm

        .macro  four_planes ink, bits, at
        ready   \ink, \bits
        put_\ink l, \bits, \at, %d4
        put_\ink l, \bits, \at+4, %d5
        .endm

        /* d0 keeps what the mask has of it, and d1 gets the rest. */
        .macro  part
        move.l  %d0, %d1
        and.l   %d3, %d0
        eor.l   %d0, %d1
        .endm

        .macro  colour_row ink, spills
        moveq   #0, %d0
        move.b  (%a0)+, %d0
        beq.s   1f
        .if     \spills
        ror.w   %d2, %d0
        .else
        rol.w   %d2, %d0
        .endif
        move.w  %d0, %d1
        swap    %d0
        move.w  %d1, %d0
        .if     \spills
        part
        four_planes \ink, %d1, row+8
        .endif
        four_planes \ink, %d0, row
1:
        .endm

        /* A long of the glyph is two lines of the screen. */
        .macro  mono_row ink, spills
        move.l  (%a0)+, %d0
        beq.s   1f
        .if     \spills
        rol.l   %d2, %d0
        part
        swap    %d1
        ready   \ink, %d0
        ready   \ink, %d1
        put_\ink l, %d1, row
        put_\ink l, %d0, row+80
        .else
        lsr.l   %d2, %d0
        ready   \ink, %d0
        put_\ink w, %d0, row+80
        swap    %d0
        put_\ink w, %d0, row
        .endif
1:
        .endm

        .macro  each_row monitor, ink, spills
        .set    row, 0
        .rept   GLYPH_HEIGHT
        \monitor\()_row \ink, \spills
        .set    row, row + 160
        .endr
        .ifc    \ink, any
        move.l  (%sp)+, %d6
        .endif
        rts
        .endm

        /* These turn the pixel in d2 into the distance to rotate by. Before that, the lower half
           of d3 has become the pixels from there on; they complete that mask. */
        .macro  colour_fitting
        subq.w  #8, %d2
        neg.w   %d2
        and.w   #15, %d2
        .endm

        .macro  colour_spilling
        subq.w  #8, %d2
        move.w  %d3, %d0
        swap    %d3
        move.w  %d0, %d3
        .endm

        .macro  mono_fitting
        .endm

        .macro  mono_spilling
        neg.w   %d2
        add.w   #16, %d2
        move.w  %d3, %d0
        swap    %d3
        not.w   %d0
        move.w  %d0, %d3
        .endm

        .macro  stamper monitor, ink
        function glyph_\monitor\()_\ink
        .ifc    \ink, any
        move.l  %d6, -(%sp)
        .endif
        add.w   %d2, %d3
        cmp.w   #16, %d3
        bhi     2f
        \monitor\()_fitting
        each_row \monitor, \ink, 0
2:      moveq   #-1, %d3
        lsr.w   %d2, %d3
        \monitor\()_spilling
        each_row \monitor, \ink, 1
        end_function glyph_\monitor\()_\ink
        .endm

        stamper colour, set
        stamper colour, clear
        stamper colour, any
        stamper mono, set
        stamper mono, clear
