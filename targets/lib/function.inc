/* A function in assembly. Its own section lets the linker drop it, and its size names it in a
   crash or a profile. */

        .macro  function name
        .section .text.\name, "ax"
        .globl  \name
        .type   \name, @function
\name:
        .endm

        .macro  end_function name
        .size   \name, . - \name
        .endm
