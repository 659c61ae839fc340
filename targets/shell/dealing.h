/* Starting a game. */
#ifndef DEALING_H
#define DEALING_H

#include "lib/types.h"

void deal_next(void);
void deal_typed_code(void);
/* With the board that is there. */
void deal_begin(bool ranked);
/* False for a mistyped code, or another game's. */
bool read_own_code(const char *text, u16 *kind, u32 *seed);

#endif
