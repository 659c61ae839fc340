// Palm OS enters here for every launch code. Only a normal launch, code 0, has globals.
    .section .text.start, "ax"
    .globl  _start
    .type   _start, @function
_start:
    lea     -12(%sp), %sp           // three results, in the order in which SysAppExit takes them
    pea     8(%sp)
    pea     8(%sp)
    pea     8(%sp)
    trap    #15
    .word   0xA08F                  // SysAppStartup
    lea     12(%sp), %sp
    tst.w   %d0
    bne.s   2f
    move.l  (%sp), %a0              // the launch's description begins with its code
    tst.w   (%a0)
    bne.s   1f
    bsr.w   palm_main
1:  trap    #15
    .word   0xA090                  // SysAppExit
    moveq   #0, %d0
2:  lea     12(%sp), %sp
    rts
    .size   _start, . - _start

    .section .note.GNU-stack, "", @progbits
