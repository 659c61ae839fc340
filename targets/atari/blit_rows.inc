/* One line of a strip, from (a0)+ to that line below a1. In colour, movep spreads a long over the
   four planes of 8 pixels, so a strip can start at either byte of a word. */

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
