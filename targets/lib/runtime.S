/* The helpers that gcc calls. Its own, in libgcc, are 68020 code.
   Arguments are on the stack; only d0, d1, a0 and a1 may change; pointers return in d0 and a0. */

#include "function.inc"

function __mulsi3
    move.w 4(%sp), %d0
    mulu.w 10(%sp), %d0
    move.w 6(%sp), %d1
    mulu.w 8(%sp), %d1
    add.w %d1, %d0
    swap %d0
    clr.w %d0
    move.w 6(%sp), %d1
    mulu.w 10(%sp), %d1
    add.l %d1, %d0
    rts
end_function __mulsi3

/* Unsigned d0 / d1: the quotient in d0, the remainder in d1. */
function __divide
    move.l %d2, %a0
    move.l %d1, %d2
    move.l %d0, %d1
    clr.w %d1
    swap %d1
    swap %d0
    cmp.l #0x10000, %d2
    bcc.s 1f
    /* A 16-bit divisor: long division in two digits. */
    divu.w %d2, %d1
    move.w %d1, %d0
    swap %d0
    move.w %d0, %d1
    divu.w %d2, %d1
    move.w %d1, %d0
    clr.w %d1
    swap %d1
    move.l %a0, %d2
    rts
    /* A larger one leaves a 16-bit quotient: find it bit by bit. */
1:  move.l %d3, %a1
    clr.w %d0
    moveq #15, %d3
2:  add.l %d0, %d0
    addx.l %d1, %d1
    cmp.l %d2, %d1
    bcs.s 3f
    sub.l %d2, %d1
    addq.w #1, %d0
3:  dbra %d3, 2b
    move.l %a1, %d3
    move.l %a0, %d2
    rts
end_function __divide

/* __divide on the absolute values of the caller's two arguments. */
function __divide_magnitudes
    move.l 8(%sp), %d0
    bpl.s 1f
    neg.l %d0
1:  move.l 12(%sp), %d1
    bpl.s 2f
    neg.l %d1
2:  bra.w __divide
end_function __divide_magnitudes

function __udivsi3
    movem.l 4(%sp), %d0-%d1
    bra.w __divide
end_function __udivsi3

function __umodsi3
    movem.l 4(%sp), %d0-%d1
    bsr.w __divide
    move.l %d1, %d0
    rts
end_function __umodsi3

function __divsi3
    bsr.w __divide_magnitudes
    move.w 4(%sp), %d1
    move.w 8(%sp), %a0
    exg %d0, %a0
    eor.w %d0, %d1
    exg %d0, %a0
    bpl.s 1f
    neg.l %d0
1:  rts
end_function __divsi3

function __modsi3
    bsr.w __divide_magnitudes
    move.l %d1, %d0
    tst.w 4(%sp)
    bpl.s 1f
    neg.l %d0
1:  rts
end_function __modsi3

/* Fills d1 bytes from a0 on, and returns the first argument. Label 4 takes them byte by byte. */
.macro fill_from source
    bra.s 2f
1:  move.l \source, (%a0)+
    move.l \source, (%a0)+
2:  subq.l #8, %d1
    bcc.s 1b
    addq.l #8, %d1
    bra.s 4f
3:  move.b \source, (%a0)+
4:  subq.l #1, %d1
    bcc.s 3b
    move.l 4(%sp), %a0
    move.l %a0, %d0
    rts
.endm

function memcpy
    movem.l 4(%sp), %a0-%a1
    move.l 12(%sp), %d1
    move.w %a0, %d0
    or.w 10(%sp), %d0
    lsr.b #1, %d0
    bcs.s 4f /* an odd address: bytes only */
    fill_from (%a1)+
end_function memcpy

function memset
    move.l 4(%sp), %a0
    move.b 11(%sp), %d0
    lsl.w #8, %d0
    move.b 11(%sp), %d0
    move.w %d0, %d1
    swap %d0
    move.w %d1, %d0
    move.l 12(%sp), %d1
    btst #0, 7(%sp)
    bne.s 4f /* an odd address: bytes only */
    fill_from %d0
end_function memset
