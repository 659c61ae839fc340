/* Strings, and numbers as text. */
#ifndef TEXT_H
#define TEXT_H

#include "types.h"

u16 text_length(const char *text);
bool text_equal(const char *one, const char *other);
/* These return the end, where they put a NUL. */
char *text_copy(char *to, const char *from);
char *text_number(char *to, u32 number, u16 fewest_digits);
/* Without spaces at either end, and padded with NULs to `room`. Returns the length. */
u16 text_trimmed(char *to, const char *from, u16 room);

/* A system's own text field may take control codes, such as a shortcut stroke or an ellipsis. */
static inline bool text_is_typable(u8 character) {
    return character && character != '\n';
}

#endif
