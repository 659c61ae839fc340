/* The entry of every ST program: take a stack, give spare memory back, run atari_main. */

#define STACK_SIZE 4096
#define BASEPAGE_BSS_START 24
#define BASEPAGE_BSS_SIZE 28

        .section .text.start, "ax"
        .globl  _start
        .type   _start, @function
_start:
        move.l  4(%sp), %a0             /* the basepage */
        lea     program_stack + STACK_SIZE, %sp
        move.l  BASEPAGE_BSS_START(%a0), %d0
        add.l   BASEPAGE_BSS_SIZE(%a0), %d0
        sub.l   %a0, %d0
        move.l  %d0, -(%sp)
        move.l  %a0, -(%sp)
        clr.w   -(%sp)
        move.w  #0x4a, -(%sp)           /* Mshrink */
        trap    #1
        lea     12(%sp), %sp
        jsr     atari_main
        move.w  %d0, -(%sp)
        move.w  #0x4c, -(%sp)           /* Pterm */
        trap    #1
        .size   _start, . - _start

        .bss
        .balign 2
        .globl  program_stack
        .type   program_stack, @object
program_stack:
        .space  STACK_SIZE
        .size   program_stack, STACK_SIZE
