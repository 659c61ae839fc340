/* The word beside the board that says what kind of game is on. */
#ifndef BANNER_H
#define BANNER_H

#include "lib/types.h"

/* Whether the game now wants another than is shown. It then counts as shown. */
bool banner_changes(void);
void banner_paint(void);

#endif
