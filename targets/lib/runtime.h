/* All that there is of a C library: runtime.S on a 68000, the real one on the host. */
#ifndef RUNTIME_H
#define RUNTIME_H

#include "types.h"

void *memcpy(void *to, const void *from, size_t size);
void *memset(void *to, int value, size_t size);

#endif
