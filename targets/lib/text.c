#include "text.h"
#include "arithmetic.h"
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

/* Where speed counts for more than room, most numbers take a way that is four times as fast. */
#ifdef __OPTIMIZE_SIZE__
#define HAS_SHORT_CUT false
#define APART
#else
#define HAS_SHORT_CUT true
#define APART __attribute__((noinline))
#endif

static APART char *any_number(char *to, u32 number, u16 fewest_digits) {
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

INLINE char *short_number(char *to, u16 number) {
    to += number < 10 ? 1 : number < 100 ? 2 : number < 1000 ? 3 : number < 10000 ? 4 : 5;
    char *end = to;
    *to = 0;
    for (u32 both; number >= 10; number = both) {
        both = divide_both(number, 10);
        *--to = '0' + (both >> 16);
    }
    to[-1] = '0' + number;
    return end;
}

char *text_number(char *to, u32 number, u16 fewest_digits) {
    if (HAS_SHORT_CUT && number <= 0xFFFF && fewest_digits == 1)
        return short_number(to, number);
    return any_number(to, number, fewest_digits);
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
