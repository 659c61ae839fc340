#include "checksum.h"

u16 checksum(u16 sum, const void *data, u16 size) {
    for (const u8 *byte = data; size; size--) {
        u16 top = (sum >> 8) ^ *byte++;
        top ^= top >> 4;
        sum = sum << 8 ^ top << 12 ^ top << 5 ^ top;
    }
    return sum;
}
