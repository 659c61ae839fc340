/* CRC-16 with the polynomial 0x1021. */
#ifndef CHECKSUM_H
#define CHECKSUM_H

#include "types.h"

#define CHECKSUM_START 0xFFFF
u16 checksum(u16 sum, const void *data, u16 size);

#endif
