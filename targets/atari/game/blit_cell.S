/* A whole cell without a loop: masked at its top and bottom, where it may not be square, and opaque
   between. cells.h has the registers. */

#include "blit_rows.inc"
#include "lib/function.inc"
#include "screen_tables.h"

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

        .macro  cell_blitter kind, mode, second, scale
        function blit_cell_\kind
        .set    line, 0
        .rept   CELL_HEIGHT*\scale
        .if     (line < CELL_POINT_ROWS*\scale) + (line >= (CELL_HEIGHT-CELL_POINT_ROWS)*\scale)
        masked_\mode \second, line
        .else
        opaque_\mode \second, line
        .endif
        .set    line, line + 1
        .endr
        rts
        end_function blit_cell_\kind
        .endm

        cell_blitter even, aligned, 0, 1
        cell_blitter odd, colour, 7, 1
        cell_blitter mono, mono, 0, 2
