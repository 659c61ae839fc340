/* The screen that shows while a game loads. */
#ifndef LOADING_H
#define LOADING_H

#include "lib/types.h"

/* Returns the game's exit code, or an error of TOS's, which is below 0. */
s32 load_and_run(const char *path, const char *label);

#endif
