#include "codes.h"
#include "arithmetic.h"

enum { CHECK_AT = CODE_LENGTH - 1 };

static u8 check_digit(const u8 *digits) {
    u16 sum = 1;
    for (u16 at = 0; at < CHECK_AT; at++)
        sum += multiply(at + 1, digits[at]);
    return modulo(sum, CODE_BASE);
}

void code_write(char *text, u16 kind, u32 seed) {
    u8 digits[CODE_LENGTH];
    for (int at = CHECK_AT - 1; at >= 0; at--) {
        if (at == CODE_KIND_DIGITS - 1)
            seed = kind;
        digits[at] = seed % CODE_BASE;
        seed /= CODE_BASE;
    }
    digits[CHECK_AT] = check_digit(digits);
    for (int at = 0; at < CODE_LENGTH; at++) {
        if (at == CODE_LENGTH / 2)
            *text++ = '-';
        *text++ = code_alphabet[digits[at]];
    }
    *text = 0;
}

bool code_read(const char *text, u16 *kind, u32 *seed) {
    u8 digits[CODE_LENGTH];
    int count = 0;
    for (; *text; text++) {
        if (*text == '-' || *text == ' ')
            continue;
        u8 index = *text - '0';
        if (count == CODE_LENGTH || index >= sizeof code_digits || code_digits[index] >= CODE_BASE)
            return false;
        digits[count++] = code_digits[index];
    }
    if (count < CODE_LENGTH || digits[CHECK_AT] != check_digit(digits))
        return false;
    u32 number = 0;
    for (int at = 0; at < CHECK_AT; at++) {
        if (at == CODE_KIND_DIGITS) {
            *kind = number;
            number = 0;
        }
        if (number > (0xFFFFFFFFu - digits[at]) / CODE_BASE)
            return false;
        number = number * CODE_BASE + digits[at];
    }
    *seed = number;
    return true;
}
