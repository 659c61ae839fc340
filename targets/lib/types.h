/* int is 32 bits on both machines, so anything stored or passed to the system has a fixed width. */
#ifndef TYPES_H
#define TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef int8_t s8;
typedef int16_t s16;
typedef int32_t s32;

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
/* Even where the compiler is told to save space. */
#define INLINE static inline __attribute__((always_inline))

#endif
