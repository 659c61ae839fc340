/* Where traps and interrupts enter C, and where programs start and end. */

#include "lib/function.inc"

#define SPOILED 0x5bad5bad
#define MFP_IN_SERVICE_B 0xfffffa11

        .macro  trap_entry name, call
        function \name
        lea     \call, %a1
        bra     trap_to_c
        end_function \name
        .endm

        function gemdos_trap
        cmp.l   #host_gemdos, 2(%sp)    /* the launcher's own code lies below its variables */
        blo     1f
        lea     gemdos_call, %a1
        bra     trap_to_c
1:      move.l  host_gemdos, -(%sp)
        rts
        end_function gemdos_trap

        trap_entry bios_trap, bios_call
        trap_entry xbios_trap, xbios_call
        trap_entry unknown_trap, unknown_call

/* Only the call that tells where Line-A's variables are. */
        function line_a_instruction
        move.l  2(%sp), %a0
        cmp.w   #0xa000, (%a0)
        bne     unknown_instruction
        addq.l  #2, 2(%sp)
        jsr     describe_mode
        addq.l  #4, %d0
        move.l  %d0, %a0
        move.l  #SPOILED, %d1
        move.l  %d1, %d2
        move.l  %d1, %a1
        move.l  %d1, %a2
        rte
        end_function line_a_instruction

        function unknown_instruction
        pea     (%sp)
        jsr     refuse_instruction
        end_function unknown_instruction

        function trap_to_c
        move.l  %sp, %a2
        lea     6(%sp), %a0
        btst    #5, (%sp)               /* called in supervisor mode? */
        bne     1f
        move.l  %usp, %a0
1:      move.l  %a0, -(%sp)
        move.l  %a2, -(%sp)
        move.l  %a1, -(%sp)
        jsr     dispatch
        lea     12(%sp), %sp
        move.l  #SPOILED, %d1
        move.l  %d1, %d2
        move.l  %d1, %a0
        move.l  %d1, %a1
        move.l  %d1, %a2
        rte
        end_function trap_to_c

        function vertical_blank_interrupt
        movem.l %d0-%d7/%a0-%a6, -(%sp)
        jsr     on_vertical_blank
        movem.l (%sp)+, %d0-%d7/%a0-%a6
        rte
        end_function vertical_blank_interrupt

        function timer_interrupt
        addq.l  #1, 0x4ba.w
        move.b  #~0x20, MFP_IN_SERVICE_B.w
        rte
        end_function timer_interrupt

        function keyboard_interrupt
        movem.l %d0-%d1/%a0-%a1, -(%sp)
        jsr     on_keyboard_interrupt
        movem.l (%sp)+, %d0-%d1/%a0-%a1
        move.b  #~0x40, MFP_IN_SERVICE_B.w
        rte
        end_function keyboard_interrupt

/* TOS passes the packet both in a0 and on the stack, and saves d0-d3 and a0-a3. */
        function call_mouse_handler
        movem.l 4(%sp), %d0/%a0
        movem.l %d2-%d3/%a2-%a3, -(%sp)
        move.l  %a0, -(%sp)
        move.l  %d0, %a1
        jsr     (%a1)
        addq.l  #4, %sp
        movem.l (%sp)+, %d2-%d3/%a2-%a3
        rts
        end_function call_mouse_handler

/* Returns only through leave_program. */
        function enter_program
        movem.l 4(%sp), %d0/%a0-%a1
        movem.l %d2-%d7/%a2-%a6, -(%sp)
        move.l  %usp, %a2
        move.l  %a2, -(%sp)
        move.l  %sp, (%a1)
        move.l  %a0, %usp
        move.l  %d0, -(%sp)
        move.w  #0x0300, -(%sp)
        rte
        end_function enter_program

        function leave_program
        move.l  4(%sp), %d0
        move.l  8(%sp), %sp
        move.l  (%sp)+, %a0
        move.l  %a0, %usp
        movem.l (%sp)+, %d2-%d7/%a2-%a6
        rts
        end_function leave_program

        .bss
        .balign 2
        .globl  host_gemdos
host_gemdos:
        .space  4
