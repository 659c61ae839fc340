/* Games, wins and the fewest shots, for each number of gems. */
#ifndef RECORDS_H
#define RECORDS_H

#include "lib/types.h"

/* Both are of the game in play. */
void record_begin(void);
void record_win(bool proved);
void record_text(char *text, u16 gems, u16 row);

#endif
