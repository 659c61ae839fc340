/* Strings, numbers as text, and the checksum. */
#ifndef TEXT_H
#define TEXT_H

#include "types.h"

u16 text_length(const char *text);
/* These return the end, where they put a NUL. */
char *text_copy(char *to, const char *from);
char *text_number(char *to, u32 number, u16 fewest_digits);
/* Without spaces at either end, and padded with NULs to `room`. Returns the length. */
u16 text_trimmed(char *to, const char *from, u16 room);

#define CHECKSUM_START 0xFFFF
/* CRC-16 with the polynomial 0x1021. */
u16 checksum(u16 sum, const void *data, u16 size);

#endif
