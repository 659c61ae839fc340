// How C makes a Palm OS call: arguments pushed last to first, `trap #15`, then the call's number.
// gcc cannot do the pushing, because it would widen every argument to 32 bits.
#ifndef PALM_TRAP_H
#define PALM_TRAP_H

#include "lib/types.h"

#define SYSTEM_CALL static inline __attribute__((always_inline))

// clang-format off

// Operands are registers or numbers, never memory, since each push moves the stack.
#define ARG(name) [name] "rn"(name)
#define BYTE_ARG(name) [name] "dn"(name)

#define PUSHED(bytes) ".set .Lpushed, .Lpushed + " #bytes "\n"
#define PUSH_ZERO_WORD "clr.w -(%%sp)\n" PUSHED(2)
#define PUSH_NULLS(count) ".rept " #count "\n clr.l -(%%sp)\n" PUSHED(4) ".endr\n"
#define PUSH_BYTE(name) "move.b %[" #name "],-(%%sp)\n" PUSHED(2)
#define PUSH_WORD(name)                                                                            \
    ".ifc %[" #name "],#0\n clr.w -(%%sp)\n"                                                       \
    ".else\n move.w %[" #name "],-(%%sp)\n .endif\n" PUSHED(2)
// gcc may pass a local variable's address as sp itself, which earlier pushes have moved.
#define PUSH_LONG(name)                                                                            \
    ".ifc %[" #name "],%%sp\n pea .Lpushed(%%sp)\n"                                                \
    ".else\n .ifc %[" #name "],#0\n clr.l -(%%sp)\n"                                               \
    ".else\n move.l %[" #name "],-(%%sp)\n .endif\n .endif\n" PUSHED(4)
#define POP_ARGUMENTS                                                                              \
    ".if .Lpushed > 8\n lea .Lpushed(%%sp),%%sp\n"                                                 \
    ".elseif .Lpushed\n addq.l #.Lpushed,%%sp\n .endif\n"

// A call may destroy d0-d2 and a0-a1. As outputs, unlike clobbers, they can still carry inputs.
#define TRAP_RETURNING(result, number, pushes, ...)                                                \
    ({                                                                                             \
        register u32 d0 __asm__("d0"), d1 __asm__("d1"), d2 __asm__("d2");                         \
        register void *a0 __asm__("a0"), *a1 __asm__("a1");                                        \
        __asm__ volatile(".set .Lpushed, 0\n" pushes "trap #15\n .word " #number "\n" POP_ARGUMENTS\
                         : "=d"(d0), "=d"(d1), "=d"(d2), "=a"(a0), "=a"(a1)                        \
                         : __VA_ARGS__                                                             \
                         : "cc", "memory");                                                        \
        result;                                                                                    \
    })

// clang-format on

#define TRAP(...) TRAP_RETURNING(d0, __VA_ARGS__)
#define POINTER_TRAP(...) TRAP_RETURNING(a0, __VA_ARGS__)
#define BOOL_TRAP(...) ((u8)TRAP(__VA_ARGS__) != 0)

#endif
