/* Starting a game. */
#ifndef DEALING_H
#define DEALING_H

#include "lib/types.h"

void deal_next(void);
void deal_typed_code(void);
/* With the board that is there. */
void deal_begin(bool ranked);

#endif
