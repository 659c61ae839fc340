#include "text.h"
#include "runtime.h"

u16 text_length(const char *text) {
    const char *end = text;
    while (*end)
        end++;
    return end - text;
}

bool text_equal(const char *one, const char *other) {
    for (; *one == *other; one++, other++)
        if (!*one)
            return true;
    return false;
}

char *text_copy(char *to, const char *from) {
    while ((*to = *from++))
        to++;
    return to;
}

char *text_number(char *to, u32 number, u16 fewest_digits) {
    char reversed[10];
    u16 count = 0;
    while (number || count < fewest_digits) {
        reversed[count++] = '0' + number % 10;
        number /= 10;
    }
    while (count)
        *to++ = reversed[--count];
    *to = 0;
    return to;
}

u16 text_trimmed(char *to, const char *from, u16 room) {
    while (*from == ' ')
        from++;
    u16 length = text_length(from);
    while (length && from[length - 1] == ' ')
        length--;
    memset(to, 0, room);
    memcpy(to, from, length);
    return length;
}
