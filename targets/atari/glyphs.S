/* const char *glyphs_xxx(const char *text, int x, int y, int style)

   Draws glyphs until the line ends or reaches `glyphs_limit`. Returns the rest of the text, and sets
   `glyphs_end`. engine/gemhex/machines/atari/bitmaps.py describes the font.

   On a known face it is enough to invert the planes in which the text differs from that. A glyph
   that fits its word of the screen is shifted right, and one that spills into the next, left. */

#include "lib/function.inc"
#include "offsets.h"

        /* a1, a5 and a6 point at the planes. */
        .macro  invert planes, at
        eor.w   %d0, \at(%a1)
        .if     \planes == 4
        eor.w   %d0, \at+2(%a1)
        eor.w   %d0, \at+4(%a1)
        eor.w   %d0, \at+6(%a1)
        .elseif \planes > 1
        eor.w   %d0, \at(%a5)
        .endif
        .if     \planes == 3
        eor.w   %d0, \at(%a6)
        .endif
        .endm

        .macro  colour_row planes, spills
        .if     \spills
        moveq   #0, %d0
        move.w  (%a0)+, %d0
        lsl.l   %d2, %d0
        invert  \planes, row+8
        swap    %d0
        .else
        move.w  (%a0)+, %d0
        lsr.w   %d2, %d0
        .endif
        invert  \planes, row
        .endm

        .macro  put sets, size, bits, at
        .if     \sets
        or.\size \bits, \at(%a1)
        .else
        not.\size \bits
        and.\size \bits, \at(%a1)
        .endif
        .endm

        /* A long of the glyph is two lines of the screen. The mask in d3 parts them. */
        .macro  mono_row sets, spills
        move.l  (%a0)+, %d0
        .if     \spills
        rol.l   %d2, %d0
        move.l  %d0, %d1
        and.l   %d3, %d0
        eor.l   %d0, %d1
        swap    %d1
        put     \sets, l, %d1, row
        put     \sets, l, %d0, row+80
        .else
        lsr.l   %d2, %d0
        put     \sets, w, %d0, row+80
        swap    %d0
        put     \sets, w, %d0, row
        .endif
        .endm

        .if     GLYPH_HEIGHT != 9
        .error  "last_rows lists nine rows"
        .endif

        /* Leaves out as many rows as the glyph lacks: d1 counts them in fours. */
        .macro  last_rows each_row, kind, spills
        jmp     3f(%pc,%d1.w)
3:
        .irp    number, 0, 1, 2, 3, 4, 5, 6, 7, 8
        bra.w   .Lrow\@_\number
        .endr
        .irp    number, 0, 1, 2, 3, 4, 5, 6, 7, 8
        .set    row, 160 * \number
.Lrow\@_\number:
        \each_row \kind, \spills
        .endr
        bra     1b
        .endm

        /* A function that needs `many` registers also uses d4, d5, a5 and a6. */
        .macro  keep_registers
        .if     many
        movem.l %d2-%d7/%a2-%a6, -(%sp)
        .else
        movem.l %d2-%d3/%d6-%d7/%a2-%a4, -(%sp)
        .endif
        .endm

        .macro  return
        .if     many
        movem.l (%sp)+, %d2-%d7/%a2-%a6
        .else
        movem.l (%sp)+, %d2-%d3/%d6-%d7/%a2-%a4
        .endif
        rts
        .endm

        /* a2 is the text, a3 the font, a4 the row, d6 the limit and d7 x. */
        .macro  begin name, needs_many
        function glyphs_\name
        .set    many, \needs_many
        .set    arguments, 32 + 16 * many
        keep_registers
        move.l  arguments(%sp), %a2
        move.w  arguments+6(%sp), %d7
        move.w  arguments+10(%sp), %d0
        mulu.w  #160, %d0
        move.l  screen+SCREEN_CANVAS, %a4
        add.w   %d0, %a4
        lea     screen+SCREEN_FONT, %a3
        move.w  glyphs_limit, %d6
        .endm

        .macro  point_at_inks member
        moveq   #0, %d0
        move.b  arguments+15(%sp), %d0
        lsl.w   #INKS_SHIFT, %d0
        lea     screen+SCREEN_STYLES+\member, %a1
        add.w   %d0, %a1
        .endm

        /* Finds the next glyph's rows (a0), its word of the screen (a1), its pixel in that (d2) and
           the pixel after it (d3). Or else returns. */
        .macro  next_glyph pixels_to_bytes
        bra.s   1f
8:      beq.s   1f                      /* a space */
        subq.l  #1, %a2
9:      move.w  %d7, glyphs_end
        move.l  %a2, %a0
        move.l  %a2, %d0
        return
