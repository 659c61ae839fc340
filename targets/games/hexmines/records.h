/* Games, wins, streaks and times, for each size, density and kind of field. */
#ifndef RECORDS_H
#define RECORDS_H

#include "lib/types.h"

/* At a ranked game's first move, so that leaving it unfinished ends a streak too. */
void record_begin(void);
void record_win(void);

#endif
