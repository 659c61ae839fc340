/* Taking the machine over, and giving it back as it was. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "lib/types.h"

typedef void (*Routine)(void);

/* 200 a second, as of the last vertical blank. */
extern volatile u32 system_ticks;

/* False, after telling the player why, if the game cannot run here. */
bool system_take(void);
void system_give_back(void);
/* Runs a game, and returns as Pexec does. Our picture stays while it loads, and the vertical blank
   calls `each_frame` instead of moving the pointer. Paint the whole screen afterwards. */
s32 system_run(const char *path, Routine each_frame);

#endif