1:      cmp.w   %d6, %d7
        bge.s   9b
        moveq   #0, %d0
        move.b  (%a2)+, %d0
        add.w   %d0, %d0
        move.w  (%a3,%d0.w), %a0
        add.l   %a3, %a0
        move.w  %d7, %d2
        add.w   (%a0)+, %d7
        move.w  (%a0)+, %d3
        ble.s   8b
        moveq   #-16, %d0
        and.w   %d2, %d0
        sub.w   %d0, %d2
        lsr.w   #\pixels_to_bytes, %d0
        add.w   (%a0)+, %d0
        move.l  %a4, %a1
        add.w   %d0, %a1
        move.w  (%a0)+, %d1
        add.w   %d2, %d3
        .endm

        .macro  shift_left_instead
        neg.w   %d2
        add.w   #16, %d2
        .endm

        .macro  on_face name, planes
        begin   \name, (\planes>>1)&1
        point_at_inks INKS_PLANE_PLACES
        moveq   #0, %d0
        move.b  (%a1)+, %d0
        .if     many
        .irp    place, %d4, %d5
        moveq   #0, \place
        move.b  (%a1)+, \place
        .endr
        .endif
        add.w   %d0, %a4
        next_glyph 1
        .if     many
        lea     (%a1,%d4.w), %a5
        .endif
        .if     \planes == 3
        lea     (%a1,%d5.w), %a6
        .endif
        cmp.w   #16, %d3
        bhi     2f
        last_rows colour_row, \planes, 0
2:      shift_left_instead
        last_rows colour_row, \planes, 1
        end_function glyphs_\name
        .endm

        .macro  in_mono name, sets
        begin   \name, 0
        add.w   %d7, %d7
        next_glyph 3
        cmp.w   #16, %d3
        bhi     2f
        last_rows mono_row, \sets, 0
2:      shift_left_instead
        move.l  #0x0000FFFF, %d3
        rol.l   %d2, %d3
        last_rows mono_row, \sets, 1
        end_function glyphs_\name
        .endm

        on_face one_plane, 1
        on_face two_planes, 2
        on_face three_planes, 3
        on_face four_planes, 4
        in_mono mono_set, 1
        in_mono mono_clear, 0

        /* The lower half of d0, in the ink of d4 and d5. */
        .macro  over_anything at
        move.w  %d0, %d3
        beq.s   4f
        swap    %d3
        move.w  %d0, %d3
        move.l  %d0, %a5
        move.l  \at(%a1), %d0
        eor.l   %d4, %d0
        and.l   %d3, %d0
        eor.l   %d0, \at(%a1)
        move.l  \at+4(%a1), %d0
        eor.l   %d5, %d0
        and.l   %d3, %d0
        eor.l   %d0, \at+4(%a1)
        move.l  %a5, %d0
4:
        .endm

        begin   any, 1
        point_at_inks INKS_TEXT+INK_WHOLE
        movem.l (%a1), %d4-%d5
        next_glyph 1
        shift_left_instead
        move.w  %d1, %d0
        mulu.w  #160/4, %d0
        add.w   %d0, %a1
2:      moveq   #0, %d0
        move.w  (%a0)+, %d0
        lsl.l   %d2, %d0
        over_anything 8
        swap    %d0
        over_anything 0
        lea     160(%a1), %a1
        addq.w  #4, %d1
        cmp.w   #4*GLYPH_HEIGHT, %d1
        bne.s   2b
        bra     1b
        end_function glyphs_any

/* s16 line_width(const char *text) */
        function line_width
        move.l  4(%sp), %a0
        lea     screen+SCREEN_FONT, %a1
        moveq   #0, %d0
        bra.s   2f
1:      add.w   %d1, %d1
        move.w  (%a1,%d1.w), %d1
        add.w   (%a1,%d1.w), %d0
2:      moveq   #0, %d1
        move.b  (%a0)+, %d1
        bne.s   1b
        move.b  screen+SCREEN_MONO, %d1
        lsr.w   %d1, %d0
        rts
        end_function line_width

/* As C, with its calls, this took as long as a glyph. */
        function line_on_face
        move.b  #1, pointer+POINTER_DRAWING
        tst.b   pointer+POINTER_UNSETTLED
        bne.s   1f
        move.w  14(%sp), %d0
        cmp.w   pointer+POINTER_BOTTOM, %d0
        bge.s   2f
        add.w   #GLYPH_HEIGHT, %d0
        cmp.w   pointer+POINTER_TOP, %d0
        ble.s   2f
1:      jmp     line_near_pointer
        .globl  glyphs_on_face
glyphs_on_face:
2:      moveq   #0, %d0
        move.b  19(%sp), %d0
        lsl.w   #INKS_SHIFT, %d0
        lea     screen+SCREEN_STYLES+INKS_WRITER, %a0
        moveq   #0, %d1
        move.b  (%a0,%d0.w), %d1
        lea     writers, %a0
        move.l  (%a0,%d1.w), %a0
        jmp     (%a0)
        end_function line_on_face

        .section .rodata
        .balign 2
writers:
        .long   glyphs_any, glyphs_one_plane, glyphs_two_planes, glyphs_three_planes
        .long   glyphs_four_planes, glyphs_mono_clear, glyphs_mono_set
