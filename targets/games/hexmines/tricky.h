/* Dealing a tricky field. A released seed deals the same field for ever, so no result here may
   change. The oracle's tricky.py explains the method. */
#ifndef TRICKY_H
#define TRICKY_H

#include "knowledge.h"

/* Lays mines, numbers and CELL_START on a cleared field whose `size` and `mines` are set. */
void hex_lay_tricky(Hexmines *game, u32 seed, Knowledge *scratch);

#endif
