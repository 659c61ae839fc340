/* Finding the few bytes that differ from what the screen shows. */
#ifndef CHANGES_H
#define CHANGES_H

#include "lib/arithmetic.h"

/* Steps both pointers past the first long that differs. False if `left` longs run out first. */
INLINE bool skip_equal(const u8 **now, u8 **then, u16 *left) {
    __asm__("subq.w #1,%2\n\t"
            "bcs.s 2f\n"
            "1: cmpm.l (%0)+,(%1)+\n\t"
            "dbne %2,1b\n"
            "2:"
            : "+a"(*now), "+a"(*then), "+d"(*left)
            :
            : "cc", "memory");
    return *left != 0xFFFF;
}

#endif
