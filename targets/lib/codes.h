/* Game codes. `kind` numbers the game and its settings. */
#ifndef CODES_H
#define CODES_H

#include "rule_tables.h"

enum { CODE_ROOM = CODE_LENGTH + 2 };

/* Writes XXXXX-XXXXX and a NUL. */
void code_write(char *text, u16 kind, u32 seed);
/* False for a mistyped code. The caller checks that the kind is one of its own. */
bool code_read(const char *text, u16 *kind, u32 *seed);

#endif
