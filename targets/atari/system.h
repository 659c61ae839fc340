/* Taking the machine over, and giving it back as it was. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "lib/types.h"

/* 200 a second, as of the last vertical blank. */
extern volatile u32 system_ticks;

/* False, after telling the player why, if the game cannot run here. */
bool system_take(void);
void system_give_back(void);

#endif
