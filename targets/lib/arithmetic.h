/* The 68000's own 16-bit multiply and divide. gcc often calls the 32-bit helpers instead, which
   take five times as long. */
#ifndef ARITHMETIC_H
#define ARITHMETIC_H

#include "types.h"

INLINE u32 multiply(u16 a, u16 b) {
#ifdef __m68k__
    u32 product;
    __asm__("mulu.w %2,%0" : "=d"(product) : "0"(a), "dmi"(b) : "cc");
    return product;
#else
    return (u32)a * b;
#endif
}

/* The remainder in the upper half, the quotient in the lower. */
INLINE u32 divide_both(u16 dividend, u16 divisor) {
#ifdef __m68k__
    u32 both = dividend;
    __asm__("divu.w %1,%0" : "+d"(both) : "dmi"(divisor) : "cc");
    return both;
#else
    return (u32)(dividend % divisor) << 16 | dividend / divisor;
#endif
}

INLINE u16 divide(u16 dividend, u16 divisor) {
    return divide_both(dividend, divisor);
}

INLINE u16 modulo(u16 dividend, u16 divisor) {
    return divide_both(dividend, divisor) >> 16;
}

#endif
